"""Glyphs at another set's size, for filling its gaps."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from retro.fonts.font import REVERSED, Glyphs, plain_codes
from retro.video.builtin import builtin_charset
from retro.video.charset import Charset, Order
from retro.video.codepages import CODES, UNICODE

_TALL = 12  # from this height, the 8x16 set loses less than the 8x8 one
_SHADES = "░▒▓"


def our_glyphs(order: Order, height: int, width: int) -> Glyphs:
    """A built-in set at any size. No stroke is lost, and lines still join."""
    if order is Order.SCREEN_CODE:
        ours = builtin_charset("mindmaster").glyphs[:128]
    else:
        ours = builtin_charset("vga" if height >= _TALL else "cga").glyphs
    glyphs = fitted(ours, order, height, width)
    if order is Order.SCREEN_CODE and 4 <= min(height, width) < 8:
        # Shrunk, the pegs would be lopsided, so they are drawn afresh.
        down, across = max(height * 3 // 4, min(height - 1, 5)), width - 1
        y, x = (((2 * np.arange(side) + 1) / side - 1) ** 2 for side in (down, across))
        top = (height - down) // 2
        disc = np.pad(y[:, None] + x <= 1, ((top, height - down - top), (0, 1)))
        inside = np.all([np.roll(disc, step, axis) for step in (-1, 1) for axis in (0, 1)], axis=0)
        glyphs[[CODES[order]["●"], CODES[order]["○"]]] = disc, disc & ~inside
    return glyphs


@lru_cache(maxsize=8)  # drawing caches on a set's identity
def laid_over(font: Charset, original: Charset | None) -> Charset:
    """`font`, with the glyphs that its file lacks taken from `original` in place of ours.

    A font of another size that is mostly whole keeps ours, which suit its size better.
    """
    if original is None or original.order is not font.order or not font.filled:
        return font
    if (
        original.glyphs.shape != font.glyphs.shape
        and len(font.filled) < len(plain_codes(font.order)) / 2
    ):
        return font
    codes = sorted(font.filled)
    if font.order is Order.SCREEN_CODE:
        codes += [code + REVERSED for code in codes]
    glyphs = font.glyphs.copy()
    glyphs[codes] = fitted(original.glyphs, font.order, font.height, font.width)[codes]
    glyphs.flags.writeable = False
    return replace(font, glyphs=glyphs)


def fitted(glyphs: Glyphs, order: Order, height: int, width: int) -> Glyphs:
    if glyphs.shape[1:] == (height, width):
        return glyphs
    characters = UNICODE[order][: len(glyphs)]
    shades = np.array([character in _SHADES for character in characters])
    joining = np.array([_joins(character) for character in characters]) & ~shades
    alone = ~joining & ~shades
    result = np.zeros((len(glyphs), height, width), np.bool_)
    # A pattern is repeated, since stretching would give it stripes.
    result[shades] = np.tile(glyphs[shades], (1, 8, 8))[:, :height, :width]
    result[joining] = _with_width(_with_height(glyphs[joining], height), width)
    # Letters share their rows, to keep the base line, but each can spare different columns.
    result[alone] = [
        _with_width(glyph[None], width)[0] for glyph in _with_height(glyphs[alone], height)
    ]
    return result


def _joins(character: str) -> bool:
    """Whether it is a piece of a line or a block, which meets its neighbours."""
    return "\u2500" <= character <= "\u259f" or character >= "\U0001fb00"


def _with_width(glyphs: Glyphs, width: int) -> Glyphs:
    return _with_height(glyphs.swapaxes(1, 2), width).swapaxes(1, 2)


def _with_height(glyphs: Glyphs, height: int) -> Glyphs:
    """Repeat rows evenly, or merge the neighbours that are most alike, the same in each glyph."""
    rows = glyphs.shape[1]
    if height >= rows:
        return glyphs[:, ((np.arange(height) + 0.5) * rows / height).astype(int)]
    changes = (glyphs[:, 1:] != glyphs[:, :-1]).sum(axis=(0, 2)).tolist()
    starts = list(range(rows + 1))

    def cost(seam: int) -> tuple[int, float]:
        first, end = starts[seam - 1], starts[seam + 1]
        # Among equals, take from the half that has more rows left.
        upper = sum(start < rows / 2 for start in starts) * 2 >= len(starts)
        balance = (first < rows / 2) != upper
        return sum(changes[first : end - 1]) * (end - first), balance * rows + end - first

    while len(starts) > height + 1:
        del starts[min(range(1, len(starts) - 1), key=cost)]
    merged: Glyphs = np.logical_or.reduceat(glyphs, starts[:-1], axis=1)
    return merged
