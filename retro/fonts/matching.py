"""Makes a whole set for one machine out of any font."""

from collections.abc import Collection
from string import ascii_letters, ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

import numpy as np

from retro.fonts.fitting import our_glyphs
from retro.fonts.font import REVERSED, SET_SIZE, Font, Glyphs, plain_codes
from retro.fonts.options import CharsetOptions
from retro.video.charset import Order
from retro.video.codepages import CODES, UNICODE

_HALF_ALPHABET = 13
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
    derived: frozenset[int]  # made from others of the font's: reversed, or in the other case


def match(
    font: Font, order: Order, options: CharsetOptions, replaced: Collection[int] = ()
) -> Match:
    """Give each of the 256 codes the font's glyph of that meaning, or else a built-in one."""
    _, height, width = font.glyphs.shape
    glyphs = np.zeros((SET_SIZE, height, width), np.bool_)
    found = {code: find(font, order, code) for code in wanted_codes(order, options)}
    own = {code: n for code, n in found.items() if n is not None and code not in replaced}
    other_case = _other_case(font, order, own, replaced)
    for code, number in (own | other_case).items():
        glyphs[code] = font.glyphs[number]
    filled = [
        code
        for code in plain_codes(order)
        if code not in own and code not in other_case and not UNICODE[order][code].isspace()
    ]
    if filled:
        glyphs[filled] = our_glyphs(order, height, width)[filled]

    derived = set(other_case)
    for code in range(len(plain_codes(order)), SET_SIZE):
        has_own = font.order is order and code in font.codes and code - REVERSED in own
        if has_own and not options.letters_only:
            glyphs[code] = font.glyphs[font.codes[code]]
        else:
            glyphs[code] = ~glyphs[code - REVERSED]
            derived.add(code)
    glyphs.flags.writeable = False
    return Match(glyphs, frozenset(filled), frozenset(derived))


def wanted_codes(order: Order, options: CharsetOptions) -> list[int]:
    """The plain codes that are to come from the font."""
    return [
        code
        for code in plain_codes(order)
        if not options.letters_only or UNICODE[order][code] in ascii_letters + digits
    ]


def find(font: Font, order: Order, code: int) -> int | None:
    """The number of the font's glyph for one of a machine's plain codes."""
    if font.order is order:
        return font.codes.get(code)
    character, known = UNICODE[order][code], font.characters
    # Console fonts save a slot by giving the disc a bullet's glyph, which is too small for a peg.
    if character.isspace() or (character == "●" and known.get("●") == known.get("•")):
        return None
    spellings = character + _ALSO.get(character, "")
    return next((known[each] for each in spellings if font.glyph_of(each) is not None), None)


def _other_case(
    font: Font, order: Order, own: Collection[int], replaced: Collection[int]
) -> dict[int, int]:
    """A font with one alphabet uses it for both cases, so that text keeps one face."""
    drawn = {letter for letter in ascii_letters if font.glyph_of(letter) is not None}
    fewer, more = sorted((drawn & set(ascii_lowercase), drawn & set(ascii_uppercase)), key=len)
    if len(fewer) >= _HALF_ALPHABET or len(more) < _HALF_ALPHABET:
        return {}
    codes = CODES[order]
    return {
        code: font.characters[letter]
        for letter in more
        if (code := codes.get(letter.swapcase())) is not None
        and code not in own
        and codes.get(letter) not in replaced
    }
