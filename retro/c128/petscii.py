"""PETSCII, the code of the keyboard and of PRINT, and its relation to screen codes."""

from enum import IntEnum
from functools import cache
from string import ascii_lowercase

from retro.video.charset import Order
from retro.video.codepages import CODES, LOWER_CASE, UNICODE

SPACE = 0x20
QUOTE = 0x22
SHIFTED = 0x80  # in PETSCII
REVERSED = 0x80  # in a screen code
PI = 0xFF

COLOR_CODES = bytes.fromhex("90 05 1c 9f 9c 1e 1f 9e 81 95 96 97 98 99 9a 9b")
"""The control code that selects each of the 16 colours."""


class Control(IntEnum):
    """Codes that act rather than print."""

    STOP = 0x03
    BELL = 0x07
    TAB = 0x09
    LINE_FEED = 0x0A
    RETURN = 0x0D
    LOWER_CASE = 0x0E
    DOWN = 0x11
    REVERSE_ON = 0x12
    HOME = 0x13
    DELETE = 0x14
    TAB_STOP = 0x18
    ESCAPE = 0x1B
    RIGHT = 0x1D
    SHIFT_RETURN = 0x8D
    UPPER_CASE = 0x8E
    UP = 0x91
    REVERSE_OFF = 0x92
    CLEAR = 0x93
    INSERT = 0x94
    LEFT = 0x9D


@cache
def is_control(code: int) -> bool:
    return code & ~SHIFTED < SPACE


@cache
def to_screen_code(code: int) -> int:
    """The glyph of a code. A control code gives the reversed glyph that it shows in quotes."""
    if code == PI:
        return 0x5E
    if code & SHIFTED:
        glyph = code & ~SHIFTED | 0x40
    elif code >= 0x60:
        glyph = code - 0x20
    else:
        glyph = code & 0x3F
    return glyph | REVERSED if is_control(code) else glyph


def from_screen_code(glyph: int, quoted: bool = False) -> int:
    """What the editor reads from a cell. In quotes, a reversed glyph is a control code."""
    code = glyph & 0x3F | (SHIFTED if glyph & 0x40 else 0)
    if not (glyph & 0x20 or (quoted and glyph & REVERSED)):
        code |= 0x40
    return PI if code == 0xDE else code


def _printing(glyphs: dict[str, int]) -> dict[str, int]:
    codes = {character: from_screen_code(glyph) for character, glyph in glyphs.items()}
    return codes | {"\n": Control.RETURN}


_UPPER_CASE_GLYPHS = CODES[Order.SCREEN_CODE] | {
    letter: glyph for glyph, letter in enumerate(ascii_lowercase, 1)
}
_LOWER_CASE_GLYPHS = {character: glyph for glyph, character in enumerate(LOWER_CASE[:REVERSED])}
_PRINTING = {False: _printing(_UPPER_CASE_GLYPHS), True: _printing(_LOWER_CASE_GLYPHS)}


def encode(text: str, lower_case: bool = False) -> bytes:
    """The codes that print `text` in one of the two sets. The first shows all letters as capitals.

    >>> encode("Aa●").hex(), encode("Aa", lower_case=True).hex()
    ('4141d1', 'c141')
    """
    codes = _PRINTING[lower_case]
    try:
        return bytes(map(codes.__getitem__, text))
    except KeyError as missing:
        name = "lower-case" if lower_case else "upper-case"
        raise ValueError(f"the C128's {name} set has no {missing}") from None


def decode(codes: bytes, lower_case: bool = False) -> str:
    """What `codes` look like on the screen."""
    characters = LOWER_CASE if lower_case else UNICODE[Order.SCREEN_CODE]
    return "".join(characters[to_screen_code(code)] for code in codes)
