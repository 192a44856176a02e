"""The picture in a window: it remembers what it shows, and redoes only what has changed."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from retro.video.beam import flat_beam, tube_beam
from retro.video.enlarger import Enlarger
from retro.video.glow import Glow
from retro.video.layout import Layout, Rect, fit, size_for
from retro.video.palettes import check_names, palette_rgb
from retro.video.raster import Raster
from retro.video.reducer import Reducer
from retro.video.screen import Screen
from retro.video.tubes import tube_for

__all__ = ["MAX_SIDE", "STRENGTHS", "Look", "Monitor", "Rect", "layout_of", "natural_size"]

MAX_SIDE = 8192
STRENGTHS = (25, 50, 75, 100, 125, 150)

_BLACK = np.array([0, 0, 0, 255], np.uint8).view(np.uint32)[0]
_STRIP_PIXELS = 400_000  # drawn at a time, so that the work stays in the processor's cache


@dataclass(frozen=True)
class Look:
    """The player's choices about the picture."""

    crt: bool = False
    tube: str = "color"  # one of `tubes.TUBES`
    palette: str | None = None  # None, or another chip's palette, means the chip's default
    border: bool = True
    square_pixels: bool | None = None  # None leaves it to the character set
    strength: int = 100  # of the CRT's scanlines, mask and glow, in per cent
    curved: bool = False  # whether the CRT has a curved, faintly lit face with round corners
    bright_blue: bool = False  # whether the CGA's dark blue is brightened

    def __post_init__(self) -> None:
        check_names(self.palette, self.tube)
        if not 0 <= self.strength <= STRENGTHS[-1]:
            raise ValueError(f"a strength is 0 to {STRENGTHS[-1]} per cent, not {self.strength}")


_PLAIN = Look()


def natural_size(screen: Screen, scale: float, look: Look = _PLAIN) -> tuple[int, int]:
    """The window that the picture fills with `scale` rows to each of the machine's scan lines."""
    return size_for(screen, scale, look.border, _square(screen, look))


def layout_of(screen: Screen, size: tuple[int, int], look: Look = _PLAIN) -> Layout:
    """Where the flat picture lies in a window of that size."""
    return fit(screen, size, look.border, _square(screen, look))


def _square(screen: Screen, look: Look) -> bool:
    return screen.charset.square_pixels if look.square_pixels is None else look.square_pixels


class Monitor:
    """Draws screens into `buffer`: (height, width, 4) bytes of blue, green, red and 255.

    That is a window surface's own order. The array stays the same until the size changes.
    """

    def __init__(self) -> None:
        self.buffer: NDArray[np.uint8] = np.zeros((0, 0, 4), np.uint8)
        self._picture: _Picture | None = None
        self._shown: object = None
        self._setup: object = None

    def draw(self, screen: Screen, size: tuple[int, int], look: Look = _PLAIN) -> list[Rect]:
        """Bring `buffer` up to date, and return the areas of it that were redrawn."""
        width, height = size
        if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
            raise ValueError(f"a picture is 1 to {MAX_SIDE} pixels a side, not {width} x {height}")
        square = _square(screen, look)
        glyph = (screen.charset.glyphs.shape, screen.cell)
        setup = (width, height, look, square, screen.display, screen.codes.shape, glyph)
        cells = (screen.codes.tobytes(), screen.ink.tobytes(), screen.paper.tobytes())
        extras = [(x[0].tobytes(), x[1:]) for x in (screen.fonts, screen.multicolor) if x]
        shown = (setup, cells, screen.border, screen.cursor, screen.charset, extras)
        if shown == self._shown:
            return []
        if self._picture and setup == self._setup:
            areas = self._picture.show(screen)
        else:
            if self.buffer.shape[:2] != (height, width):
                self.buffer = np.empty((height, width, 4), np.uint8)
            self.buffer.view(np.uint32).fill(_BLACK)
            colors = palette_rgb(screen.display.palette, look.palette, look.tube, look.bright_blue)[
                :, ::-1
            ]
            layout = fit(screen, size, look.border, square)
            self._picture = _Picture(self.buffer, layout, colors, look)
            self._picture.show(screen)
            areas = [Rect(0, 0, width, height)]
        self._setup, self._shown = setup, shown
        return areas

    def rgb(self) -> NDArray[np.uint8]:
        """A copy of the picture, as (height, width, 3)."""
        return np.stack([self.buffer[..., channel] for channel in (2, 1, 0)], axis=-1)

    def cell_at(self, x: float, y: float) -> tuple[int, int] | None:
        """The row and column under a pixel, or None on the border and beyond."""
        return self._picture.layout.cell_at(x, y) if self._picture else None


class _Picture:
    """All that is worked out once for a layout and a look."""

    def __init__(
        self, window: NDArray[np.uint8], layout: Layout, colors: NDArray[np.uint8], look: Look
    ) -> None:
        self.layout = layout
        x, y, width, height = layout.area
        self._pixels = window[y : y + height, x : x + width]
        self._raster = Raster(layout)
        beam = (
            tube_beam(layout, bool(tube_for("cga", look.tube).triads))
            if look.crt
            else flat_beam(layout)
        )
        scaler = Enlarger if min(layout.across.scale, layout.down.scale) >= 1 else Reducer
        glow = Glow(layout, colors) if look.crt else None
        self._scaler = scaler(layout, colors, beam, glow)
        self._reach = glow.reach if glow else (0, 0)

    def show(self, screen: Screen) -> list[Rect]:
        across, down = self.layout
        lines, dots = self._reach
        areas = []
        for patch in self._raster.update(screen):
            top, bottom = down.pixels_near(patch.top - lines, patch.bottom + lines)
            left, right = across.pixels_near(patch.left - dots, patch.right + dots)
            width = right - left
            strip = max(1, int(_STRIP_PIXELS / width * min(down.scale, 1) * min(across.scale, 1)))
            for y in range(top, bottom, strip):
                area = Rect(left, y, width, min(strip, bottom - y))
                out = self._pixels[y : y + area.height, left:right]
                self._scaler.paint(self._raster.dots, area, out)
            areas.append(Rect(across.offset + left, down.offset + top, width, bottom - top))
        return areas
