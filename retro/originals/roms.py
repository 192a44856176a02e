"""The player's own copies of the originals, as read from `roms/`."""

import os
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from retro.originals.file_names import Part
from retro.video.charset import Charset

if TYPE_CHECKING:
    from retro.games.mag.originals import Originals
    from retro.originals.recognise import Finds

_CHECKOUT_NOTE = "README.md"


class Roms:
    """What some folders hold. A part that is missing is None."""

    def __init__(self, searches: Iterable["Finds"] = ()) -> None:
        self._finds = list(searches)
        self.problems = [fault for finds in self._finds for fault in finds.faults]
        self.sources: dict[Part, str] = {}
        sets: dict[Part, Charset] = {}
        for finds in reversed(self._finds):
            for part, (file, charset) in finds.sets.items():
                sets[part], self.sources[part] = charset, finds.tree.locate(file.path)
        self.mindmaster = sets.get(Part.MINDMASTER)
        self.c128_rom = sets.get(Part.C128_ROM)
        self.cga_rom = sets.get(Part.CGA_ROM) or sets.get(Part.CGA_LETTERS)

    def joined(self, other: "Roms") -> "Roms":
        """These, with `other`'s parts where these have none."""
        return Roms(self._finds + other._finds)

    @cached_property
    def c128_lower_case(self) -> Charset | None:
        """The second set of the ROM whose first is `c128_rom`."""
        finds = next((each for each in self._finds if Part.C128_ROM in each.sets), None)
        return finds.lower_case_set() if finds else None

    @cached_property
    def mag(self) -> "Originals | None":
        strings: dict[int, bytes] = {}
        pages: dict[str, bytes] = {}
        for finds in reversed(self._finds):
            strings |= finds.wording[0]
            pages |= finds.page_contents()
        if not strings and not pages:
            return None
        from retro.games.mag.originals import Originals

        return Originals(strings, pages)


def rom_folders(home: Path) -> list[Path]:
    """The player's `roms/`, and the checkout's if retro runs from one."""
    checkout = Path(__file__).resolve().parents[2]
    in_checkout = (checkout / "pyproject.toml").is_file() and (checkout / "charsets").is_dir()
    return [home / "roms", checkout / "roms"] if in_checkout else [home / "roms"]


def load_originals(*folders: str | Path | None) -> Roms:
    """Read the folders that exist; an earlier one wins. A bad file goes into `problems`."""
    paths = [Path(folder) for folder in folders if folder is not None]
    return Roms(_search(path) for path in paths if not _is_bare(path))


def _is_bare(path: Path) -> bool:
    try:
        return all(entry.name == _CHECKOUT_NOTE for entry in path.iterdir())
    except (OSError, ValueError):  # a file, or a folder with a fault that a search will name
        return not os.path.exists(path)  # noqa: PTH110 (Path's own raises where it may not look)


def _search(path: Path) -> "Finds":
    # A player with no originals never waits for the readers to load.
    from retro.originals.file_tree import gather
    from retro.originals.recognise import Finds

    return Finds(gather(path))
