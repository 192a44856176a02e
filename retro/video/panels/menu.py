"""A list that scrolls, with a cursor for the keyboard and the mouse. Its user acts on choices."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from retro.video.panels.overlay import boxed
from retro.video.panels.panel import Panel
from retro.video.panels.theme import Theme

Cell = tuple[int, int]

GAP = 2
WHEEL_ROWS = 3


class Line(NamedTuple):
    """From left to right: `key`, `symbol`, `label`, `value`, `hotkey`."""

    label: str = ""
    value: str = ""
    key: str = ""
    hotkey: str = ""
    selectable: bool = True
    rule: bool = False  # a heading, set in a line across the menu
    symbol: str = ""  # one character
    icon: str = ""  # the sprite that takes the symbol's place while tiles are on


class Area(NamedTuple):
    """Where the lines are drawn. The frame lies one cell outside it."""

    top: int
    left: int
    width: int
    height: int


def clipped(text: str, width: int) -> str:
    """
    >>> clipped("Character set", 9)
    'Charact..'
    """
    return text if len(text) <= width else text[: max(width - 2, 0)].rstrip() + ".."


def width_for(lines: Sequence[Line]) -> int:
    """The width of the narrowest `Area` that clips none of `lines`."""
    widest = max((len(line.label) + _column([line.value]) for line in lines), default=0)
    keys, hotkeys = [line.key for line in lines], [line.hotkey for line in lines]
    return _column(keys) + _column([line.symbol for line in lines]) + widest + _column(hotkeys) + 2


class ScrollingMenu:
    """`selected` is the number of the line under the cursor, and `first` that of the top one."""

    def __init__(self, lines: Sequence[Line], area: Area) -> None:
        self.selected = self.first = 0
        self.show(lines, area)

    def show(self, lines: Sequence[Line], area: Area) -> None:
        """Take new lines or a new place. The cursor stays as near as it can."""
        self.lines, self.area = lines, area
        self._choices = [number for number, line in enumerate(lines) if line.selectable]
        self.select(self.selected)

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

    def line_at(self, cell: Cell | None) -> int | None:
        """The number of the selectable line at a cell."""
        top, left, width, height = self.area
        if cell is None or not (0 <= cell[0] - top < height and 0 <= cell[1] - left < width):
            return None
        number = self.first + cell[0] - top
        return number if number < len(self.lines) and self.lines[number].selectable else None

    def hover(self, cell: Cell | None) -> bool:
        """Put the cursor on the line at a cell, if there is one. The list holds still."""
        if (number := self.line_at(cell)) is not None:
            self.selected = number
        return number is not None

    def key_for_click(self, cell: Cell) -> str | None:
        """Enter on a line, a page's turn on the frame's top or bottom, and Esc outside it."""
        top, left, width, height = self.area
        if self.hover(cell):
            return "return"
        if not (-1 <= cell[0] - top <= height and -1 <= cell[1] - left <= width):
            return "escape"
        return {top - 1: "pageup", top + height: "pagedown"}.get(cell[0])

    def panels(self, title: str, footer: str, theme: Theme) -> list[Panel]:
        """The lines in a frame that carries `title` and `footer`."""
        top, left, width, height = self.area
        panels = [*framed(self.area, title, footer, theme), *self.line_panels(theme)]
        if self.first:
            panels.append(Panel(top, left + width, ["▲"], theme.value, theme.paper))
        if self.first + height < len(self.lines):
            panels.append(Panel(top + height - 1, left + width, ["▼"], theme.value, theme.paper))
        return panels

    def line_panels(self, theme: Theme, *, lit: bool = True) -> list[Panel]:
        """The lines alone. Unless `lit`, the cursor is not shown."""
        top, left, width, height = self.area
        symbol_at = 1 + _column([line.key for line in self.lines])
        indent = symbol_at + _column([line.symbol for line in self.lines])
        value_end = width - 1 - _column([line.hotkey for line in self.lines])
        panels = []
        for row, number in enumerate(range(self.first, len(self.lines))[:height], top):
            line = self.lines[number]
            if line.rule:
                rule = (f"─ {line.label} " if line.label else "").ljust(width - 2, "─")
                panels.append(Panel(row, left + 1, [rule[: width - 2]], theme.frame, theme.paper))
                continue
            room = value_end - indent
            value = clipped(line.value, max(room // 2, room - len(line.label) - GAP))
            label_end = value_end - _column([value]) if value or line.hotkey else width - 1
            parts = (
                (0, (" " * indent + clipped(line.label, label_end - indent)).ljust(width), "text"),
                (1, line.key, "value"),
                (value_end - len(value), value, "value"),
                (width - 1 - len(line.hotkey), line.hotkey, "frame"),
            )
            chosen = lit and number == self.selected and line.selectable
            for offset, text, use in parts:
                ink = theme.chosen_ink if chosen else getattr(theme, use)
                paper = theme.chosen_paper if chosen else theme.paper
                if text:
                    panels.append(Panel(row, left + offset, [text], ink, paper))
            if line.symbol:
                symbol = [line.symbol.ljust(2)]
                panels.append(Panel(row, left + symbol_at, symbol, ink, paper, icon=line.icon))
        return panels

    def _scroll_to(self, first: int) -> None:
        self.first = max(0, min(first, len(self.lines) - self.area.height))


def framed(area: Area, title: str, footer: str, theme: Theme) -> list[Panel]:
    """An empty box round `area`, with a title in its top edge and a footer in its bottom one."""
    top, left, width, height = area
    box = boxed(
        [], theme.frame, theme.paper, row=top - 1, column=left - 1, width=width + 2,
        height=height + 2,
    )  # fmt: skip
    captions = ((top - 1, title, theme.value), (top + height, footer, theme.frame))
    return [replace(box, modal=True)] + [
        Panel(row, left, [f" {clipped(text, width - 2)} "], ink, theme.paper)
        for row, text, ink in captions
        if text
    ]


def _column(texts: Sequence[str]) -> int:
    """The cells that a column of `texts` takes, with its gap."""
    return max((len(text) + GAP for text in texts if text), default=0)
