"""The halo round bright dots, from light scattered in the tube's glass."""

from itertools import pairwise
from math import log2

import numpy as np
from numpy.typing import NDArray

from retro.video.layout import Layout, Rect
from retro.video.light import to_light
from retro.video.raster import MARGIN

_PEAK = 80  # the halo's sRGB value amid white; so near black, sRGB is close to linear
_RADIUS = 0.5  # in heights of a cell


class Glow:
    """A blur of the dots' light. It is faint enough to show only where the picture is darker."""

    def __init__(self, layout: Layout, colors: NDArray[np.uint8]) -> None:
        across, down = layout
        light = np.zeros((16, 4), np.uint16)
        light[:, :3] = np.rint(to_light(colors) * _PEAK * 2)
        self._light = light.view(np.uint64).ravel()
        radius = down.cell * _RADIUS
        self._line_bits = _bits(radius)
        self._dot_bits = _bits(radius * down.scale / across.scale)
        self.reach = (2**self._line_bits - 1, 2**self._dot_bits - 1)  # lines, dots
        self._line = ((np.arange(down.pixels) + 0.5) / down.scale).clip(0, down.dots - 1)
        self._line = self._line.astype(np.intp) + MARGIN
        self._dot = ((np.arange(across.pixels) + 0.5) / across.scale).clip(0, across.dots - 1)
        self._dot = self._dot.astype(np.intp) + MARGIN

    def paint(self, dots: NDArray[np.uint8], area: Rect, out: NDArray[np.uint8]) -> None:
        """Add the halo to `out`, which holds this area of the picture."""
        line, dot = self._line[area.y :][: area.height], self._dot[area.x :][: area.width]
        top, left = int(line[0]), int(dot[0])
        lines, across = self.reach
        source = dots[top - lines : line[-1] + lines + 1, left - across : dot[-1] + across + 1]
        height, width = source.shape

        # On the flat array every pass is one long run; what wraps round an edge is cut off below.
        light = self._light.take(source, mode="wrap").view(np.uint16).ravel()
        light = _blur(light, 4 * width, self._line_bits)
        light = _blur(light, 4, self._dot_bits)
        halo = np.empty((height - 2 * lines, width), np.uint32)
        halo.view(np.uint8).ravel()[: len(light)] = light >> 1

        halo_rows = halo.take(dot - left, axis=1).view(np.uint8)
        starts = line.searchsorted(np.arange(top, top + len(halo) + 1)).tolist()
        flat = out.reshape(area.height, -1)
        for row, (start, end) in zip(halo_rows, pairwise(starts), strict=True):
            band = flat[start:end]
            np.maximum(band, row, out=band)


def _bits(radius: float) -> int:
    """The power of two nearest to a radius, within the raster's margin and 16-bit sums."""
    return min(max(round(log2(radius)), 0), 4)


def _blur(light: NDArray[np.uint16], stride: int, bits: int) -> NDArray[np.uint16]:
    """A tent filter, as two running sums of `2 ** bits` terms, each made by doubling."""
    for step in 2 * [stride << bit for bit in range(bits)]:
        light = light[:-step] + light[step:]
    return light >> 2 * bits
