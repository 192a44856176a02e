"""A list that scrolls, with a cursor for the keyboard and the mouse. Its user acts on choices."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from retro.views import Place

if TYPE_CHECKING:
    from retro.views.data import KeyCard

WHEEL_ROWS = 3


class Line(NamedTuple):
    """From left to right: `key`, `symbol`, `ticked`, `label`, `value`, `hotkey`."""

    label: str = ""
    value: str = ""
    key: str = ""
    hotkey: str = ""
    selectable: bool = True
    rule: bool = False  # a heading, set in a line across the menu
    symbol: str = ""  # one character
    icon: str = ""  # the sprite that takes the symbol's place while tiles are on
    ticked: bool | None = None
    description: str = ""  # shown while the cursor is on it
    turns: bool = False  # whether left and right change its value
    spoken: str | None = None  # in place of a label that is set in columns


class Area(NamedTuple):
    """Where the lines are drawn. The frame lies one cell outside it."""

    top: int
    left: int
    width: int
    height: int


class Fit(NamedTuple):
    """How a menu is placed on a screen whose size is not known before it is drawn."""

    most_width: int  # with the frame
    aside: bool = False  # in the lower right corner, to leave the picture in sight


class Menu:
    """`selected` is the number of the line under the cursor, and `first` that of the top one."""

    takes_text = False  # whether what is typed narrows it down

    def __init__(self, title: str, lines: Sequence[Line], footer: str, area: Area) -> None:
        self.title, self.footer = title, footer
        self.parent: Menu | None = None  # which it was opened from, and which shows behind it
        self.beside: KeyCard | None = None
        self.description_row: int | None = None  # else it stands below the menu and its parents
        self.fit: Fit | None = None
        self.selected = self.first = 0
        self.show(lines, area)

    @property
    def description(self) -> str:
        own = self.lines[self.selected].description if self.lines else ""
        return own or (self.parent.description if self.parent else "")

    def show(self, lines: Sequence[Line], area: Area) -> None:
        """Take new lines or a new place. The cursor stays as near as it can."""
        self.lines, self.area = lines, area
        self._choices = [number for number, line in enumerate(lines) if line.selectable]
        self.select(self.selected)

    def place(self, area: Area) -> None:
        if area != self.area:
            self.show(self.lines, area)

    def select(self, number: int) -> None:
        """Put the cursor on the nearest line that takes it, and bring that into view."""
        self.selected = min(self._choices, key=lambda each: abs(each - number), default=0)
        # A heading stays in view with the first line under it.
        above = self.selected - (self.selected > 0 and not self.lines[self.selected - 1].selectable)
        if self._choices:
            self.first = max(min(self.first, above), self.selected - self.area.height + 1)
        self._scroll_to(self.first)

    def move(self, key: str) -> bool:
        """Follow `key` if it is one that moves the cursor. Up and down wrap round."""
        page, all_ = self.area.height, len(self.lines)
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -all_, "end": all_}
        if key not in steps:
            return False
        if not self._choices:
            self._scroll_to(self.first + steps[key])
        elif key in ("up", "down"):
            place = self._choices.index(self.selected) + steps[key]
            self.select(self._choices[place % len(self._choices)])
        else:
            self.select(self.selected + steps[key])
        return True

    def scroll(self, steps: int) -> None:
        """The wheel moves the list under the cursor; at an end of the list, the cursor."""
        before = self.first
        self._scroll_to(before - steps * WHEEL_ROWS)
        if self.first != before:
            self.select(self.selected + self.first - before)
        elif self._choices:
            place = self._choices.index(self.selected) - steps
            self.select(self._choices[max(0, min(place, len(self._choices) - 1))])

    def line_at(self, cell: Place | None) -> int | None:
        """The number of the selectable line at a cell."""
        top, left, width, height = self.area
        if cell is None or not (0 <= cell[0] - top < height and 0 <= cell[1] - left < width):
            return None
        number = self.first + cell[0] - top
        return number if number < len(self.lines) and self.lines[number].selectable else None

    def hover(self, cell: Place | None) -> bool:
        """Put the cursor on the line at a cell, if there is one. The list holds still."""
        if (number := self.line_at(cell)) is not None:
            self.selected = number
        return number is not None

    def key_for_click(self, cell: Place) -> str | None:
        """Enter on a line, a page's turn on the frame's top or bottom, and Esc outside it."""
        top, left, width, height = self.area
        if self.hover(cell):
            return "return"
        if not (-1 <= cell[0] - top <= height and -1 <= cell[1] - left <= width):
            return "escape"
        return {top - 1: "pageup", top + height: "pagedown"}.get(cell[0])

    def _scroll_to(self, first: int) -> None:
        self.first = max(0, min(first, len(self.lines) - self.area.height))
