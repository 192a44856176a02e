"""Evidence from the dots themselves: where the letters are, and whether these are glyphs at all.

The thresholds here and in `orders` were set on real fonts and programs.
"""

import re
from functools import cache
from string import ascii_lowercase, ascii_uppercase, digits

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from retro.fonts.font import Glyphs, pack_glyphs
from retro.video.builtin import builtin_charset
from retro.video.charset import Order
from retro.video.codepages import CODES

CAPITALS, SMALL_LETTERS, DIGITS = ascii_uppercase, ascii_lowercase, digits

CLEAR = 0.45  # a likeness that leaves no doubt
LEGIBLE = 0.25  # a likeness that chance does not reach
FAINT = 0.17  # one that it seldom does

_GRID = 6
_SAMPLES = 2  # each way, in a square of the grid


def likeness(glyphs: Glyphs, start: int, text: str) -> float:
    """How well the glyphs from `start` on spell `text`: about 0.7 if they do, about 0 if not.

    Reversed letters count as well.
    """
    run = glyphs[start : start + len(text)]
    if len(run) < len(text):
        return 0.0
    return float(_agreement(_shapes(_squares(run)), text))


def resemblances(glyphs: Glyphs, text: str) -> NDArray[np.float64]:
    """How like each glyph (row) is to each character of `text` (column), from -1 to 1."""
    table: NDArray[np.float64] = _shapes(_squares(glyphs)) @ _our_shapes(text).T
    return table


def alphabet_starts(glyphs: Glyphs) -> list[int]:
    """Each place from which the glyphs clearly spell an alphabet, capital or small."""
    if len(glyphs) < len(CAPITALS):
        return []
    runs = sliding_window_view(_squares(glyphs), len(CAPITALS), axis=0).swapaxes(1, 2)
    shapes = _shapes(runs)
    best = np.maximum(*(_agreement(shapes, text) for text in (CAPITALS, SMALL_LETTERS)))
    return [int(start) for start in np.flatnonzero(best >= CLEAR)]


def smoothness(glyphs: Glyphs) -> float:
    """How much more a row is like the next than like any other: 0 for code, text and noise.

    Rows of one colour are left out, since programs and data files are full of them too.
    """
    mixed = glyphs.max(axis=2) & ~glyphs.min(axis=2)
    pairs = mixed[:, 1:] & mixed[:, :-1]
    if pairs.sum() < len(glyphs) // 4 + 1:
        return 0.0
    density = glyphs[mixed].mean(axis=0)
    by_chance = float((2 * density * (1 - density)).mean())
    seen = float((glyphs[:, 1:] != glyphs[:, :-1])[pairs].mean())
    return 1 - seen / by_chance if by_chance else 0.0


def repetition(glyphs: Glyphs) -> float:
    """The share of inked rows that are among the 32 commonest: high in art, low in code."""
    counts = np.sort(np.bincount(np.packbits(glyphs, axis=2).ravel(), minlength=256)[1:])
    return float(counts[-32:].sum() / max(counts.sum(), 1))


def has_margin(glyphs: Glyphs) -> bool:
    """Whether one row is blank in nearly every glyph, as the gap between lines of text is."""
    return bool(glyphs.any(axis=2).mean(axis=0).min() < 0.05)


def has_words(glyphs: Glyphs) -> bool:
    """Whether the rows, read as ASCII, hold names or prose."""
    runs = re.findall(rb"[a-z]{5,}", pack_glyphs(glyphs))
    return sum(len(set(run)) >= 5 for run in runs) >= 2


def is_barely_begun(glyphs: Glyphs) -> bool:
    """Whether a few glyphs are drawn and the rest are blank.

    A screen or a map repeats its bytes instead, and in code one row is unlike the next.
    """
    drawn = glyphs[glyphs.max(axis=(1, 2)) != glyphs.min(axis=(1, 2))]
    inked = drawn.max(axis=2)
    changes = (drawn[:, 1:] != drawn[:, :-1])[inked[:, 1:] & inked[:, :-1]]
    is_varied = variety(drawn) >= len(drawn) * 3 / 4
    return len(changes) > 0 and is_varied and bool(0 < changes.mean() < 1 / 3)


def variety(glyphs: Glyphs) -> int:
    """The number of different glyphs."""
    return len({glyph.tobytes() for glyph in glyphs})


def _agreement(shapes: NDArray[np.float64], text: str) -> NDArray[np.float64]:
    agreement: NDArray[np.float64] = abs((shapes * _our_shapes(text)).sum(axis=-1).mean(axis=-1))
    return agreement


@cache
def _our_shapes(text: str) -> NDArray[np.float64]:
    codes = [CODES[Order.CP437][character] for character in text]
    return _shapes(_squares(builtin_charset("cga").glyphs[codes]))


def _shapes(run: NDArray[np.float64]) -> NDArray[np.float64]:
    """A unit vector for each glyph, free of the style of its run."""
    shapes: NDArray[np.float64] = run - run.mean(axis=-1, keepdims=True)
    shapes -= shapes.mean(axis=-2, keepdims=True)
    shapes /= np.linalg.norm(shapes, axis=-1, keepdims=True).clip(1e-6)
    return shapes


def _squares(glyphs: Glyphs) -> NDArray[np.float64]:
    """The ink in each square of a grid laid over a glyph, whatever its size and place."""
    rows, columns = _across_ink(glyphs.max(axis=2)), _across_ink(glyphs.max(axis=1))
    each = np.arange(len(glyphs))[:, None, None]
    samples = glyphs[each, rows[:, :, None], columns[:, None, :]]
    squares = samples.reshape(-1, _GRID, _SAMPLES, _GRID, _SAMPLES).mean(axis=(2, 4))
    return np.reshape(squares, (len(glyphs), -1))


def _across_ink(inked: NDArray[np.bool_]) -> NDArray[np.intp]:
    """Evenly spaced places from each glyph's first inked line to its last."""
    first = inked.argmax(axis=1)
    end = inked.shape[1] - inked[:, ::-1].argmax(axis=1)
    steps = (np.arange(_GRID * _SAMPLES) + 0.5) / (_GRID * _SAMPLES)
    places: NDArray[np.intp] = (first[:, None] + (end - first)[:, None] * steps).astype(np.intp)
    return places
