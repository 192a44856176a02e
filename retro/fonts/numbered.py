"""Fonts whose glyphs are numbered in an encoding that the file names: BDF, PCF and Windows."""

import codecs
import re
from collections.abc import Mapping
from contextlib import suppress

import numpy as np

from retro.files.reading import FormatError
from retro.fonts.font import SET_SIZE, Font, Glyphs
from retro.fonts.glyph_evidence import CLEAR
from retro.fonts.lines import has_cp437_lines
from retro.fonts.matching import WANTED
from retro.fonts.options import CharsetOptions
from retro.fonts.orders import detect_order, has_own_order, in_order, legibility
from retro.video.charset import Order

USEFUL_CODES = frozenset({*range(SET_SIZE), *map(ord, WANTED)})
"""Those that a machine might use. Large fonts are mostly others."""

_UNICODE = "latin-1"  # its codec below 256


def x11_codec(registry: str, encoding: str) -> str | None:
    """The codec of codes below 256, or None if they are only places in a set."""
    registry, encoding = registry.lower(), encoding.lower()
    if registry in ("iso10646", "unicode"):
        return _UNICODE
    for guess in (f"{registry}-{encoding}", encoding):
        if re.fullmatch(r"iso8859-\d+|koi8-[ru]|(cp)?(?!437)\d{3,4}", guess):
            with suppress(LookupError):
                return codecs.lookup(guess).name
    return None


def is_double_width(advance: float, cell_width: int) -> bool:
    """Japanese fonts give their symbols two cells. Half of one is worse than ours."""
    return advance >= cell_width * 1.5


def place(dots: Glyphs, top: int, left: int, height: int, width: int) -> Glyphs:
    """A cell with `dots` at that place in it. A letter that overhangs is moved in, if it fits."""
    ys, xs = np.nonzero(dots)
    ys, xs = ys + top, xs + left
    if len(xs) and np.ptp(xs) < width:
        xs -= min(xs.min(), 0) + max(xs.max() - width + 1, 0)
    inside = (ys >= 0) & (ys < height) & (xs >= 0) & (xs < width)
    cell = np.zeros((height, width), np.bool_)
    cell[ys[inside], xs[inside]] = True
    return cell


def by_encoding(
    kind: str, by_code: Mapping[int, Glyphs], codec: str | None, options: CharsetOptions
) -> Font:
    """The font of some glyphs of one size. Their dots count for more than `codec` does."""
    if not by_code:
        raise FormatError("it has no glyph that the game can use")
    codes = sorted({*range(SET_SIZE), *by_code})
    blank = np.zeros_like(next(iter(by_code.values())))
    glyphs = np.array([by_code.get(code, blank) for code in codes])
    first_set = glyphs[:SET_SIZE]
    if options.order:
        return in_order(kind, first_set, options.order)
    # Fonts in a machine's order often claim to be Unicode or Latin-1.
    order = detect_order(first_set)
    if has_own_order(first_set, order) or (codec is None and order is None):
        raise FormatError("the font has an encoding of its own, with no letters in their places")
    if codec is None and order is Order.CP437 and not first_set[SET_SIZE // 2 :].any():
        codec = "ascii"  # whatever it draws for the control codes, they are not CP437's pictures
    if order and (codec is None or has_cp437_lines(first_set) or _is_commodore(first_set, order)):
        return in_order(kind, first_set, order)
    assert codec
    characters = {
        bytes([code]).decode(codec, "replace") if code < SET_SIZE else chr(code): number
        for number, code in enumerate(codes)
        if code in by_code
    }
    return Font(kind, glyphs, characters)


def _is_commodore(glyphs: Glyphs, order: Order) -> bool:
    return order is Order.SCREEN_CODE and legibility(glyphs, order) >= CLEAR
