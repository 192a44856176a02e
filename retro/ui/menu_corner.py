"""The mouse's way to the menu: a button in the top right corner, which shows while it is used."""

from retro.ui.layer import Cell
from retro.video.panels.panel import Panel
from retro.video.screen import Screen
from retro.views.layout import covers, lay_out
from retro.views.layout.canvas import Canvas
from retro.views.screens import MenuButton

SHOWN_SECONDS = 2.5  # after the pointer's last move


class MenuCorner:
    def __init__(self) -> None:
        self._pointer: Cell | None = None
        self._seconds_left = 0.0
        self._screen: Screen | None = None  # that it was last drawn on

    def hover(self, cell: Cell | None) -> None:
        self._pointer, self._seconds_left = cell, SHOWN_SECONDS if cell else 0

    def hide(self) -> None:
        self.hover(None)

    def advance(self, seconds: float) -> None:
        if self._seconds_left > 0 and not self.covers(self._pointer):
            self._seconds_left -= seconds

    def covers(self, cell: Cell | None) -> bool:
        """Also while it is hidden, since a finger does not hover."""
        if cell is None or self._screen is None:
            return False
        return covers(MenuButton(lit=False), *cell, Canvas.of(self._screen))

    def panels(self, screen: Screen) -> list[Panel]:
        self._screen = screen
        if self._seconds_left <= 0:
            return []
        return lay_out([MenuButton(lit=self.covers(self._pointer))], Canvas.of(screen))
