"""The window itself: a monitor's picture on the screen, in physical pixels."""

import contextlib
import io
import math
import os
import sys
from dataclasses import dataclass

import numpy as np
import pygame
from numpy.typing import NDArray

from retro.desktop import sdl
from retro.desktop.input import layouts
from retro.errors import RetroError
from retro.video.monitor import MAX_SIDE, Monitor, natural_size
from retro.video.picture_options import PictureOptions
from retro.video.screen import Screen

# Allowed for the window's frame and title bar, whose true size is known only once it is shown.
FRAME, TITLE_BAR = 8, 32
SMALLEST = (320, 240)
LARGEST_SCALE = 12
SHARE_OF_DESKTOP = 0.95  # of the room for a window, so that a first one is seen to be a window
NO_DISPLAY = "there is no display to open a window on; add --terminal to play in this terminal"
# SDL falls back on these when it finds no screen; they count only if asked for by name.
BLIND_DRIVERS = ("dummy", "offscreen", "evdev")


@dataclass(frozen=True)
class Display:
    """Windows are measured in points, of which a scaled display has fewer than pixels."""

    room: pygame.Rect  # where a window's picture may lie, in points
    pixels_a_point: float = 1.0

    def points(self, pixels: tuple[int, int]) -> tuple[int, int]:
        """The smallest size that has at least these pixels."""
        width, height = (int(-(-side // self.pixels_a_point)) for side in pixels)
        return width, height

    @property
    def usable(self) -> pygame.Rect:
        """The `room`, with what it leaves for a frame."""
        return self.room.inflate(2 * FRAME, 2 * FRAME + TITLE_BAR).move(0, -TITLE_BAR // 2)

    def area_for(self, size: tuple[int, int], before: pygame.Rect | None = None) -> pygame.Rect:
        """As near as fits to where a window was `before` on this display, or else in the middle."""
        if before and self.usable.collidepoint(before.center):
            bounds = self.usable
            bounds.height -= TITLE_BAR * _opens_at_frame()
            return pygame.Rect(before.topleft, size).clamp(bounds)
        area = pygame.Rect((0, 0), size).move_to(center=self.room.center)
        return area.move_to(left=max(area.left, self.room.left), top=max(area.top, self.room.top))


def _opens_at_frame() -> bool:
    """Whether the place that a new window asks for goes to its frame, and not to its picture."""
    return pygame.display.get_driver() == "x11"


def display_at(point: tuple[int, int] | None = None) -> Display:
    """The display that shows a point of the desktop, else the mouse pointer, else the first."""
    points = [*filter(None, [point]), pygame.mouse.get_pos(desktop=True)]
    sizes = pygame.display.get_desktop_sizes()  # in pixels on Windows, in points elsewhere
    areas = [sdl.display_areas(number) for number in range(len(sizes))]
    showing = (n for at in points for n, (whole, _) in enumerate(areas) if whole.collidepoint(at))
    number = next(showing, 0)
    whole, usable = areas[number]
    room = usable.inflate(-2 * FRAME, -2 * FRAME - TITLE_BAR).move(0, TITLE_BAR // 2)
    # Scalings are whole percentages, which the sizes give only roughly.
    return Display(room, round(sizes[number][0] / whole.width, 2))


def connect() -> None:
    """Reach the display, or raise `RetroError`."""
    if sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & os.environ.keys():
        # There can be no Wayland, and its library prints a complaint if it is asked.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
    layouts.bypass_input_methods()
    try:
        pygame.display.init()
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


def fitting_size(
    screen: Screen,
    look: PictureOptions,
    wanted: tuple[int, int] | None,
    display: Display | None = None,
) -> tuple[int, int]:
    """`wanted` if the display has room for it, else the largest natural size that fits well.

    Both are in points. The display is the one with the mouse pointer, unless another is given.
    """
    display = display or display_at()
    room = display.room
    if wanted and wanted[0] <= room.width + 2 * FRAME and wanted[1] <= room.height + 2 * FRAME:
        return wanted
    for scale in range(LARGEST_SCALE, 1, -1):
        width, height = display.points(natural_size(screen, scale, look))
        if width <= room.width * SHARE_OF_DESKTOP and height <= room.height * SHARE_OF_DESKTOP:
            return width, height
    return pygame.Rect((0, 0), natural_size(screen, 2, look)).fit(room).size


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
        left, top = sdl.frame_corner(self._window) if _opens_at_frame() else (0, 0)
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
