"""Draws a screen's inset: a part of the picture that has more rows of text than the rest."""

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from retro.video.layout import Layout, Rect, overlap, text_area
from retro.video.picture_options import PictureOptions
from retro.video.screen import Inset

if TYPE_CHECKING:
    from retro.video.tiles.painter import TextMonitor


class InsetPainter:
    """Keeps the inset on top of a picture that is drawn in `window` as `drawn`."""

    def __init__(
        self, monitor: "TextMonitor", window: NDArray[np.uint8], drawn: Layout, look: PictureOptions
    ) -> None:
        self._monitor, self._window, self._drawn = monitor, window, drawn
        self._look = replace(look, border=False, square_pixels=False)

    def show(self, inset: Inset, redrawn: list[Rect]) -> list[Rect]:
        """Return what it has drawn, given the areas that were `redrawn` under it."""
        area = area_of(inset, self._drawn)
        rows, columns = inset.screen.codes.shape
        aspect = (area.width / columns) / (area.height / rows)
        screen = replace(inset.screen, display=inset.screen.display._replace(pixel_aspect=aspect))
        changed = self._monitor.draw(screen, (area.width, area.height), self._look)
        if not (changed or any(overlap(each, area) for each in redrawn)):
            return []
        x, y, width, height = area
        self._window[y : y + height, x : x + width] = self._monitor.buffer
        return [area]

    def cell_at(self, inset: Inset, layout: Layout, x: float, y: float) -> tuple[int, int] | None:
        """The inset's own row under a pixel of a picture shown as `layout`, with the column."""
        area = area_of(inset, layout)
        lines = self._monitor.buffer.shape[0]  # fewer than are shown, on a curved tube
        cell = self._monitor.cell_at(x - area.x, (y - area.y) * lines / area.height)
        return cell and (inset.row + cell[0], inset.column + cell[1])


def area_of(inset: Inset, layout: Layout) -> Rect:
    area = text_area(layout, inset.row, inset.column, inset.height, inset.screen.codes.shape[1])
    return area._replace(width=max(area.width, 1), height=max(area.height, 1))
