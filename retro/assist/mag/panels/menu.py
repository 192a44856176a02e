"""Menus that lead to one another, and at last to a command."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from retro.assist.mag.panels.placing import clear_of
from retro.core.keys import key_label
from retro.games.mag.world.geometry import COLUMNS, Cell
from retro.views import Place
from retro.views.layout.menus import width_for
from retro.views.menu import Area, Line, Menu

MOST_ROWS = 20  # with its frame, it stays between the top line and the status line
DESCRIPTION_ROWS = 3
LONGEST_FILTER = 24


@dataclass(frozen=True)
class MenuCommand:
    """A command to give as if it were typed, with the item or the place that it is meant for."""

    key: str
    item: str | None = None
    cell: Cell | None = None
    ticked: frozenset[str] | None = None  # from a `Checklist`


class Entry(NamedTuple):
    key: str
    label: str
    choice: Choice = None
    words: str = ""  # more for a filter to find it by
    note: str = ""  # set to the right
    description: str = ""  # shown while the cursor is on it
    symbol: str = ""
    icon: str = ""


class CommandMenu(Menu):
    """`key` and `click` give the menu to show next, a command to give, or None to close."""

    parent: CommandMenu | None

    def __init__(self, title: str, entries: Sequence[Entry], footer: str) -> None:
        self.entries = entries
        lines = self._lines()
        width = min(width_for(title, lines, footer), COLUMNS - 2)
        self._room = MOST_ROWS - DESCRIPTION_ROWS * any(each.description for each in entries)
        height = self._tallest = min(len(lines), self._room)
        top, left = 2 + (self._room - height) // 2, (COLUMNS - width) // 2
        super().__init__(title, lines, footer, Area(top, left, width, height))

    def key(self, key: str) -> Choice:
        if self.move(key):
            return self
        if key == "escape":
            return self.parent
        if key == "return":
            return self._choose() if self.entries else self
        return self._type(key)

    def click(self, row: int, column: int) -> Choice:
        key = self.key_for_click((row, column))
        return self.key(key) if key else self

    def open_at(self, row: int, column: int) -> CommandMenu:
        """Stand just below a cell, or just above it if there is no room."""
        _, _, width, height = area = self.area
        top = max(row, 0) + 2 if row + height <= self._room else row - height - 1
        top = top if 2 <= top <= self._room + 2 - height else self._room + 2 - height
        left = max(min(column + 2, COLUMNS - width - 1), 1)
        self.place(area._replace(top=top, left=left))
        return self

    def keep_clear_of(self, places: Sequence[Place]) -> None:
        described = self.description or any(each.description for each in self.entries)
        area, self.description_row = clear_of(places, self.area, DESCRIPTION_ROWS * bool(described))
        self._tallest = area.height
        self.place(area)

    def _lines(self) -> list[Line]:
        lines = [
            Line(
                each.label,
                key=key_label(each.key),
                hotkey=each.note,
                symbol=each.symbol,
                icon=each.icon,
                description=each.description,
            )
            for each in self.entries
        ]
        return lines or [Line("Nothing", selectable=False)]

    def _type(self, key: str) -> Choice:
        for index, entry in enumerate(self.entries):
            if entry.key == key:
                self.select(index)
                return self._choose()
        chosen = self.entries[self.selected].choice if self.entries else None
        if key == "right" and isinstance(chosen, CommandMenu):
            return self._choose()
        if key == "left" and self.parent:
            return self.parent
        return None if key == "space" else self

    def _choose(self) -> Choice:
        choice = self.entries[self.selected].choice
        if isinstance(choice, CommandMenu):
            choice.parent = self
            choice.open_at(self.area.top + self.selected - self.first, self.area.left + 6)
        return choice


Choice = CommandMenu | MenuCommand | None


class Checklist(CommandMenu):
    """Its first line, and Enter on any line, give the key of `done` with what is ticked."""

    def __init__(
        self, title: str, entries: Sequence[Entry], done: Entry, ticked: Iterable[str] = ()
    ) -> None:
        self._ticked, self._command = set(ticked), done.key
        super().__init__(title, [done._replace(key=""), *entries], "Space ticks · Enter · Esc")
        self.select(1)

    def click(self, row: int, column: int) -> Choice:
        on_entry = self.hover((row, column)) and self.selected
        return self.key("space") if on_entry else super().click(row, column)

    def _lines(self) -> list[Line]:
        first, *lines = super()._lines()
        return [first, *(line._replace(ticked=line.key in self._ticked) for line in lines)]

    def _type(self, key: str) -> CommandMenu:
        """A symbol ticks its whole sort."""
        keys = {each.key for each in self.entries if key in (each.key, each.symbol)}
        if key in ("space", "left", "right"):
            keys = {self.entries[self.selected].key} - {""}
        self._ticked = self._ticked - keys if keys <= self._ticked else self._ticked | keys
        self.show(self._lines(), self.area)
        return self

    def _choose(self) -> MenuCommand:
        return MenuCommand(self._command, ticked=frozenset(self._ticked))


class FilteredMenu(CommandMenu):
    """What is typed narrows the list. A single character puts the entry with that key first."""

    takes_text = True

    def __init__(self, title: str, entries: Sequence[Entry], footer: str) -> None:
        super().__init__(title, entries, footer)
        self._name = title
        self._everything = entries
        self._typed = ""

    def _type(self, key: str) -> CommandMenu:
        if key == "backspace":
            self._typed = self._typed[:-1]
        elif len(key) == 1 or key == "space":
            self._typed = (self._typed + (" " if key == "space" else key))[:LONGEST_FILTER]
        else:
            return self
        ranked = [(self._rank(entry), entry) for entry in self._everything]
        self.entries = [entry for rank in (0, 1, 2, 3) for at, entry in ranked if at == rank]
        self.title = f"{self._name}: {self._typed}_" if self._typed else self._name
        lines = self._lines()
        self.selected = self.first = 0
        self.show(lines, self.area._replace(height=min(len(lines), self._tallest)))
        return self

    def _rank(self, entry: Entry) -> int | None:
        wanted = self._typed.lower().split()
        text = f"{entry.label} {entry.words} {key_label(entry.key)} {entry.note}".lower()
        if entry.key == self._typed:
            return 0
        if entry.label.lower().startswith(self._typed.lower()):
            return 1
        if all(f" {word}" in f" {text}" for word in wanted):
            return 2
        return 3 if all(word in text for word in wanted) else None
