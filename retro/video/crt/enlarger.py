"""Draws dots that are at least a pixel wide and tall, at the cost of one look-up a pixel.

Such a pixel lies on at most two dots of a line. Their colours, its share of each and its place on
the mask are few enough to list, so all the work in linear light is done once, in a `PixelTable`.
Only a row that two lines share takes any arithmetic.

No index here is out of range: `take` is given the mode "wrap" because that is its fastest.
"""

import numpy as np
from numpy.typing import NDArray

from retro.video.crt.beam import Beam
from retro.video.crt.glow import Glow, Halo
from retro.video.crt.light import BLACK, to_srgb
from retro.video.crt.pixel_table import PixelTable, Places
from retro.video.crt.raster import MARGIN
from retro.video.crt.scratch import Scratch
from retro.video.layout import Axis, Layout, Rect

_STEPS = 16  # from one dot to the next
_BLEED_STEPS = 6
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
        self._scratch = Scratch()
        boundaries, past = _boundaries(layout.across, 0)
        shares = np.rint(_fade(past, beam.edge_width) * _STEPS) / _STEPS
        offsets = np.rint(past / layout.across.scale * _BLEED_STEPS) / _BLEED_STEPS
        stripes = np.arange(len(past)) % beam.curves.shape[1]
        columns = np.stack([shares, offsets * bool(beam.bleed) + 0.0, stripes], axis=1)
        places, place = np.unique(columns, axis=0, return_inverse=True)
        self._places = place.astype(np.uint32).ravel()
        self._table = PixelTable(
            colors, beam, Places(places[:, 0], places[:, 1], places[:, 2].astype(np.intp))
        )
        self._dots = boundaries - self._table.reach

        boundaries, past = _boundaries(layout.down, beam.drop)
        steps = 2 if beam.dark_joins else _SHARES  # in a gap, the nearest half is as good
        faded = np.rint(_fade(past, beam.edge_height) * steps).astype(np.intp) * (_SHARES // steps)
        self._lines, self._shares = np.divmod((boundaries - 1) * _SHARES + faded, _SHARES)
        self._kinds: list[int] = beam.rows.tolist()
        rows = int(layout.down.scale)
        in_step = rows == layout.down.scale and self._kinds[rows:] == self._kinds[:-rows]
        self._period = rows if in_step else 0

    def paint(self, dots: NDArray[np.uint8], area: Rect, out: NDArray[np.uint8]) -> None:
        """Draw an area of the picture into `out`, which has its size."""
        rows, columns = range(area.y, area.y + area.height), slice(area.x, area.x + area.width)
        top, bottom = self._lines[rows[0]], self._lines[rows[-1]]
        across = self._dots[columns]
        halo = self._glow.halo(dots, area, self._scratch) if self._glow else None
        dots = dots[top : bottom + 2, across[0] : across[-1] + 2 * self._table.reach]
        if self._period:
            self._paint_in_step(
                self._entries(dots, columns), halo, rows, out.reshape(len(rows), -1)
            )
        else:
            self._paint_each_row(dots, columns, halo, rows, out.reshape(len(rows), -1))

    def _entries(self, dots: NDArray[np.uint8], columns: slice) -> _Entries:
        across = self._dots[columns]
        starts = self._table.starts(dots, self._scratch)
        short = self._scratch("small", np.uint32, len(dots), len(across))
        starts.take(across - across[0], 1, short, "wrap")
        short += self._places[columns]
        entries = self._scratch("large", np.intp, *short.shape)
        entries[:] = short
        return entries

    def _paint_in_step(self, entries: _Entries, halo: Halo | None, rows: range, out: _Rows) -> None:
        """The rows repeat from line to line, so make each kind for all lines at once."""
        period, top = self._period, self._lines[rows[0]]
        looked_up = self._scratch("small", np.uint32, *entries.shape)
        lines, kind = looked_up.view(np.uint8), None
        for y in sorted(rows[:period], key=self._kinds.__getitem__):
            if kind != self._kinds[y]:
                kind = self._kinds[y]
                self._table.rows[kind].take(entries, None, looked_up, "wrap")
            target, first = out[y - rows.start :: period], self._lines[y] - top
            made = lines[first:][: len(target)]
            if share := self._shares[y]:
                made = self._mix(made, lines[first + 1 :][: len(target)], share)
            if halo is None:
                target[:] = made
            else:
                glow = halo.rows[halo.row_of[y - rows.start] :: halo.rows_in_line]
                np.maximum(made, glow[: len(target)], out=target)

    def _paint_each_row(
        self, dots: NDArray[np.uint8], columns: slice, halo: Halo | None, rows: range, out: _Rows
    ) -> None:
        """Text is full of lines that are black, or like the one above. Those need less work."""
        span = slice(rows.start, rows.stop)
        lines, shares = self._lines[span] - self._lines[rows[0]], self._shares[span]
        unlike_next = (dots[1:] != dots[:-1]).any(axis=1)
        distinct = dots[np.append(unlike_next, True)]
        entries = list(self._entries(distinct, columns))
        numbers = np.append(0, unlike_next.cumsum())[lines]  # of each row's line in `distinct`
        mixed = (shares > 0) & unlike_next[lines]
        lit = distinct.any(axis=1)[numbers]
        (shared,), (plain,) = mixed.nonzero(), (lit & ~mixed).nonzero()

        made = self._scratch("small", np.uint32, len(rows), out.shape[1] // 4)
        made[~(lit | mixed)] = BLACK
        tables, kinds, number = self._table.rows, self._kinds[span], numbers.tolist()
        for y in plain.tolist():
            tables[kinds[y]].take(entries[number[y]], None, made[y], "wrap")
        upper, lower = self._scratch("shared", np.uint32, 2, len(shared), made.shape[1])
        for y, upper_row, lower_row in zip(shared.tolist(), upper, lower, strict=True):
            tables[kinds[y]].take(entries[number[y]], None, upper_row, "wrap")
            tables[kinds[y]].take(entries[number[y] + 1], None, lower_row, "wrap")
        ready = made.view(np.uint8)
        ready[shared] = self._mix(upper.view(np.uint8), lower.view(np.uint8), shares[shared, None])
        if halo is None:
            out[:] = ready
        else:
            glow = self._scratch("large", np.uint8, *out.shape)
            np.maximum(ready, halo.rows.take(halo.row_of, 0, glow, "wrap"), out=out)

    def _mix(self, upper: _Rows, lower: _Rows, share: NDArray[np.intp]) -> _Rows:
        """Mix rows without leaving sRGB: keep what they have in common, and dim the rest.

        Dimming is a product on either side of a power law, so this is the mix in linear light
        where the rows agree and where one is black. Between two other colours it is a little
        bright.
        """
        mixed = self._scratch("mixed", np.uint8, *upper.shape)
        excess = self._scratch("excess", np.uint8, *upper.shape)
        if (share == _SHARES // 2).all():  # half the light is 3/4 of the value
            np.maximum(upper, lower, out=mixed)
            np.subtract(mixed, np.minimum(upper, lower, out=excess), out=excess)
            excess //= 4
            mixed -= excess
            return mixed
        np.minimum(upper, lower, out=mixed)
        rest, other = self._scratch("words", np.uint16, 2, *upper.shape)
        rest[:] = np.subtract(upper, mixed, out=excess)
        rest *= _GAINS[_SHARES - share]
        other[:] = np.subtract(lower, mixed, out=excess)
        other *= _GAINS[share]
        rest += other
        rest >>= 8
        excess[:] = rest
        mixed += excess
        return mixed


def _boundaries(axis: Axis, shift: float) -> tuple[NDArray[np.intp], NDArray[np.floating]]:
    """For each pixel: the raster's dot after the nearest boundary, and its pixels past that."""
    middle = np.arange(axis.pixels) + 0.5 - shift
    boundary = np.rint(middle / axis.scale)
    return MARGIN + boundary.astype(np.intp), middle - boundary * axis.scale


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
