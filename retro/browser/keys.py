"""Turns a browser's key events into key names."""

import unicodedata
from typing import NamedTuple

NAMES = {
    " ": "space",
    "Enter": "return",
    "Clear": ".",  # the middle of the keypad, which waits a turn
    **{f"Arrow{way}": way.lower() for way in ("Up", "Down", "Left", "Right")},
    **{name: name.lower() for name in ("Escape", "Backspace", "Tab", "Insert", "Delete")},
    **{name: name.lower() for name in ("Home", "End", "PageUp", "PageDown")},
    **{f"F{number}": f"f{number}" for number in range(1, 13)},
}
# Browsers keep these for their tabs and tools, so each has another.
STAND_INS = {"f12": "alt+o", **{f"ctrl+{letter}": f"alt+shift+{letter}" for letter in "nqtw"}}
LEFT_TO_THE_BROWSER = frozenset(
    {"ctrl+tab", "ctrl+pageup", "ctrl+pagedown", "ctrl+f4", "ctrl+f5", "alt+f4", "alt+tab"}
    | {"alt+space", *(f"ctrl+{sign}" for sign in "+-=0123456789")}
)
# The signs of a US keyboard, without Shift and with it, for scripts that have letters there.
US_SIGNS = {
    "Comma": ",<", "Period": ".>", "Slash": "/?", "Semicolon": ";:", "Quote": "'\"",
    "BracketLeft": "[{", "BracketRight": "]}", "Backquote": "`~", "Backslash": "\\|",
    "Minus": "-_", "Equal": "=+",
}  # fmt: skip
FIRST_OTHER_SCRIPT = 0x370  # Unicode has the Latin letters and their accents before Greek


class Press(NamedTuple):
    key: str  # what the player's layout makes of it
    code: str = ""  # its place, named as on a US keyboard
    shift: bool = False
    ctrl: bool = False
    alt: bool = False
    meta: bool = False
    alt_gr: bool = False
    mac: bool = False


def name_of(press: Press) -> str | None:
    """None leaves the key to the browser.

    >>> name_of(Press("z", "KeyY")), name_of(Press("ф", "KeyA")), name_of(Press("F", ctrl=True))
    ('z', 'a', 'ctrl+f')
    """
    is_character = len(press.key) == 1 and press.key != " "
    if is_character and _is_composed(press):
        return press.key
    if press.meta or (press.ctrl and (press.alt or press.shift)):
        return None
    modifier = "ctrl+" if press.ctrl else "alt+" if press.alt else ""
    if base := NAMES.get(press.key):
        is_shifted = press.shift and not press.code.startswith("Numpad")  # there it undoes Num Lock
        name = (modifier or "shift+" * is_shifted) + base
    elif not modifier:
        return _typed(press) if is_character else None
    elif base := press.key.lower() if is_character and press.key.isascii() else _in_place(press):
        shifted = f"alt+shift+{base}"
        name = shifted if press.shift and shifted in STAND_INS.values() else modifier + base
    else:
        return None
    return None if name in LEFT_TO_THE_BROWSER else name


def names_in(text: str) -> list[str]:
    """The keys that type `text`.

    >>> names_in("a b")
    ['a', 'space', 'b']
    """
    return [NAMES.get(character, character) for character in text if character.isprintable()]


def _is_composed(press: Press) -> bool:
    """Whether AltGr, or a Mac's Option, has made a character that the games can use."""
    if press.mac:  # where Option with a letter is a hotkey, though it types some sign too
        return press.alt and not (press.ctrl or press.meta) and "!" <= press.key <= "~"
    return press.alt_gr


def _typed(press: Press) -> str | None:
    """Commands are Latin letters, so in another script a key stands for its place."""
    key = press.key
    if ord(key) < FIRST_OTHER_SCRIPT and key != "ı":
        return key if key.isprintable() else None
    if unicodedata.category(key)[0] not in "LM":
        return key if key.isprintable() else None
    if press.code in US_SIGNS:
        return US_SIGNS[press.code][press.shift]
    letter = _in_place(press)
    is_capital = key.isupper() or (press.shift and not key.islower())
    return letter.upper() if letter and is_capital else letter


def _in_place(press: Press) -> str | None:
    if press.code.startswith(("Key", "Digit")):
        return press.code[-1].lower()
    return US_SIGNS[press.code][0] if press.code in US_SIGNS else None
