"""Turns cells into dots, a machine word of dots at a time."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from retro.video.charset import Charset
from retro.video.lettering import glyphs_for
from retro.video.screen import MACHINE_CELL, Multicolor, Screen


def pixels(screen: Screen) -> NDArray[np.uint8]:
    """The palette number of every dot, with the cursor and without the border."""
    rows, columns = screen.codes.shape
    height, width = screen.cell
    if screen.fonts is None:
        masks, codes = _masks((screen.charset,), height, width), screen.codes.astype(np.intp)
    else:
        masks = _masks((screen.charset, *screen.fonts.sets), height, width)
        codes = screen.fonts.cells.astype(np.intp) * 256 + screen.codes
    words = masks.take(codes, axis=1)  # (height, rows, columns, words in a glyph's line)

    every_byte = masks.dtype.type(256**masks.itemsize // 255)
    words &= (screen.ink ^ screen.paper).astype(masks.dtype)[..., None] * every_byte
    words ^= screen.paper.astype(masks.dtype)[..., None] * every_byte
    lines = words.view(np.uint8).reshape(height, rows, columns * width)
    dots = lines.swapaxes(0, 1).reshape(rows * height, columns * width)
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
def _masks(
    fonts: tuple[Charset | None, ...], height: int, width: int
) -> NDArray[np.unsignedinteger]:
    """(line, font and code, word), with all bits set in each byte that stands for a dot of ink."""
    word = next(size for size in (8, 4, 2, 1) if width % size == 0)
    glyphs = np.concatenate([glyphs_for(font, height, width) for font in fonts])
    masks = np.ascontiguousarray(glyphs.swapaxes(0, 1), np.uint8) * np.uint8(0xFF)
    return masks.view(f"u{word}")
