"""The player's options, and the file `options.mag` that sets them at the start."""

from dataclasses import dataclass
from enum import Enum

from retro.decoding import decode, encoding_fault
from retro.games.mag.arithmetic import clamp, leading_number
from retro.games.mag.formats.text_files import split_lines

FILE_NAME = "options.mag"
LONGEST_NAME = 24
HIGHEST_COUNT = 999

NAME_LABEL = "Adventurer's name"
SWITCHES = {
    "Follow corridors": "follow_corridors",
    "Audible bell": "bell",
    "Auto-pickup objects": "auto_pickup",
    "Print special messages": "special_messages",
    "Color inventory": "color_inventory",
}
COUNTS = {"Multi-search": "searches", "Multi-sleep": "rests"}
SCREEN_LABEL = "Screen mode"
FOLDER_LABEL = "Save directory"  # accepted and unused: saves stay in the player's own folder


class ScreenMode(Enum):
    COLOR = "color"
    MONOCHROME = "monochrome"
    MONO_COLOR = "mono color"


@dataclass(slots=True)
class Options:
    """The player's choices, from `options.mag` or the page of options."""

    follow_corridors: bool = True
    bell: bool = True
    auto_pickup: bool = True
    special_messages: bool = True
    color_inventory: bool = True
    searches: int = 5
    rests: int = 5
    screen_mode: ScreenMode = ScreenMode.COLOR


class OptionFile:
    """The outcome of reading `options.mag`."""

    def __init__(self, data: bytes) -> None:
        self.options = Options()
        self.name = ""
        self.beeps = 0
        self.complaints: list[str] = []
        lines = split_lines(decode(data))
        for number, line in enumerate(lines, 1):
            if line.strip() and (cause := self._obey(line.strip())):
                self.complaints.append(f"{FILE_NAME}: line {number}: {cause}")
        if fault := encoding_fault("\n".join(lines)):  # the likely cause of any other complaint
            self.complaints = [f"{FILE_NAME}: {fault}"]

    def _obey(self, line: str) -> str | None:
        """Apply one line, or say why it cannot be understood."""
        for label in (NAME_LABEL, *SWITCHES, *COUNTS, SCREEN_LABEL, FOLDER_LABEL):
            # Editors curl the apostrophe in the first label.
            if line[: len(label)].replace("’", "'").lower() == label.lower():
                rest = line[len(label) :]
                # The original takes any one character for the equals sign.
                rest = rest.lstrip() if rest.lstrip().startswith("=") else rest
                return self._set(label, rest[1:].strip())
        self.beeps += self.options.bell
        return f"no such option: {line[:40]!r}"

    def _set(self, label: str, value: str) -> str | None:
        if label == NAME_LABEL:
            self.name = value
        elif label in SWITCHES:
            if not value.lower().startswith(("y", "n")):
                return f"{label} takes yes or no"
            setattr(self.options, SWITCHES[label], value.lower().startswith("y"))
        elif label in COUNTS:
            setattr(self.options, COUNTS[label], clamp(leading_number(value), 1, HIGHEST_COUNT))
            if not value.lstrip("+-")[:1].isdigit():
                return f"{label} takes a number"
        elif label == SCREEN_LABEL:
            if value.lower() not in [mode.value for mode in ScreenMode]:
                return f"{label} takes color, mono color or monochrome"
            if value.lower() != ScreenMode.COLOR.value:  # the original never switches back
                self.options.screen_mode = ScreenMode(value.lower())
        return None
