"""The fonts of panels, made to fit the cells of whatever font the game is shown in."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from retro.video.builtin import builtin_charset, builtin_font
from retro.video.charset import Charset
from retro.video.codepages import CODES

_JOINING = slice(0xB0, 0xE0)  # CP437's shades, box lines and blocks, which must meet at the edges
_TALL = 14  # from this height on, a cell has room for the letters of the VGA set


class Font(Enum):
    """What a panel is written in, unless it brings a `Charset` of its own."""

    BUILT_IN = "built-in"  # readable, whatever the player has loaded
    GAME = "game"  # the glyphs of the screen below


def redrawn(shapes: Mapping[str, ArrayLike], base: str = "cga") -> Charset:
    """A built-in set with new glyphs, of its own size, for some characters. Make it only once.

    >>> solid_a = redrawn({"a": np.ones((8, 8))})
    >>> bool(solid_a.glyphs[ord("a")].all())
    True
    """
    charset = builtin_charset(base)
    glyphs = charset.glyphs.copy()
    for character, shape in shapes.items():
        glyphs[CODES[charset.order][character]] = shape
    return replace(charset, glyphs=glyphs)


def glyphs_for(font: Charset | None, height: int, width: int) -> NDArray[np.bool_]:
    """A set's glyphs stretched to a cell. None stands for the built-in letters."""
    return _built_in(height, width) if font is None else _stretched(font.glyphs, height, width)


@lru_cache(maxsize=4)  # drawing caches on a set's identity
def spaced_letters(height: int, width: int) -> Charset | None:
    """The built-in letters with a blank row above them, or None if such a cell has one anyway."""
    if height not in (8, 24):
        return None
    lowered, codes = builtin_font("cga-spaced")
    glyphs = builtin_charset("cga").glyphs.copy()
    glyphs[sorted(codes)] = lowered.glyphs[sorted(codes)]
    return replace(lowered, glyphs=_in_cell(glyphs, height, width))


@lru_cache(maxsize=4)
def _built_in(height: int, width: int) -> NDArray[np.bool_]:
    name = "vga" if height >= _TALL and height // 8 != 3 else "cga"
    return _in_cell(builtin_charset(name).glyphs, height, width)


def _in_cell(source: NDArray[np.bool_], height: int, width: int) -> NDArray[np.bool_]:
    """Letters grow only by steps that keep their strokes even, and stand amid the cell."""
    letters = source[:, 2:] if _TALL <= height < 16 else source
    tall = height - height % letters.shape[1]
    wide = width - width % 4  # upright strokes are two dots wide
    top, left = (height - tall) // 2, (width - wide) // 2
    glyphs = np.zeros((256, height, width), np.bool_)
    glyphs[:, top : top + tall, left : left + wide] = _stretched(letters, tall, wide)
    glyphs[_JOINING] = _stretched(source[_JOINING], height, width)
    return glyphs


def _stretched(glyphs: NDArray[np.bool_], height: int, width: int) -> NDArray[np.bool_]:
    for axis, size in (1, height), (2, width):
        if glyphs.shape[axis] != size:
            glyphs = glyphs.take((2 * np.arange(size) + 1) * glyphs.shape[axis] // (2 * size), axis)
    return glyphs
