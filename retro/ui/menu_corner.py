"""The mouse's way to the menu: a button in the top right corner, which shows while it is used."""

from retro.ui.layer import Cell
from retro.video.panels.panel import Panel
from retro.video.screen import Screen
from retro.views.layout import lay_out
from retro.views.layout.canvas import Canvas
from retro.views.screens import MenuButton

SHOWN_SECONDS = 2.5  # after the pointer's last move


class MenuCorner:
    def __init__(self) -> None:
        self._pointer: Cell | None = None
        self._seconds_left = 0.0
        self._place: list[Panel] = []

    def hover(self, cell: Cell | None) -> None:
        self._pointer, self._seconds_left = cell, SHOWN_SECONDS if cell else 0

    def hide(self) -> None:
        self.hover(None)

    def advance(self, seconds: float) -> None:
        if not self.covers(self._pointer):
            self._seconds_left -= seconds

    def covers(self, cell: Cell | None) -> bool:
        """Also while it is hidden, since a finger does not hover."""
        return cell is not None and any(panel.covers(*cell) for panel in self._place)

    def panels(self, screen: Screen) -> list[Panel]:
        self._place = lay_out([MenuButton(lit=self.covers(self._pointer))], Canvas.of(screen))
        return self._place if self._seconds_left > 0 else []
