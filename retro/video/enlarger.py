"""Draws dots that are at least a pixel wide and tall, at the cost of one look-up a pixel.

Such a pixel lies on at most two dots of a line. Their colours, its share of each and its place on
the mask are few enough to list, so all the work in linear light is done once, into a table for each
kind of row. Only a row that two lines share takes any arithmetic.

No index here is out of range: `take` is given the mode "wrap" because that is its fastest.
"""

import numpy as np
from numpy.typing import NDArray

from retro.video.beam import Beam
from retro.video.glow import Glow, Halo
from retro.video.layout import Axis, Layout, Rect
from retro.video.light import to_light, to_srgb
from retro.video.raster import MARGIN

_STEPS = 16  # from one dot to the next
_PAIRS = 16 * 16
_SHARES = 256  # from one line to the next
_GAINS = to_srgb(np.linspace(0, 1, _SHARES + 1)).astype(np.uint16) + 1  # in 256ths

_Entries = NDArray[np.intp]  # (line, column): where in a table each pixel is
_Rows = NDArray[np.uint8]  # (row, byte)


class Enlarger:
    """Sharp-bilinear scaling: a dot is flat, and only the pixels on its edges are mixed."""

    def __init__(
        self, layout: Layout, colors: NDArray[np.uint8], beam: Beam, glow: Glow | None
    ) -> None:
        self._glow = glow
        self._dots, share = _sample(layout.across, beam.edge_width, 0, _STEPS)
        stripes = beam.curves.shape[1]
        stripe = np.arange(len(share)) % stripes
        places, place = np.unique(share * stripes + stripe, return_inverse=True)
        self._sections = (place * _PAIRS).astype(np.uint16)
        self._tables = list(_tabulate(colors, beam, places // stripes / _STEPS, places % stripes))

        lines, shares = _sample(layout.down, beam.edge_height, beam.drop, _SHARES)
        self._lines: list[int] = lines.tolist()
        self._shares: list[int] = shares.tolist()
        self._kinds: list[int] = beam.rows.tolist()
        self._rows_in_line = int(layout.down.scale)
        self._period = _period(layout.down.scale, beam.rows)

    def paint(self, dots: NDArray[np.uint8], area: Rect, out: NDArray[np.uint8]) -> None:
        """Draw an area of the picture into `out`, which has its size."""
        rows, columns = range(area.y, area.y + area.height), slice(area.x, area.x + area.width)
        top, bottom = self._lines[rows[0]], self._lines[rows[-1]]
        across = self._dots[columns]
        pairs = dots[top : bottom + 2, across[0] : across[-1] + 2].astype(np.uint16, order="C")
        run = pairs.ravel()
        run[:-1] = run[:-1] * np.uint16(16) + run[1:]  # each dot with the one to its right
        pairs = pairs.take(across - across[0], axis=1, mode="wrap")
        pairs += self._sections[columns]
        entries = pairs.astype(np.intp)
        halo = self._glow.halo(dots, area) if self._glow else None
        paint = self._paint_in_step if self._period else self._paint_each_row
        paint(entries, halo, rows, out.reshape(area.height, -1))

    def _paint_in_step(self, entries: _Entries, halo: Halo | None, rows: range, out: _Rows) -> None:
        """The rows repeat from line to line, so make each kind for all lines at once."""
        step, top = self._period, self._lines[rows[0]]
        period = step * self._rows_in_line
        looked_up: dict[int, _Rows] = {}
        for y in rows[:period]:
            kind, share, first = self._kinds[y], self._shares[y], self._lines[y] - top
            if kind not in looked_up:
                looked_up[kind] = self._tables[kind].take(entries, mode="wrap").view(np.uint8)
            target = out[y - rows.start :: period]
            made = looked_up[kind][first::step][: len(target)]
            if share:
                lower = looked_up[kind][first + 1 :: step][: len(target)]
                made = _halve(made, lower) if 2 * share == _SHARES else _mix(made, lower, share)
            if halo is None:
                target[:] = made
            else:
                glow = halo.rows[halo.row_of[y - rows.start] :: step * halo.rows_in_line]
                np.maximum(made, glow[: len(target)], out=target)

    def _paint_each_row(
        self, entries: _Entries, halo: Halo | None, rows: range, out: _Rows
    ) -> None:
        top = self._lines[rows[0]]
        lines = [line - top for line in self._lines[rows.start : rows.stop]]
        tables = [self._tables[kind] for kind in self._kinds[rows.start : rows.stop]]
        shares = np.array(self._shares[rows.start : rows.stop])
        for table, line, row in zip(tables, lines, out.view(np.uint32), strict=True):
            table.take(entries[line], None, row, "wrap")
        (shared,) = shares.nonzero()
        lower = np.empty((len(shared), entries.shape[1]), np.uint32)
        for y, row in zip(shared.tolist(), lower, strict=True):
            tables[y].take(entries[lines[y] + 1], None, row, "wrap")
        out[shared] = _mix(out[shared], lower.view(np.uint8), shares[shared, None])
        if halo is not None:
            np.maximum(out, halo.rows[halo.row_of], out=out)


def _period(scale: float, kinds: NDArray[np.intp]) -> int:
    """After how many lines the rows repeat: 1 or 2 at a whole multiple, else 0 for never."""
    if scale % 1:
        return 0
    rows = int(scale)
    return 1 if np.array_equal(kinds[rows:], kinds[:-rows]) else 2  # the mask alternates


def _sample(
    axis: Axis, edge: float, shift: float, steps: int
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """For each pixel: its dot in the raster, and how many `steps` it has faded into the next."""
    middle = np.arange(axis.pixels) + 0.5 - shift
    boundary = np.rint(middle / axis.scale)
    past = _fade(middle - boundary * axis.scale, edge)
    return np.divmod(np.rint((MARGIN + boundary - 1 + past) * steps).astype(np.intp), steps)


def _fade(distance: NDArray[np.floating], edge: float) -> NDArray[np.floating]:
    """From 0 to 1 as `distance` crosses an edge that many pixels wide.

    It is a step seen through two box filters. One is a whole number of pixels wide, which gives
    every dot the same weight wherever it falls.
    """
    whole = max(edge // 2, 1)
    rest = edge - whole
    if rest < 0.01:
        return (distance / whole + 0.5).clip(0, 1)
    corners = np.array([0, whole, rest, edge])[:, None]
    ramps = ((distance + edge / 2).clip(0, edge) - corners).clip(0) ** 2
    fade: NDArray[np.floating] = (ramps[0] - ramps[1] - ramps[2] + ramps[3]) / (2 * whole * rest)
    return fade


def _tabulate(
    colors: NDArray[np.uint8], beam: Beam, shares: NDArray[np.floating], stripes: NDArray[np.intp]
) -> NDArray[np.uint32]:
    """Finished pixels, by kind of row and then by (place, left dot, right dot)."""
    light = to_light(colors)
    share = shares[:, None, None, None]
    mixed = to_srgb(light[:, None] * (1 - share) + light * share)
    entry = (stripes[:, None, None, None] * 3 + np.arange(3)) * 256 + mixed
    kinds = len(beam.curves)
    tables = np.full((kinds, *entry.shape[:3], 4), 255, np.uint8)
    for channel in range(3):
        tables[..., channel] = beam.curves.reshape(kinds, -1).take(entry[..., channel], axis=1)
    return tables.view(np.uint32).reshape(kinds, -1)


def _mix(upper: _Rows, lower: _Rows, share: int | NDArray[np.intp]) -> _Rows:
    """Mix rows without leaving sRGB: keep what they have in common, and dim the rest.

    Dimming is a product on either side of a power law, so this is the mix in linear light where
    the rows agree and where one is black. Between two other colours it is a little bright.
    """
    common = np.minimum(upper, lower)
    rest = (upper - common).astype(np.uint16)
    rest *= _GAINS[_SHARES - share]
    other = (lower - common).astype(np.uint16)
    other *= _GAINS[share]
    rest += other
    rest >>= 8
    common += rest.astype(np.uint8)
    return common


def _halve(upper: _Rows, lower: _Rows) -> _Rows:
    """`_mix` for equal shares, without leaving bytes: half the light is 3/4 of the value."""
    brighter, excess = np.maximum(upper, lower), np.minimum(upper, lower)
    np.subtract(brighter, excess, out=excess)
    excess //= 4
    brighter -= excess
    return brighter
