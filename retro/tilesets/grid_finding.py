"""Finds the grid of a sheet of tiles from its dots.

Within a tile, many a dot has the colour of the one beside it. Across the seam between two tiles,
few do. The thresholds were set on public sheets of tiles and of glyphs.
"""

from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.files.picture import Pixels
from retro.tilesets.grid import SIZES, Grid

_SIZES = range(8, SIZES[-1] + 1)  # smaller ones cannot be told from a tile's own pattern
_USUAL_SIZES = (8, 12, 16, 24, 32, 48, 64)
_SPACES = range(5)  # of a margin or a gap
_FEWEST_SEAMS = 3
_CLEAN, _LIKELY = 0.55, 0.75  # how much of the drawing a seam may cut through
_PLAIN = 0.98  # a few large sprites may reach across the gaps
_MOST_LINES = 1024  # that are looked at each way


class _Axis(NamedTuple):
    """The grid one way."""

    size: int
    margin: int
    gap: int

    @property
    def pitch(self) -> int:
        return self.size + self.gap


class _Profile:
    """A sheet's columns, or its rows."""

    def __init__(self, colors: NDArray[np.uint32], ground: int) -> None:
        colors = colors[:: -(-len(colors) // _MOST_LINES)]
        both_drawn = (colors[:, 1:] != ground) & (colors[:, :-1] != ground)
        alike = both_drawn & (colors[:, 1:] == colors[:, :-1])
        is_speckled = alike.sum() * 20 < both_drawn.sum()
        self._joins = np.pad((both_drawn if is_speckled else alike).sum(axis=0), (1, 0))
        usual = np.partition(colors, len(colors) // 2, axis=0)[len(colors) // 2]
        self._plainness = (colors == usual).mean(axis=0)  # 1 for one colour, as in a gap

    def count(self, axis: _Axis) -> int:
        return max(len(self._joins) - axis.margin + axis.gap, 0) // axis.pitch

    def fits(self, axis: _Axis) -> bool:
        """Whether the tiles fill the sheet, with nothing drawn between them."""
        left = len(self._joins) - axis.margin - self.count(axis) * axis.pitch + axis.gap
        if not self.count(axis) or left not in (0, axis.margin, axis.gap):
            return False
        inside = self._starts(axis)[:, None] + np.arange(axis.size)
        between = np.delete(self._plainness, inside)
        return not len(between) or bool(between.mean() >= _PLAIN)

    def cuts(self, axis: _Axis) -> float:
        """How much of the drawing the seams cut through: 0 for none, 1 as any line would."""
        if not self._joins.any():
            return 1
        starts = self._starts(axis)
        seams = (self._joins[starts[1:]] + self._joins[starts[:-1] + axis.size]) / 2
        # With half the right size, every other seam is a true one.
        worse = max((half.mean() for half in (seams[::2], seams[1::2]) if len(half)), default=0)
        return float(worse / self._joins.mean())

    def choices(self, margin: int, gap: int) -> dict[_Axis, float]:
        """The ways that fit, each with what it cuts."""
        axes = (_Axis(size, margin, gap) for size in _SIZES)
        return {axis: self.cuts(axis) for axis in axes if self.fits(axis)}

    def _starts(self, axis: _Axis) -> NDArray[np.intp]:
        return axis.margin + np.arange(self.count(axis)) * axis.pitch


def shown_grid(dots: Pixels) -> Grid | None:
    """The finest grid that cuts through no tile, if the dots leave little doubt of one."""
    return _shown(*_profiles(dots))


def better_grid(dots: Pixels, grid: Grid) -> Grid | None:
    """The grid that the sheet shows, if `grid` is not that."""
    profiles = _profiles(dots)
    shown = _shown(*profiles)
    if shown in (None, grid):
        return None
    # Tiles that join one another hide some of their seams, so a finer grid may be right too.
    is_likely = all(
        given.pitch < found.pitch and profile.fits(given) and profile.cuts(given) < _LIKELY
        for profile, given, found in zip(profiles, _axes(grid), _axes(shown or grid), strict=True)
        if given != found
    )
    return None if is_likely else shown


def _profiles(dots: Pixels) -> tuple[_Profile, _Profile]:
    colors = np.where(dots[..., 3] > 0, dots.view("<u4")[..., 0], 0)
    ground = 0
    if colors.all():  # nothing is see-through
        values, counts = np.unique(colors[::3, ::3], return_counts=True)
        ground = int(values[counts.argmax()])
    return _Profile(colors, ground), _Profile(colors.T, ground)


def _shown(across: _Profile, down: _Profile) -> Grid | None:
    found = []
    for margin, gap in product(_SPACES, repeat=2):
        xs, ys = across.choices(margin, gap), down.choices(margin, gap)
        for x, y in product(xs, ys):
            seams = across.count(x) - 1, down.count(y) - 1
            cuts = [each for each, count in zip((xs[x], ys[y]), seams, strict=True) if count]
            # Most tiles are square, so there the clearer way speaks for the other.
            is_square = x == y and cuts and min(cuts) < _CLEAN and max(cuts) < _LIKELY
            is_oblong = all(seams) and max(cuts) < _CLEAN and 0.5 <= x.size / y.size <= 2
            if (is_square or is_oblong) and sum(seams) >= _FEWEST_SEAMS:
                # The blank edges of sprites look like a gap, so the likelier size decides.
                is_odd = not (x.size in _USUAL_SIZES and y.size in _USUAL_SIZES)
                found.append(((x.pitch * y.pitch, is_odd, gap, sum(cuts)), x, y))
    return Grid(*zip(*min(found)[1:], strict=True)) if found else None


def _axes(grid: Grid) -> list[_Axis]:
    return [_Axis(*numbers) for numbers in zip(*grid, strict=True)]
