"""Makes a whole set for one machine out of any font."""

from typing import NamedTuple

import numpy as np

from retro.fonts.fitting import our_glyphs
from retro.fonts.font import REVERSED, SET_SIZE, Font, Glyphs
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
    plain_codes = REVERSED if order is Order.SCREEN_CODE else SET_SIZE
    filled = []
    for code, character in enumerate(UNICODE[order][:plain_codes]):
        wanted = not letters_only or (character.isascii() and character.isalnum())
        number = _find(font, order, code) if wanted else None
        if number is not None and font.glyphs[number].any():
            glyphs[code] = font.glyphs[number]
        elif not character.isspace():
            filled.append(code)
    if filled:
        glyphs[filled] = our_glyphs(order, height, width)[filled]

    derived = []
    for code in range(plain_codes, SET_SIZE):
        opposite = ~glyphs[code - REVERSED]
        own = None if letters_only or code - REVERSED in filled else _own_reversed(font, code)
        # A slot of one colour is unused, unless the plain glyph is of one colour too.
        if own is not None and (own.any() != own.all() or np.array_equal(own, opposite)):
            glyphs[code] = own
        else:
            glyphs[code] = opposite
            derived.append(code)
    glyphs.flags.writeable = False
    return Match(glyphs, frozenset(filled), frozenset(derived))


def _find(font: Font, order: Order, code: int) -> int | None:
    if font.order is order:
        return font.codes.get(code)
    character, known = UNICODE[order][code], font.characters
    # Console fonts save a slot by giving the disc a bullet's glyph, which is too small for a peg.
    if character.isspace() or (character == "●" and known.get("●") == known.get("•")):
        return None
    spellings = character + _ALSO.get(character, "")
    return next((known[each] for each in spellings if each in known), None)


def _own_reversed(font: Font, code: int) -> Glyphs | None:
    if font.order is not Order.SCREEN_CODE or code not in font.codes:
        return None
    glyph: Glyphs = font.glyphs[font.codes[code]]
    return glyph
