"""Draws dots that are smaller than a pixel, as in a tiny window or with a very large font."""

from math import ceil

import numpy as np
from numpy.typing import NDArray

from retro.video.crt.beam import Beam
from retro.video.crt.glow import Glow
from retro.video.crt.light import to_light, to_srgb
from retro.video.crt.raster import MARGIN
from retro.video.layout import Axis, Layout, Rect


class Reducer:
    """Each pixel is the mean light of the area it covers, so no stroke drops out."""

    def __init__(
        self, layout: Layout, colors: NDArray[np.uint8], beam: Beam, glow: Glow | None
    ) -> None:
        self._glow = glow
        self._light = to_light(colors)
        self._beam = beam
        self._dots, self._dot_weights = _coverage(layout.across)
        self._lines, self._line_weights = _coverage(layout.down)

    def paint(self, dots: NDArray[np.uint8], area: Rect, out: NDArray[np.uint8]) -> None:
        """Draw an area of the picture into `out`, which has its size."""
        rows, columns = slice(area.y, area.y + area.height), slice(area.x, area.x + area.width)
        lines, across = self._lines[:, rows], self._dots[:, columns]
        left = across.min()
        source = dots[:, left : across.max() + 1]

        short = np.zeros((area.height, source.shape[1], 3), np.float32)
        for line, weight in zip(lines, self._line_weights[:, rows], strict=True):
            short += self._light.take(source[line], axis=0) * weight[:, None, None]
        light = np.zeros((area.height, area.width, 3), np.float32)
        for dot, weight in zip(across - left, self._dot_weights[:, columns], strict=True):
            light += short.take(dot, axis=1) * weight[:, None]

        curves = self._beam.curves
        stripe = np.arange(columns.start, columns.stop)[:, None] % curves.shape[1]
        kind = self._beam.rows[rows, None, None]
        out[..., :3] = curves[kind, stripe, np.arange(3), to_srgb(light)]
        if self._glow:
            halo = self._glow.halo(dots, area)
            np.maximum(out, halo.rows[halo.row_of].reshape(out.shape), out=out)


def _coverage(axis: Axis) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
    """The dots of the raster under each pixel and the share of it they cover, as (dot, pixel)."""
    edges = np.minimum(np.arange(axis.pixels + 1) / axis.scale, axis.dots)
    start, end = edges[:-1], edges[1:]
    dots = start.astype(np.intp) + np.arange(min(ceil(1 / axis.scale) + 1, axis.dots))[:, None]
    covered = (np.minimum(dots + 1, end) - np.maximum(dots, start)).clip(0)
    return np.minimum(dots, axis.dots - 1) + MARGIN, (covered / (end - start)).astype(np.float32)
