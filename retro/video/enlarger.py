"""Draws dots that are at least a pixel wide and tall, at the cost of one look-up a pixel.

Such a pixel lies on at most two dots of a line. Their colours, its share of each and its place on
the mask are few enough to list, so all the work in linear light is done once, into a table for each
kind of row. Only a row that two lines share takes any arithmetic.
"""

from bisect import bisect_left

import numpy as np
from numpy.typing import NDArray

from retro.video.beam import Beam
from retro.video.layout import Axis, Layout, Rect
from retro.video.light import to_light, to_srgb
from retro.video.raster import MARGIN

_STEPS = 16  # from one dot to the next
_PAIRS = 16 * 16


class Enlarger:
    """Sharp-bilinear scaling: a dot is flat, and only the pixels on its edges are mixed."""

    def __init__(self, layout: Layout, colors: NDArray[np.uint8], beam: Beam) -> None:
        self._dot, share = _sample(layout.across, beam.edge_width, 0, _STEPS)
        stripes = beam.curves.shape[1]
        places, place = np.unique(
            share * stripes + np.arange(len(share)) % stripes, return_inverse=True
        )
        self._section = place * _PAIRS
        tables = list(_tabulate(colors, beam, places // stripes / _STEPS, places % stripes))
        self._tables: list[NDArray[np.uint32]] = [tables[kind] for kind in beam.rows.tolist()]

        line, share = _sample(layout.down, beam.edge_height, beam.drop, 256)
        self._lines: list[int] = line.tolist()
        (shared,) = share.nonzero()
        self._shared: list[int] = shared.tolist()
        lower = share[shared, None] / 256
        self._upper_gain = to_srgb(1 - lower).astype(np.uint16) + 1
        self._lower_gain = to_srgb(lower).astype(np.uint16) + 1

    def paint(self, dots: NDArray[np.uint8], area: Rect, out: NDArray[np.uint8]) -> None:
        """Draw an area of the picture into `out`, which has its size."""
        rows, columns = slice(area.y, area.y + area.height), slice(area.x, area.x + area.width)
        lines, dot = self._lines[rows], self._dot[columns]
        top, left = lines[0], int(dot[0])
        source = dots[top : lines[-1] + 2, left : dot[-1] + 2]
        pairs = source[:, :-1] * np.uint8(16) + source[:, 1:]
        entries = list(pairs.take(dot - left, axis=1) + self._section[columns])

        # Any mode but "raise" writes straight to the row, without a copy.
        words = out.view(np.uint32)[..., 0]
        for table, line, row in zip(self._tables[rows], lines, words, strict=True):
            table.take(entries[line - top], None, row, "wrap")

        which = slice(bisect_left(self._shared, rows.start), bisect_left(self._shared, rows.stop))
        if shared := self._shared[which]:
            lower = np.empty((len(shared), area.width), np.uint32)
            for y, row in zip(shared, lower, strict=True):
                self._tables[y].take(entries[self._lines[y] + 1 - top], None, row, "wrap")
            at = np.array(shared) - area.y
            gains = self._upper_gain[which], self._lower_gain[which]
            words[at] = _mix(words[at].view(np.uint8), lower.view(np.uint8), *gains).view(np.uint32)


def _sample(
    axis: Axis, edge: int, shift: float, steps: int
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """For each pixel: its dot in the raster, and how many `steps` it has faded into the next."""
    middle = np.arange(axis.pixels) + 0.5 - shift
    boundary = np.rint(middle / axis.scale)
    past = ((middle - boundary * axis.scale) / edge + 0.5).clip(0, 1)
    return np.divmod(np.rint((MARGIN + boundary - 1 + past) * steps).astype(np.intp), steps)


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


def _mix(
    upper: NDArray[np.uint8],
    lower: NDArray[np.uint8],
    upper_gain: NDArray[np.uint16],
    lower_gain: NDArray[np.uint16],
) -> NDArray[np.uint8]:
    """Mix rows without leaving sRGB: keep what they have in common, and dim the rest.

    Dimming is a product on either side of a power law, so this is the mix in linear light where
    the rows agree and where one is black. Between two other colours it is a little bright.
    """
    common = np.minimum(upper, lower)
    rest = (upper - common).astype(np.uint16)
    rest *= upper_gain
    other = (lower - common).astype(np.uint16)
    other *= lower_gain
    rest += other
    rest >>= 8
    common += rest.astype(np.uint8)
    return common
