"""Makes a whole set for one machine out of any font."""

from typing import NamedTuple

import numpy as np

from retro.formats.fitting import our_glyphs
from retro.formats.font import REVERSED, SET_SIZE, Font, Glyphs
from retro.video.charset import Order
from retro.video.codepages import UNICODE

# Other code points under which fonts keep the same shape.
_ALSO = {
    "ß": "β",
    "µ": "μ",
    "Ω": "\u2126",
    "Σ": "∑",
    "ε": "∈∊",
    "φ": "ϕ∅",
    "∙": "·",
    "·": "∙",
    "►": "▶",
    "◄": "◀",
    "♦": "◆",
    "■": "▪",
}
WANTED = frozenset("".join([*UNICODE.values(), *_ALSO.values()]))
"""Every character that either machine can use."""


class Match(NamedTuple):
    glyphs: Glyphs
    filled: frozenset[int]  # codes taken from a built-in set
    derived: frozenset[int]  # reversed screen codes made from the plain ones


def match(font: Font, order: Order, letters_only: bool = False) -> Match:
    """Give each of the 256 codes the font's glyph of that meaning, or else ours."""
    _, height, width = font.glyphs.shape
    glyphs = np.zeros((SET_SIZE, height, width), np.bool_)
    inked = font.glyphs.max(axis=(1, 2))
    plain_codes = REVERSED if order is Order.SCREEN_CODE else SET_SIZE
    filled: list[int] = []
    derived: list[int] = []
    for code, character in enumerate(UNICODE[order]):
        number = _find(font, order, code) if code < plain_codes else _find_reversed(font, code)
        if code >= plain_codes and (letters_only or code - REVERSED in filled):
            number = None
        if letters_only and not (character.isascii() and character.isalnum()):
            number = None
        if number is not None and inked[number]:
            glyphs[code] = font.glyphs[number]
        elif code >= plain_codes:
            derived.append(code)
        elif not character.isspace():
            filled.append(code)
    if filled:
        glyphs[filled] = our_glyphs(order, height, width)[filled]
    glyphs[derived] = ~glyphs[[code - REVERSED for code in derived]]
    glyphs.flags.writeable = False
    return Match(glyphs, frozenset(filled), frozenset(derived))


def _find(font: Font, order: Order, code: int) -> int | None:
    if font.order is order:
        return font.codes.get(code)
    character = UNICODE[order][code]
    if character.isspace():
        return None
    spellings = character + _ALSO.get(character, "")
    return next((font.characters[each] for each in spellings if each in font.characters), None)


def _find_reversed(font: Font, code: int) -> int | None:
    return font.codes.get(code) if font.order is Order.SCREEN_CODE else None
