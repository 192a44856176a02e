"""Whether the glyphs that should draw boxes do so."""

from collections.abc import Mapping

import numpy as np

from retro.fonts.font import SET_SIZE, Glyphs
from retro.video.builtin import builtin_charset
from retro.video.charset import Order
from retro.video.codepages import CODES, UNICODE

SINGLE, DOUBLE = "│─┌┐└┘", "║═╔╗╚╝"
BOX_PIECES = UNICODE[Order.CP437][0xB3:0xDB]


def has_cp437_lines(glyphs: Glyphs) -> bool:
    """Whether the lines and corners of a box are where CP437 has them."""
    return len(glyphs) >= SET_SIZE and are_plain_lines(
        {piece: glyphs[CODES[Order.CP437][piece]] for piece in SINGLE + DOUBLE}
    )


def has_commodore_lines(glyphs: Glyphs) -> bool:
    """Whether every line and corner is where the screen codes have it."""
    codes = CODES[Order.SCREEN_CODE]
    return all(_edges(glyphs[codes[piece]]) == _edges_of(piece) for piece in SINGLE + "┼")


def are_plain_lines(pieces: Mapping[str, Glyphs]) -> bool:
    """Whether most of some glyphs meet the edges that their characters should, and no others."""
    matches = sum(_edges(glyph) == _edges_of(piece) for piece, glyph in pieces.items())
    return matches >= len(pieces) * 2 / 3


def joins(piece: str, glyph: Glyphs) -> bool:
    """Whether a glyph meets its neighbours on each side on which `piece` does."""
    return _edges(glyph) >= _edges_of(piece)


def without_margins(glyphs: Glyphs) -> Glyphs:
    """The glyphs, less the outer rows and columns that are blank in all of them."""
    _, ys, xs = np.nonzero(glyphs)
    return glyphs[:, ys.min() : ys.max() + 1, xs.min() : xs.max() + 1] if len(ys) else glyphs


def _edges_of(piece: str) -> set[str]:
    return _edges(builtin_charset("cga").glyphs[CODES[Order.CP437][piece]])


def _edges(glyph: Glyphs) -> set[str]:
    edges = {"top": glyph[0], "bottom": glyph[-1], "left": glyph[:, 0], "right": glyph[:, -1]}
    return {edge for edge, dots in edges.items() if dots.any()}
