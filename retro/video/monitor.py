"""The picture in a window: it remembers what it shows, and redoes only what has changed."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from retro.video.crt.beam import flat_beam, tube_beam
from retro.video.crt.curve import Curve
from retro.video.crt.enlarger import Enlarger
from retro.video.crt.glow import Glow, spots_to_a_line
from retro.video.crt.light import BLACK
from retro.video.crt.raster import Patch, Raster
from retro.video.crt.reducer import Reducer
from retro.video.crt.tubes import tube_for
from retro.video.inset import InsetPainter, area_of
from retro.video.layout import Layout, Rect, fit, overlap, size_for
from retro.video.palettes import palette_rgb
from retro.video.picture_options import PictureOptions
from retro.video.redraws import Redraw, Redraws
from retro.video.screen import Display, Screen

__all__ = ["MAX_SIDE", "Monitor", "Rect", "layout_of", "natural_size"]

MAX_SIDE = 8192

_STRIP_ENTRIES = 160_000  # pixels by lines drawn at a time, so that the work stays in the cache
_WINDOWS_KEPT = 2  # the memory for changes that recur
_RGB_PIXELS = 64_000  # converted at a time, for the same reason


_PLAIN = PictureOptions()


def natural_size(screen: Screen, scale: float, look: PictureOptions = _PLAIN) -> tuple[int, int]:
    """The window that the picture fills with `scale` rows to each of the machine's scan lines."""
    return size_for(screen, scale, look.border, _square(screen, look))


def layout_of(screen: Screen, size: tuple[int, int], look: PictureOptions = _PLAIN) -> Layout:
    """Where the flat picture lies in a window of that size."""
    return fit(screen, size, look.border, _square(screen, look))


def _square(screen: Screen, look: PictureOptions) -> bool:
    return screen.charset.square_pixels if look.square_pixels is None else look.square_pixels


class Monitor:
    """Draws screens into `buffer`: (height, width, 4) bytes of blue, green, red and 255.

    That is a window surface's own order. The array stays the same until the size changes.
    """

    def __init__(self) -> None:
        self.buffer: NDArray[np.uint8] = np.zeros((0, 0, 4), np.uint8)
        self._painter: _Picture | _Tiles | _WithInset | None = None
        self._curve: Curve | None = None
        self._flat = self.buffer  # the picture before it is bent
        self._shown: object = None
        self._setup: object = None

    def draw(
        self, screen: Screen, size: tuple[int, int], look: PictureOptions = _PLAIN
    ) -> list[Rect]:
        """Bring `buffer` up to date, and return the areas of it that were redrawn."""
        width, height = size
        if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
            raise ValueError(f"a picture is 1 to {MAX_SIDE} pixels a side, not {width} x {height}")
        grid = (screen.codes.shape, screen.charset.glyphs.shape, screen.cell, _square(screen, look))
        inset = screen.inset
        setup = (width, height, look, screen.display, grid, not screen.tiles, inset and inset[:3])
        shown = (setup, _contents(screen), inset and _contents(inset.screen))
        if shown == self._shown:
            return []
        if self._painter and setup == self._setup:
            areas = [self._bent(area) for area in self._painter.show(screen)]
        else:
            self._painter = self._set_up(screen, (width, height), look)
            self._painter.show(screen)
            areas = [Rect(0, 0, width, height)]
            self._bent(areas[0])
        self._setup, self._shown = setup, shown
        return areas

    def rgb(self) -> NDArray[np.uint8]:
        """A copy of the picture, as (height, width, 3)."""
        # Copying bytes one by one is slow. So each pixel is written as a big-endian word, whose
        # spare first byte falls on the blue of the pixel before, and is given that same value.
        pixels = self.buffer.view("<u4").ravel()
        packed = np.empty(3 * len(pixels) + 1, np.uint8)
        words = np.ndarray(len(pixels), ">u4", packed, strides=(3,))
        word, blue = np.zeros((2, _RGB_PIXELS), np.uint32)
        for start in range(0, len(pixels), _RGB_PIXELS):
            part = pixels[start : start + _RGB_PIXELS]
            count = len(part)
            np.left_shift(part[:-1], 24, out=blue[1:count])
            blue[:1] = pixels[start - 1] << 24
            np.bitwise_and(part, 0xFFFFFF, out=word[:count])
            word |= blue
            words[start : start + count] = word[:count]
        return packed[1:].reshape(*self.buffer.shape[:2], 3)

    def cell_at(self, x: float, y: float) -> tuple[int, int] | None:
        """The row and column under a pixel, or None on the border and beyond."""
        if self._curve:
            x, y = self._curve.flat_point(x, y)
        return self._painter.cell_at(x, y) if self._painter else None

    def _set_up(
        self, screen: Screen, size: tuple[int, int], look: PictureOptions
    ) -> "_Picture | _Tiles | _WithInset":
        if self.buffer.shape[:2] != size[::-1]:
            self.buffer = np.empty((*size[::-1], 4), np.uint8)
        self.buffer.view(np.uint32).fill(BLACK)
        layout = layout_of(screen, size, look)
        self._flat, self._curve = self.buffer, None
        drawn = layout
        if look.crt and look.curved:
            if screen.tiles:  # they span the window
                area = drawn_area = Rect(0, 0, *size)
            else:  # without scanlines, a line's rows are all alike
                rows = min(layout.down.scale, spots_to_a_line(layout.down))
                drawn = layout._replace(down=layout.down._replace(scale=rows, offset=0))
                area, drawn_area = layout.area, drawn.area
            tube, strength = tube_for(screen.display.palette, look.tube), look.strength / 100
            overscan = look.border and not screen.tiles
            self._curve = Curve(size, area, drawn_area, layout, tube, strength, overscan=overscan)
            self._flat = self.buffer[: drawn_area.height].copy()
            look = replace(look, curved=False, strength=0)
        painter = (
            _Tiles(self._flat, layout, look)
            if screen.tiles
            else _Picture(self._flat, layout, drawn, screen.display, look)
        )
        if screen.inset:
            return _WithInset(painter, InsetPainter(Monitor(), self._flat, drawn, look), layout)
        return painter

    def _bent(self, area: Rect) -> Rect:
        return self._curve.bend(self._flat, area, self.buffer) if self._curve else area


