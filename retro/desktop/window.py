"""The window itself: a monitor's picture on the screen, in physical pixels."""

import contextlib
import io
import math
import os
import sys

import numpy as np
import pygame
from numpy.typing import NDArray

from retro.desktop import sdl
from retro.desktop.displays import display_at, opens_at_frame
from retro.desktop.input import layouts
from retro.errors import RetroError
from retro.video.monitor import MAX_SIDE, Monitor, natural_size
from retro.video.picture_options import PictureOptions
from retro.video.screen import Screen

SMALLEST = (320, 240)
NO_DISPLAY = "there is no display to open a window on; add --terminal to play in this terminal"
# SDL falls back on these when it finds no screen; they count only if asked for by name.
BLIND_DRIVERS = ("dummy", "offscreen", "evdev")


def connect() -> None:
    """Reach the display, or raise `RetroError`."""
    if sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & os.environ.keys():
        # There can be no Wayland, and its library prints a complaint if it is asked.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
    layouts.bypass_input_methods()
    try:
        sdl.start_video()
    except pygame.error:
        raise RetroError(NO_DISPLAY) from None
    driver = pygame.display.get_driver()
    if driver in BLIND_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", ""):
        pygame.display.quit()
        raise RetroError(NO_DISPLAY)
    pygame.event.set_blocked(pygame.DROPTEXT)  # unused, and pygame fails on one that is not UTF-8
    if driver == "x11":
        # Shared memory takes a finished picture as fast as OpenGL, without loading a driver.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def show_message(title: str, text: str) -> None:
    """Show a fault in the system's message box, if there is a display for one, and wait."""
    with contextlib.suppress(pygame.error):
        pygame.display.message_box(title, text.encode(errors="replace").decode(), "error")


class Window:
    """A resizable window that repaints only when its picture changes."""

    def __init__(
        self, area: pygame.Rect, title: str, *, fullscreen: bool, maximized: bool = False
    ) -> None:
        try:
            self._window = pygame.Window(
                title,
                area.size,
                area.topleft,
                resizable=True,
                maximized=maximized,
                allow_high_dpi=True,
            )
        except pygame.error as error:
            raise RetroError(f"the window could not be opened: {error}") from None
        self.maximized = maximized  # kept up to date by whoever reads the events
        self._fullscreen = False
        self._fitting_width = False
        self._window.minimum_size = SMALLEST
        self._monitor = Monitor()
        self._wrapped: object = None
        self._picture = pygame.Surface((1, 1))
        self._stale = True
        if fullscreen:
            self.set_fullscreen(True)
        pygame.key.start_text_input()

    @property
    def size(self) -> tuple[int, int]:
        """In the desktop's points, of which a HiDPI screen has fewer than pixels."""
        width, height = self._window.size
        return int(width), int(height)

    @property
    def area(self) -> pygame.Rect:
        """What a new window must ask for to stand where this one does."""
        left, top = sdl.frame_corner(self._window) if opens_at_frame() else (0, 0)
        return pygame.Rect(self._window.position, self.size).move(-left, -top)

    @property
    def knows_its_place(self) -> bool:
        """Wayland neither tells a window where it is nor lets it move."""
        return pygame.display.get_driver() != "wayland"

    def set_title(self, title: str) -> None:
        self._window.title = title

    def set_icon(self, rgb: NDArray[np.uint8]) -> None:
        height, width, _ = rgb.shape
        self._window.set_icon(pygame.image.frombytes(rgb.tobytes(), (width, height), "RGB"))

    def set_fullscreen(self, on: bool) -> None:
        try:
            if on:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
        except pygame.error as error:
            raise RetroError(f"the screen mode could not be changed: {error}") from None
        self._fullscreen, self._stale = on, True

    def fit_width(self) -> None:
        """Widen or narrow to the shape of the next picture, as far as the display has room."""
        self._fitting_width = self.knows_its_place and not (self._fullscreen or self.maximized)

    def expose(self) -> None:
        """Note that the system has lost the picture."""
        self._stale = True

    def show(self, screen: Screen, look: PictureOptions) -> bool:
        """Bring the picture up to date, and say whether it changed."""
        if self._fitting_width:
            self._fit_width(screen, look)
        surface = self._window.get_surface()
        width, height = (min(max(side, 1), MAX_SIDE) for side in surface.get_size())
        changed = self._monitor.draw(screen, (width, height), look)
        if self._wrapped is not self._monitor.buffer:
            self._wrapped = self._monitor.buffer
            self._picture = pygame.image.frombuffer(
                self._monitor.buffer.data, (width, height), "BGRA"
            )
            self._picture.set_alpha(None)
            self._stale = True
        if self._stale:
            surface.blit(self._picture, (0, 0))
        elif changed:
            surface.blits([(self._picture, area[:2], area) for area in changed], doreturn=False)
        else:
            return False
        try:
            if self._stale:
                self._window.flip()
            else:
                sdl.present(self._window, changed)
            self._stale = False
        except pygame.error:
            self._stale = True  # resized since the surface was fetched
        return True

    def cell_at(self, point: tuple[int, int]) -> tuple[int, int] | None:
        """The cell under a mouse position, which SDL gives in points."""
        width, height = self._picture.get_size()
        return self._monitor.cell_at(
            point[0] * width // self.size[0], point[1] * height // self.size[1]
        )

    def photograph(self, screen: Screen, look: PictureOptions) -> bytes:
        """`screen` as a PNG file of the window's size."""
        from PIL import Image

        monitor = Monitor()
        monitor.draw(screen, self._picture.get_size(), look)
        file = io.BytesIO()
        Image.fromarray(monitor.rgb()).save(file, "png")
        return file.getvalue()

    def close(self) -> None:
        self._window.destroy()

    def _fit_width(self, screen: Screen, look: PictureOptions) -> None:
        self._fitting_width = False
        area = pygame.Rect(self._window.position, self.size)
        display = display_at(area.center)
        rows = self._window.get_surface().get_height()
        scale = rows / natural_size(screen, 1, look)[1]
        width = math.ceil(natural_size(screen, scale, look)[0] * area.height / rows)
        width = min(width, max(display.room.width, area.width))
        if width != area.width:
            wider = area.inflate(width - area.width, 0)
            self._window.size = wider.size
            self._window.position = wider.clamp(display.room).left, area.top
            self._stale = True
