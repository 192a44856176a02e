"""The desktop's displays, and the room that each has for a window."""

from typing import NamedTuple

import pygame

from retro.desktop import sdl
from retro.video.monitor import natural_size
from retro.video.picture_options import PictureOptions
from retro.video.screen import Screen

# Allowed for the window's frame and title bar, whose true size is known only once it is shown.
FRAME, TITLE_BAR = 8, 32
LARGEST_SCALE = 12
SHARE_OF_DESKTOP = 0.95  # of the room for a window, so that a first one is seen to be a window


class Display(NamedTuple):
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
            bounds.height -= TITLE_BAR * opens_at_frame()
            return pygame.Rect(before.topleft, size).clamp(bounds)
        area = pygame.Rect((0, 0), size).move_to(center=self.room.center)
        return area.move_to(left=max(area.left, self.room.left), top=max(area.top, self.room.top))


def opens_at_frame() -> bool:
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
