"""The room that the player's displays have for a window."""

from dataclasses import dataclass

import pygame

from retro.desktop import sdl

# Allowed for the window's frame and title bar, whose true size is known only once it is shown.
FRAME, TITLE_BAR = 8, 32


@dataclass(frozen=True)
class Display:
    """Windows are measured in points, of which a scaled display has fewer than pixels."""

    room: pygame.Rect  # where a window's picture may lie, in points
    pixels_a_point: float = 1.0

    def points(self, pixels: tuple[int, int]) -> tuple[int, int]:
        """The smallest size that has at least these pixels."""
        width, height = (int(-(-side // self.pixels_a_point)) for side in pixels)
        return width, height


def display_at(point: tuple[int, int] | None = None) -> Display:
    """The display that shows a point of the desktop, or the mouse pointer; else the first."""
    point = point or pygame.mouse.get_pos(desktop=True)
    sizes = pygame.display.get_desktop_sizes()  # in pixels on Windows, in points elsewhere
    areas = [sdl.display_areas(number) for number in range(len(sizes))]
    number = next((n for n, (whole, _) in enumerate(areas) if whole.collidepoint(point)), 0)
    whole, usable = areas[number]
    room = usable.inflate(-2 * FRAME, -2 * FRAME - TITLE_BAR).move(0, TITLE_BAR // 2)
    # Scalings are whole percentages, which the sizes give only roughly.
    return Display(room, round(sizes[number][0] / whole.width, 2))
