"""The window itself: a monitor's picture on the screen, in physical pixels."""

import os
import sys
from pathlib import Path

import pygame

from retro.errors import RetroError
from retro.video.monitor import MAX_SIDE, Look, Monitor, natural_size
from retro.video.screen import Screen

SMALLEST = (320, 240)
SHARE_OF_DESKTOP = 0.9
NO_DISPLAY = "there is no display to open a window on; `retro shot` draws a game without one"
# SDL falls back on these when it finds no screen; they count only if asked for by name.
BLIND_DRIVERS = ("dummy", "offscreen", "evdev")


def connect() -> None:
    """Reach the display, or raise `RetroError`."""
    if sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & os.environ.keys():
        # There can be no Wayland, and its library prints a complaint if it is asked.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
    try:
        pygame.display.init()
    except pygame.error:
        raise RetroError(NO_DISPLAY) from None
    driver = pygame.display.get_driver()
    if driver in BLIND_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", ""):
        pygame.display.quit()
        raise RetroError(NO_DISPLAY)
    if driver == "x11":
        # Shared memory takes a finished picture as fast as OpenGL, without loading a driver.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def fitting_size(screen: Screen, look: Look, wanted: tuple[int, int] | None) -> tuple[int, int]:
    """`wanted` if the desktop has room for it, else the largest natural size that fits well."""
    room = pygame.display.get_desktop_sizes()[0]
    if wanted and wanted[0] <= room[0] and wanted[1] <= room[1]:
        return wanted
    for scale in range(8, 1, -1):
        width, height = natural_size(screen, scale, look)
        if width <= room[0] * SHARE_OF_DESKTOP and height <= room[1] * SHARE_OF_DESKTOP:
            return width, height
    return natural_size(screen, 1, look)


class Window:
    """A resizable window that repaints only when its picture changes."""

    def __init__(self, size: tuple[int, int], title: str, *, fullscreen: bool) -> None:
        try:
            self._window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise RetroError(f"the window could not be opened: {error}") from None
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

    def set_title(self, title: str) -> None:
        self._window.title = title

    def set_icon(self, icon: pygame.Surface) -> None:
        self._window.set_icon(icon)

    def set_fullscreen(self, on: bool) -> None:
        try:
            if on:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
        except pygame.error as error:
            raise RetroError(f"the screen mode could not be changed: {error}") from None
        self._stale = True

    def expose(self) -> None:
        """Note that the system has lost the picture."""
        self._stale = True

    def show(self, screen: Screen, look: Look) -> bool:
        """Bring the picture up to date, and say whether it changed."""
        surface = self._window.get_surface()
        width, height = (min(max(side, 1), MAX_SIDE) for side in surface.get_size())
        changed = self._monitor.draw(screen, (width, height), look)
        if self._wrapped is not self._monitor.buffer:
            self._wrapped = self._monitor.buffer
            self._picture = pygame.image.frombuffer(
                self._monitor.buffer.data, (width, height), "BGRA"
            )
            self._picture.set_alpha(None)
        if self._stale:
            surface.blit(self._picture, (0, 0))
        elif changed:
            surface.blits([(self._picture, area[:2], area) for area in changed], doreturn=False)
        else:
            return False
        try:
            self._window.flip()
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

    def photograph(self, screen: Screen, look: Look, path: Path) -> None:
        """Write `screen` as a PNG file of the window's size. Raises `OSError`."""
        monitor, size = Monitor(), self._picture.get_size()
        monitor.draw(screen, size, look)
        with path.open("xb") as file:
            pygame.image.save(pygame.image.frombuffer(monitor.rgb().data, size, "RGB"), file, "png")

    def close(self) -> None:
        self._window.destroy()
