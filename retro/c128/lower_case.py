"""The character ROM's second set, which has small letters in place of some graphics."""

from dataclasses import replace
from functools import lru_cache

from retro.c128.petscii import REVERSED
from retro.fonts.fitting import fitted
from retro.video.builtin import builtin_font
from retro.video.charset import Charset

_LETTERS = slice(1, 27)
_CAPITALS = slice(65, 91)


@lru_cache(maxsize=8)  # drawing caches on a set's identity
def lower_case_set(first: Charset) -> Charset:
    """The second set to go with `first`: its capitals and graphics, and our small letters."""
    ours = builtin_font("c128-lower-case")
    codes = sorted(code for code in ours.codes if code < REVERSED)
    glyphs = first.glyphs.copy()
    plain, reverse = glyphs[:REVERSED], glyphs[REVERSED:]
    plain[_CAPITALS], reverse[_CAPITALS] = plain[_LETTERS], reverse[_LETTERS]
    plain[codes] = fitted(ours.charset.glyphs, first.order, first.height, first.width)[codes]
    reverse[codes] = ~plain[codes]
    glyphs.flags.writeable = False
    return replace(first, glyphs=glyphs, lower_case=True)