def _contents(screen: Screen) -> Hashable:
    """What the picture depends on, but for an inset."""
    cells = (screen.codes.tobytes(), screen.ink.tobytes(), screen.paper.tobytes())
    extras = tuple((x[0].tobytes(), x[1:]) for x in (screen.fonts, screen.multicolor) if x)
    return cells, screen.border, screen.cursor, screen.charset, extras, _tiles(screen)


def _tiles(screen: Screen) -> object:
    """What the tiles' picture depends on. Each composing makes a new view, so not that itself."""
    view = screen.tiles
    return view and (view.tiles, view.map, view.zoom, view.origin, tuple(view.panels))


class _Tiles:
    """A picture whose map is sprites."""

    def __init__(self, window: NDArray[np.uint8], layout: Layout, look: PictureOptions) -> None:
        from retro.video.tiles.painter import TilePainter

        painter = TilePainter(Monitor())
        self.show = partial(painter.draw, layout=layout, out=window, look=look)
        self.cell_at = painter.cell_at


class _WithInset:
    """A picture with an inset over it."""

    def __init__(self, picture: "_Picture | _Tiles", painter: InsetPainter, layout: Layout) -> None:
        self._picture, self._painter, self._layout = picture, painter, layout

    def show(self, screen: Screen) -> list[Rect]:
        assert screen.inset
        self._inset = screen.inset
        areas = self._picture.show(replace(screen, inset=None))
        return areas + self._painter.show(self._inset, areas)

    def cell_at(self, x: float, y: float) -> tuple[int, int] | None:
        if overlap(area_of(self._inset, self._layout), Rect(int(x), int(y), 1, 1)):
            return self._painter.cell_at(self._inset, self._layout, x, y)
        return self._picture.cell_at(x, y)


class _Picture:
    """All that is worked out once for a look. It is shown as `layout`, and drawn as `drawn`."""

    def __init__(
        self,
        window: NDArray[np.uint8],
        layout: Layout,
        drawn: Layout,
        display: Display,
        look: PictureOptions,
    ) -> None:
        self._layout, self.cell_at = drawn, layout.cell_at
        self._window = window
        self._pixels = self._part(drawn.area)
        chips = filter(None, (display.palette, display.guest))
        palettes = [palette_rgb(chip, look.palette, look.tube, look.bright_blue) for chip in chips]
        colors = np.concatenate(palettes)[:, ::-1]
        self._raster = Raster(drawn, len(colors))
        beam, glow = flat_beam(drawn), None
        if look.crt:
            tube = tube_for(display.palette, look.tube)
            if display.guest:  # the bleeding of colour is tabulated for sixteen
                tube = tube._replace(bleed=0.0)
            beam = tube_beam(layout, bool(tube.triads), look.strength / 100, tube)
            if drawn != layout:
                beam = beam._replace(rows=beam.rows[: drawn.down.pixels], edge_height=1)
            glow = Glow(layout, colors, drawn.down)
        scaler = Enlarger if min(layout.across.scale, layout.down.scale) >= 1 else Reducer
        self._scaler = scaler(drawn, colors, beam, glow)
        self._reach = (glow.reach[0], glow.reach[1] + bool(beam.bleed)) if glow else (0, 0)
        self._shown: Hashable = None
        self._redraws = Redraws(room=_WINDOWS_KEPT * window.nbytes)

    def show(self, screen: Screen) -> list[Rect]:
        before, self._shown = self._shown, _contents(screen)
        change = (before, self._shown)
        if kept := self._redraws.find(change):
            return kept.repeat()
        patches = self._raster.update(screen)
        areas = [self._paint(patch) for patch in patches]
        if self._redraws.has_met(change):
            parts = [*map(self._raster.part, patches), *map(self._part, areas)]
            self._redraws.keep(change, Redraw.of(areas, parts))
        return areas

    def _part(self, area: Rect) -> NDArray[np.uint8]:
        return self._window[area.y : area.y + area.height, area.x : area.x + area.width]

    def _paint(self, patch: Patch) -> Rect:
        across, down = self._layout
        lines, dots = self._reach
        top, bottom = down.pixels_near(patch.top - lines, patch.bottom + lines)
        left, right = across.pixels_near(patch.left - dots, patch.right + dots)
        width = right - left
        lines_in_strip = _STRIP_ENTRIES / width * min(across.scale, 1)
        strip = max(1, int(lines_in_strip * down.scale))
        for y in range(top, bottom, strip):
            area = Rect(left, y, width, min(strip, bottom - y))
            out = self._pixels[y : y + area.height, left:right]
            self._scaler.paint(self._raster.dots, area, out)
        return Rect(across.offset + left, down.offset + top, width, bottom - top)
