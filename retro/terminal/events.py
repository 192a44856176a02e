"""What a terminal sends, as the names of keys and the doings of the mouse."""

import re
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

import blessed
from blessed.keyboard import Keystroke

from retro.core.keys import MODIFIERS, NAMED_KEYS, US_BY_LETTER

ESCAPE = "\x1b"
ESCAPE_SECONDS = 0.05  # Esc is a key of its own if nothing follows it for so long
SEQUENCE_SECONDS = 0.5  # for the rest of a sequence that has begun

# blessed's names, in small letters, where they are not ours.
NAMES = {
    "enter": "return",
    "pgup": "pageup",
    "pgdown": "pagedown",
    "btab": "shift+tab",
    "sleft": "shift+left",
    "sright": "shift+right",
    "find": "home",
    "select": "end",
    "center": ".",  # the keypad's 5 waits a turn
    "begin": ".",
    "kp_add": "+",
    "kp_subtract": "-",
    "kp_multiply": "*",
    "kp_divide": "/",
    "kp_decimal": ".",
    **{f"kp_{digit}": digit for digit in "0123456789"},
}
BLESSEDS_NAME = re.compile(r"key_((?:(?:ctrl|alt|shift)_)*)(.+)")
# What follows ESC [ for keys that blessed knows only if $TERM is right: PuTTY's and the console's.
OTHER_KEYS = {
    **{f"{10 + number}~": f"f{number}" for number in range(1, 5)},
    **{f"[{letter}": f"f{number}" for number, letter in enumerate("ABCDE", 1)},
    "G": ".",
}
WHOLE_SEQUENCE = re.compile(r"M...|\[.|[ -?]*[@-LN-Z\\-~]|[ -?]+M", re.DOTALL)
LONGEST_SEQUENCE = 32
PASTE_BEGINS, PASTE_ENDS = "200~", "\x1b[201~"
# blessed reads the mouse only where the terminal answers a question, which tmux does not.
MOUSE_REPORT = re.compile(r"<(\d+);(\d+);(\d+)M")
MOUSE_MODIFIERS = 4 | 8 | 16
OLD_MOUSE_OFFSET = 32


class Gesture(Enum):
    """Each has the number that xterm gives it."""

    CLICK = 0
    RIGHT_CLICK = 2
    DRAG = 32
    HOVER = 35
    WHEEL_UP = 64
    WHEEL_DOWN = 65


class Mouse(NamedTuple):
    gesture: Gesture
    cell: tuple[int, int]


class Other(Enum):
    PASTE = auto()
    UNKNOWN = auto()


Event: TypeAlias = str | Mouse | Other  # a string is a key's name


def read_event(terminal: blessed.Terminal, seconds: float) -> Event | None:
    """The next one, or None if none comes in time. Raises `EOFError` after a hang-up."""
    try:
        stroke = terminal.inkey(seconds, ESCAPE_SECONDS)
        if stroke == ESCAPE * 2:  # the second is another key, or begins one
            terminal.ungetch(ESCAPE + terminal.flushinp())
            return "escape"
        if stroke.name == "CSI":
            return _read_sequence(terminal)
    except OSError as error:
        raise EOFError from error
    return _key_name(stroke) or Other.UNKNOWN if stroke else None


def _key_name(stroke: Keystroke) -> str | None:
    if len(stroke) == 1 and stroke.isprintable():
        return "space" if stroke == " " else stroke.translate(US_BY_LETTER)
    if not (parts := BLESSEDS_NAME.fullmatch((stroke.name or "").lower())):
        return None
    held, base = parts[1].split("_"), NAMES.get(parts[2], parts[2])
    if "ctrl" in held and "alt" in held:
        return None
    modifier = next((name for name in ("alt", "ctrl", "shift") if name in held), None)
    if base.partition("+")[0] in MODIFIERS:
        return base
    if base in NAMED_KEYS or base in ("f11", "f12") or (len(base) == 1 and base.isprintable()):
        return f"{modifier}+{base}" if modifier else base
    return None


def _read_sequence(terminal: blessed.Terminal) -> Event:
    """The rest of one that blessed does not know. None of it must be taken for keys."""
    text = _read_until(terminal, WHOLE_SEQUENCE, LONGEST_SEQUENCE)
    if text == PASTE_BEGINS:
        _skip_paste(terminal)
        return Other.PASTE
    if report := MOUSE_REPORT.fullmatch(text):
        return _mouse(*map(int, report.groups()))
    if len(text) == 4 and text.startswith("M"):
        return _mouse(*(ord(each) - OLD_MOUSE_OFFSET for each in text[1:]))
    return OTHER_KEYS.get(text, Other.UNKNOWN)


def _read_until(terminal: blessed.Terminal, whole: re.Pattern[str], longest: int) -> str:
    waiting, text = terminal.flushinp(), ""
    while not whole.fullmatch(text) and len(text) < longest:
        if not (waiting := waiting or _more(terminal)):
            break
        text, waiting = text + waiting[0], waiting[1:]
    terminal.ungetch(waiting)
    return text


def _skip_paste(terminal: blessed.Terminal) -> None:
    text = terminal.flushinp()
    while PASTE_ENDS not in text and (more := _more(terminal)):
        text = text[-len(PASTE_ENDS) :] + more
    terminal.ungetch(text.partition(PASTE_ENDS)[2])


def _more(terminal: blessed.Terminal) -> str:
    return terminal.flushinp() if terminal.kbhit(SEQUENCE_SECONDS) else ""


def _mouse(button: int, x: int, y: int) -> Event:
    try:
        return Mouse(Gesture(button & ~MOUSE_MODIFIERS), (y - 1, x - 1))
    except ValueError:
        return Other.UNKNOWN
