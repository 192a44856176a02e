"""The dots on display, border included, and the parts of them that a new screen changes."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from retro.video.blitter import pixels
from retro.video.layout import Layout
from retro.video.screen import Screen

MARGIN = 16
"""Dots kept on every side of the border, so that no filter has to mind an edge."""

# Changes this close, in cells, are cheaper to redraw together than apart.
_NEAR_ROWS = 1
_NEAR_COLUMNS = 16


class Patch(NamedTuple):
    """Lines `top` up to `bottom`, and dots `left` up to `right`, from the border's corner."""

    top: int
    bottom: int
    left: int
    right: int


class Raster:
    """Palette numbers for one layout. `dots[MARGIN, MARGIN]` is the corner of the border.

    It starts as all 0, which is black in every palette, as a cleared window is.
    """

    def __init__(self, layout: Layout, colors: int = 16) -> None:
        self._last_color = colors - 1
        across, down = self._layout = layout
        width = across.dots + across.dots % 2  # the glow reads dots in pairs
        shape = (down.dots + 2 * MARGIN, width + 2 * MARGIN)
        self.dots: NDArray[np.uint8] = np.zeros(shape, np.uint8)
        page = self.dots[MARGIN + down.before :, MARGIN + across.before :]
        self._page = page[: down.cells * down.cell, : across.cells * across.cell]
        self._bordered = self._page.shape != (down.dots, across.dots)

    def part(self, patch: Patch) -> NDArray[np.uint8]:
        """Its dots, with the margin round them."""
        top, bottom, left, right = patch
        return self.dots[top : bottom + 2 * MARGIN, left : right + 2 * MARGIN + 1]

    def update(self, screen: Screen) -> list[Patch]:
        """Take on a screen. Comparing dots, not cells, also finds the cursor and a new font."""
        across, down = self._layout
        page = pixels(screen)
        page &= self._last_color
        border = screen.border & self._last_color if self._bordered else 0
        if border != self.dots[0, 0]:
            self.dots[:] = border
            self._page[:] = page
            return [Patch(0, down.dots, 0, across.dots)]
        changed = page != self._page
        self._page[:] = page
        return [
            Patch(top + down.before, end + down.before, left + across.before, right + across.before)
            for top, end in _runs(changed.any(axis=1), _NEAR_ROWS * down.cell)
            for left, right in _runs(changed[top:end].any(axis=0), _NEAR_COLUMNS * across.cell)
        ]


def _runs(flags: ArrayLike, gap: int) -> list[tuple[int, int]]:
    """The start and end of each stretch of set flags, bridging gaps up to `gap` long."""
    places = np.flatnonzero(flags)
    if not len(places):
        return []
    (breaks,) = (places[1:] - places[:-1] > gap).nonzero()
    starts = [int(places[0]), *places[breaks + 1].tolist()]
    lasts = [*places[breaks].tolist(), int(places[-1])]
    return [(start, last + 1) for start, last in zip(starts, lasts, strict=True)]
