"""The halo round bright dots, from light scattered in the tube's glass."""

from math import log2
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.video.crt.light import to_light
from retro.video.crt.raster import MARGIN
from retro.video.crt.scratch import Scratch
from retro.video.layout import Axis, Layout, Rect

_PEAK = 80  # the halo's sRGB value amid white; so near black, sRGB is close to linear
_RADIUS = 0.5  # in heights of a cell
_MOST_BITS = 3  # a blur wider than this would leave the raster's margin
_COARSE = 7  # pixels; the steps of a halo on lines this tall would show


class Halo(NamedTuple):
    """The glow over an area. Row `y` of the area shows `rows[row_of[y]]`."""

    rows: NDArray[np.uint8]  # (row, byte)
    row_of: NDArray[np.intp]
    rows_in_line: int


class Glow:
    """A blur of the dots' light, made on a grid of spots a few pixels across.

    It is too faint to tell on a lit dot, so a painter adds it by taking the greater of the two.
    """

    def __init__(self, layout: Layout, colors: NDArray[np.uint8], rows: Axis | None = None) -> None:
        """`rows` is the picture from top to bottom, if it is drawn lower than it is shown."""
        across, down = layout
        self._join = join = 2 if 2 * across.scale <= down.scale else 1  # narrow dots go in pairs
        self._split = split = spots_to_a_line(down)
        radius = down.cell * _RADIUS
        self._tall = _bits(radius)
        self._wide = _bits(radius * down.scale / (across.scale * join))
        self.reach = (2**self._tall, join * 2**self._wide)  # lines, dots

        light = np.zeros((256, 4))
        light[: len(colors), :3] = to_light(colors) * _PEAK
        if join == 2:
            light = (light[: len(colors), None] + light) / 2  # by two bytes read as one number
        self._light = np.rint(light * 2).astype(np.uint16).view(np.uint64).ravel()
        self._spot_rows = _spots(rows or down, split)
        self._spot_columns = _spots(across, split) // join

    def halo(self, dots: NDArray[np.uint8], area: Rect, scratch: Scratch | None = None) -> Halo:
        """The glow over an area of the picture. Of `scratch`, it keeps only "halo" in use."""
        join, split = self._join, self._split
        rows = self._spot_rows[area.y :][: area.height]
        columns = self._spot_columns[area.x :][: area.width]
        tall, wide = self._tall + split - 1, self._wide + split - 1
        top, bottom = int(rows[0]) - 2**tall + 1, int(rows[-1]) + 2**tall
        left, right = int(columns[0]) - 2**wide + 1, int(columns[-1]) + 2**wide
        source = dots.view(f"u{join}")
        if split == 1:
            source = source[top:bottom, left:right]
        else:
            source = source[np.arange(top, bottom) // split][:, np.arange(left, right) // split]

        scratch = scratch or Scratch()
        numbers = scratch("small", np.intp, *source.shape)
        numbers[:] = source
        both = scratch("large", np.uint64, 2, *source.shape)
        self._light.take(numbers, None, both[0], "wrap")
        # On the flat array every pass is one long run. What wraps round an edge is never read.
        light, spare = both.view(np.uint16).reshape(2, -1)
        light = _tent(light, spare, 4 * (right - left), tall)
        light >>= 2 * tall
        light = _tent(light, spare, 4, wide)
        light >>= 2 * wide + 1
        spots = scratch("small", np.uint32, rows[-1] - rows[0] + 1, right - left)
        spots.view(np.uint8).ravel()[: len(light)] = light
        stretched = scratch("halo", np.uint32, len(spots), area.width)
        spots.take(columns - columns[0], 1, stretched, "wrap")
        return Halo(stretched.view(np.uint8), rows - rows[0], split)


def spots_to_a_line(down: Axis) -> int:
    """How many rows of the halo there are to a line of dots."""
    return 2 if down.scale >= _COARSE else 1


def _spots(axis: Axis, split: int) -> NDArray[np.intp]:
    """The spot under each pixel, counted from the raster's corner with `split` to a dot."""
    spots = (np.arange(axis.pixels) + 0.5) * split / axis.scale
    return np.minimum(spots.astype(np.intp), axis.dots * split - 1) + MARGIN * split


def _bits(radius: float) -> int:
    """The power of two that is nearest to a radius."""
    return min(max(round(log2(radius)), 0), _MOST_BITS)


def _tent(
    light: NDArray[np.uint16], spare: NDArray[np.uint16], stride: int, bits: int
) -> NDArray[np.uint16]:
    """Two running sums of `2 ** bits` terms, each built up by doubling. They end up in `light`."""
    for step in 2 * [stride << bit for bit in range(bits)]:
        light, spare = np.add(light[:-step], light[step:], out=spare[: len(light) - step]), light
    return light
