"""Turns cells into dots, a machine word of dots at a time."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from retro.video.charset import Charset
from retro.video.panels.lettering import glyphs_for
from retro.video.screen import GUEST_COLORS, MACHINE_CELL, Multicolor, Screen

_COLORS = 2 * GUEST_COLORS
_MOST_DOTS = 16 * 16  # in a glyph that is worth keeping in every colour


def pixels(screen: Screen) -> NDArray[np.uint8]:
    """The palette number of every dot, with the cursor and without the border."""
    rows, columns = screen.codes.shape
    height, width = screen.cell
    fonts = (screen.charset, *screen.fonts.sets) if screen.fonts else (screen.charset,)
    glyphs = _glyphs(fonts, height, width)
    has_paper = np.count_nonzero(screen.paper)
    contrast = screen.ink ^ screen.paper if has_paper else screen.ink
    numbers = contrast.astype(np.intp)
    if screen.fonts:
        numbers *= len(fonts)
        numbers += screen.fonts.cells
    numbers <<= 8
    numbers |= screen.codes
    words = glyphs.take(numbers, axis=0, mode="wrap").swapaxes(1, 2).copy()  # row, line, column

    if height * width > _MOST_DOTS:
        words &= _filled(contrast, words.dtype)
    if has_paper:
        words ^= _filled(screen.paper, words.dtype)
    dots = words.view(np.uint8).reshape(rows * height, columns * width)
    if screen.multicolor:
        _paint_in_four_colors(dots.reshape(rows, height, columns, width), screen, screen.multicolor)
    cursor = screen.cursor
    if cursor and 0 <= cursor.row < rows and 0 <= cursor.column < columns:
        cell = dots[cursor.row * height :, cursor.column * width :][:height, :width]
        first = cursor.first * height // MACHINE_CELL
        end = -(-(cursor.last + 1) * height // MACHINE_CELL)
        if cursor.first <= cursor.last:
            cell[first:end] = cursor.color
        else:  # the 6845 wraps round, and lights the bottom and the top
            cell[first:] = cell[:end] = cursor.color
    return dots


def _filled(
    colors: NDArray[np.uint8], word: np.dtype[np.unsignedinteger]
) -> NDArray[np.unsignedinteger]:
    """For each cell, a word with its colour in every byte."""
    words = colors.astype(word)[:, None, :, None]
    words *= 256**word.itemsize // 255
    return words


def _paint_in_four_colors(dots: NDArray[np.uint8], screen: Screen, multicolor: Multicolor) -> None:
    """`dots` is (row, line, column, dot)."""
    rows, columns = where = multicolor.cells.nonzero()
    height, width = screen.cell
    bits = glyphs_for(screen.charset, height, MACHINE_CELL)[screen.codes[where]]
    pairs = 2 * bits[..., ::2] + bits[..., 1::2]
    colors = np.empty((len(rows), 1, 4), np.uint8)
    colors[:, 0, 0], colors[:, 0, 3] = screen.paper[where], screen.ink[where]
    colors[:, 0, 1:3] = multicolor.first, multicolor.second
    picked = np.take_along_axis(colors, pairs, axis=2)
    dots[rows, :, columns] = picked[..., np.arange(width) * 4 // width]


@lru_cache(maxsize=8)
def _glyphs(
    fonts: tuple[Charset | None, ...], height: int, width: int
) -> NDArray[np.unsignedinteger]:
    """(colour, font and code; line; word), with a byte for each dot.

    Large glyphs come in one colour that has all its bits set, and any other wraps round to it.
    """
    word = next(size for size in (8, 4, 2, 1) if width % size == 0)
    shapes = np.concatenate([glyphs_for(font, height, width) for font in fonts])
    colors = np.array([0xFF] if height * width > _MOST_DOTS else range(_COLORS), np.uint8)
    colored: NDArray[np.uint8] = np.multiply(shapes, colors[:, None, None, None], order="C")
    return colored.reshape(-1, height, width).view(f"u{word}")
