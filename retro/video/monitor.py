"""The picture in a window: it remembers what it shows, and redoes only what has changed."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from retro.video.blitter import pixels
from retro.video.layout import Layout, Rect, fit, size_for
from retro.video.palettes import check_names, palette_rgb
from retro.video.screen import Screen

__all__ = ["MAX_SIDE", "Look", "Monitor", "Rect", "natural_size"]

MAX_SIDE = 8192


@dataclass(frozen=True)
class Look:
    """The player's choices about the picture."""

    crt: bool = False
    tube: str = "color"  # one of `palettes.TUBES`
    palette: str | None = None  # None, or another chip's palette, means the chip's default
    border: bool = True
    square_pixels: bool | None = None  # None leaves it to the character set

    def __post_init__(self) -> None:
        check_names(self.palette, self.tube)


_PLAIN = Look()


def natural_size(screen: Screen, scale: float, look: Look = _PLAIN) -> tuple[int, int]:
    """The window that the picture fills with `scale` rows to each of the machine's scan lines."""
    return size_for(screen, scale, look.border, _square(screen, look))


def _square(screen: Screen, look: Look) -> bool:
    return screen.charset.square_pixels if look.square_pixels is None else look.square_pixels


class Monitor:
    """Draws screens into `buffer`, whose bytes are blue, green, red and 255."""

    def __init__(self) -> None:
        self.buffer: NDArray[np.uint8] = np.zeros((0, 0, 4), np.uint8)
        self._layout: Layout | None = None
        self._shown: object = None

    def draw(self, screen: Screen, size: tuple[int, int], look: Look = _PLAIN) -> list[Rect]:
        """Bring `buffer` up to date, and return the areas of it that changed."""
        cells = [plane.tobytes() for plane in (screen.codes, screen.ink, screen.paper)]
        shown = (cells, screen.border, screen.cursor, screen.charset, screen.display, size, look)
        if shown == self._shown:
            return []
        self._shown = shown
        width, height = size
        if self.buffer.shape[:2] != (height, width):
            self.buffer = np.empty((height, width, 4), np.uint8)
        self.buffer[:] = (0, 0, 0, 255)
        across, down = self._layout = fit(screen, size, look.border, _square(screen, look))
        margins = (down.before, down.after), (across.before, across.after)
        dots = np.pad(pixels(screen), margins, constant_values=screen.border)
        for number, axis in enumerate((down, across)):
            dots = dots.take(np.arange(axis.pixels) * axis.dots // axis.pixels, number)
        x, y, wide, tall = self._layout.area
        colors = palette_rgb(screen.display.palette, look.palette, look.tube)
        self.buffer[y : y + tall, x : x + wide, 2::-1] = colors[dots]
        return [Rect(0, 0, width, height)]

    def rgb(self) -> NDArray[np.uint8]:
        """A copy of the picture, as (height, width, 3)."""
        return np.stack([self.buffer[..., channel] for channel in (2, 1, 0)], axis=-1)

    def cell_at(self, x: float, y: float) -> tuple[int, int] | None:
        """The row and column under a pixel, or None on the border and beyond."""
        return self._layout.cell_at(x, y) if self._layout else None
