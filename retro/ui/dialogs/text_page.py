"""A page of text that scrolls, over a row of buttons."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from retro.files.reading import printable
from retro.ui.layer import Cell, Dialog
from retro.video.panels.panel import Panel
from retro.video.screen import Screen
from retro.views import View
from retro.views.layout.dialogs import button_at, text_height
from retro.views.menu import Area, Line, Menu
from retro.views.screens import Page

USUAL_ROWS = 25  # until it is drawn


class Button(NamedTuple):
    key: str
    label: str
    act: Callable[[], object]


class TextPage(Dialog):
    """Text that fills the screen and scrolls, over a row of buttons.

    The first line of `text` is its title. The last button is Esc's, and at first Enter's.
    """

    stays_under_menu = True

    def __init__(self, text: str, buttons: Sequence[Button]) -> None:
        title, *lines = map(printable, text.splitlines() or [""])
        rows = [Line(line, selectable=False) for line in lines]
        self._labels = {button.key: button.label for button in buttons}
        self._rows = USUAL_ROWS
        self._list = Menu(title, rows, "", self._area)
        self._buttons, self._chosen = buttons, len(buttons) - 1

    def key(self, key: str) -> None:
        keys = [each.key.lower() for each in self._buttons]
        if key in ("left", "right", "tab"):
            self._chosen = (self._chosen + (-1 if key == "left" else 1)) % len(keys)
        elif key in ("return", "escape"):
            self._buttons[self._chosen if key == "return" else -1].act()
        elif key.lower() in keys:
            self._buttons[keys.index(key.lower())].act()
        else:
            self._list.move("pagedown" if key == "space" else key)

    def button(self, key: str) -> None:
        self.key("return" if key == "space" else key)

    def scroll(self, steps: int) -> None:
        self._list.scroll(steps)

    def hover(self, cell: Cell | None) -> None:
        if (number := button_at(self._page, cell)) is not None:
            self._chosen = number

    def click(self, cell: Cell) -> None:
        if (number := button_at(self._page, cell)) is not None:
            self._buttons[number].act()

    def panels(self, screen: Screen) -> Sequence[Panel]:
        self._rows = len(screen.codes)
        self._list.place(self._area)
        return super().panels(screen)

    def views(self) -> list[View]:
        return [self._page]

    @property
    def _area(self) -> Area:
        return Area(1, 0, 0, text_height(self._labels, self._rows))

    @property
    def _page(self) -> Page:
        lines = [line.label for line in self._list.lines]
        return Page(
            self._list.title, lines, self._list.first, self._labels, self._chosen, self._rows
        )
