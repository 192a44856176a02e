"""A page of text that scrolls, over a row of buttons."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from retro.files.reading import printable
from retro.ui.artwork import BLACK
from retro.ui.layer import Cell, Dialog
from retro.video.panels.menu import Area, Line, ScrollingMenu
from retro.video.panels.panel import Panel
from retro.video.panels.theme import theme_of
from retro.video.screen import Screen

HEIGHT = 23  # between the title and the buttons
GAP = 2


class Button(NamedTuple):
    key: str
    label: str
    act: Callable[[], object]

    @property
    def text(self) -> str:
        return f"{self.key} {self.label}"


class TextPage(Dialog):
    """Text that fills the screen and scrolls, over a row of buttons.

    The first line of `text` is its title. The last button is Esc's, and at first Enter's.
    """

    def __init__(self, text: str, buttons: Sequence[Button]) -> None:
        self._title, *lines = map(printable, text.splitlines() or [""])
        rows = [Line(line, selectable=False) for line in lines]
        self._list = ScrollingMenu(rows, Area(1, 0, 0, HEIGHT))
        self._buttons, self._chosen = buttons, len(buttons) - 1
        self._columns = list(accumulate((len(each.text) + GAP for each in buttons), initial=1))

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
        if (number := self._button_at(cell)) is not None:
            self._chosen = number

    def click(self, cell: Cell) -> None:
        if (number := self._button_at(cell)) is not None:
            self._buttons[number].act()

    def panels(self, screen: Screen) -> list[Panel]:
        theme, width, bottom = theme_of(screen), screen.codes.shape[1], HEIGHT + 1
        first, lines = self._list.first, self._list.lines
        arrows = "▲" * (first > 0) + "▼" * (first + HEIGHT < len(lines))
        panels = [
            Panel(0, 0, [" " * width] * (bottom + 1), theme.text, theme.paper, modal=True),
            Panel(1, 0, [" " * width] * HEIGHT, theme.text, BLACK),
            Panel(0, 1, [self._title[: width - 12]], theme.value, theme.paper),
            Panel(0, width - 10, [arrows and f"{arrows:>2} scroll"], theme.text, theme.paper),
        ]
        for row, line in enumerate(lines[first : first + HEIGHT], 1):
            ink = theme.value if line.label.endswith(":") else theme.faint
            panels.append(Panel(row, 0, [line.label[:width]], ink, BLACK))
        for number, (button, column) in enumerate(zip(self._buttons, self._columns, strict=False)):
            ink, key_ink, paper = theme.text, theme.value, theme.paper
            if number == self._chosen:
                ink, key_ink, paper = theme.chosen_ink, theme.chosen_ink, theme.chosen_paper
            panels.append(Panel(bottom, column, [button.text], ink, paper))
            panels.append(Panel(bottom, column, [button.key], key_ink, paper))
        return panels

    def _button_at(self, cell: Cell | None) -> int | None:
        for number, (button, column) in enumerate(zip(self._buttons, self._columns, strict=False)):
            if cell and cell[0] == HEIGHT + 1 and 0 <= cell[1] - column < len(button.text):
                return number
        return None
