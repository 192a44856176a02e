"""Turns cells into dots, a machine word of dots at a time."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from retro.video.charset import Charset
from retro.video.screen import Screen

_CURSOR_LINES = 8


def pixels(screen: Screen) -> NDArray[np.uint8]:
    """The palette number of every dot, with the cursor and without the border."""
    rows, columns = screen.codes.shape
    height, width = screen.charset.height, screen.charset.width
    masks = _masks(screen.charset)
    words = masks.take(screen.codes, axis=1)  # (height, rows, columns, words in a glyph's line)

    every_byte = masks.dtype.type(256**masks.itemsize // 255)
    words &= (screen.ink ^ screen.paper).astype(masks.dtype)[..., None] * every_byte
    words ^= screen.paper.astype(masks.dtype)[..., None] * every_byte
    lines = words.view(np.uint8).reshape(height, rows, columns * width)
    dots = lines.swapaxes(0, 1).reshape(rows * height, columns * width)
    cursor = screen.cursor
    if cursor and 0 <= cursor.row < rows and 0 <= cursor.column < columns:
        cell = dots[cursor.row * height :, cursor.column * width :][:height, :width]
        first = cursor.first * height // _CURSOR_LINES
        end = -(-(cursor.last + 1) * height // _CURSOR_LINES)
        if cursor.first <= cursor.last:
            cell[first:end] = cursor.color
        else:  # the 6845 wraps round, and lights the bottom and the top
            cell[first:] = cell[:end] = cursor.color
    return dots


@lru_cache(maxsize=8)
def _masks(charset: Charset) -> NDArray[np.unsignedinteger]:
    """(line, code, word), with all bits set in each byte that stands for a dot of ink."""
    word = next(size for size in (8, 4, 2, 1) if charset.width % size == 0)
    masks = np.ascontiguousarray(charset.glyphs.swapaxes(0, 1), np.uint8) * np.uint8(0xFF)
    return masks.view(f"u{word}")
