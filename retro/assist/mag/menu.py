"""A list in a box, with a cursor, for the keyboard and the mouse."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from retro.assist.mag.theme import BLACK, Theme, clipped
from retro.core.keys import key_label
from retro.games.mag.world.geometry import COLUMNS
from retro.video.overlay import Panel, boxed

MOST_ROWS = 20  # with its frame, it stays between the top line and the status line
LONGEST_FILTER = 24
GAP = 2
WHEEL_ROWS = 3


@dataclass(frozen=True)
class Order:
    """A command to give as if it were typed, and the letter of the item that it will ask for."""

    key: str
    item: str | None = None


class Entry(NamedTuple):
    key: str
    label: str
    choice: "Order | Menu | None" = None
    words: str = ""  # more for a filter to find it by
    note: str = ""  # set to the right


class Menu:
    """`key` and `click` give the menu to show next, an order to carry out, or None to close."""

    def __init__(self, title: str, entries: Sequence[Entry], footer: str) -> None:
        self.title = title
        self.entries = entries
        self.footer = footer
        self.parent: Menu | None = None
        self.cursor = 0
        self._first = 0  # the entry on the top row
        self._key_width = max((len(key_label(entry.key)) for entry in entries), default=0)
        self._indent = self._key_width + GAP if self._key_width else 0
        widest = max((len(e.label) + len(e.note) + GAP * bool(e.note) for e in entries), default=0)
        self._room = min(max(self._indent + widest, len(title), len(footer) + 1), COLUMNS - 4)
        self._rows = max(min(len(entries), MOST_ROWS), 1)
        self.top = 1 + (MOST_ROWS - self._rows) // 2
        self.left = (COLUMNS - self._room - 4) // 2

    def key(self, key: str) -> "Menu | Order | None":
        last, page = len(self.entries) - 1, self._rows
        moves = {
            "up": self.cursor - 1 if self.cursor else last,
            "down": self.cursor + 1 if self.cursor < last else 0,
            "pageup": self.cursor - page,
            "pagedown": self.cursor + page,
            "home": 0,
            "end": last,
        }
        if key in moves:
            self.move_to(moves[key])
            return self
        if key == "escape":
            return self.parent
        if key == "return":
            return self._choose() if self.entries else self
        return self._type(key)

    def click(self, row: int, column: int) -> "Menu | Order | None":
        """The top and bottom of the frame turn the page, and a click outside it goes back."""
        if self.hover(row, column):
            return self._choose()
        if not (0 <= row - self.top < self._rows + 2 and 0 <= column - self.left < self._room + 4):
            return self.parent
        if row in (self.top, self.top + self._rows + 1):
            return self.key("pageup" if row == self.top else "pagedown")
        return self

    def hover(self, row: int, column: int) -> bool:
        """Put the cursor on the entry at a cell, if there is one."""
        line = row - self.top - 1
        found = 0 <= line < len(self._shown()) and 0 < column - self.left < self._room + 3
        if found:
            self.cursor = self._first + line
        return found

    def scroll(self, steps: int) -> None:
        """Move the list under the cursor; at an end of the list, move the cursor."""
        first = max(min(self._first - steps * WHEEL_ROWS, len(self.entries) - self._rows), 0)
        moved, self._first = first - self._first, first
        self.move_to(self.cursor + (moved or -steps))

    def move_to(self, index: int) -> None:
        self.cursor = max(min(index, len(self.entries) - 1), 0)
        self._first = max(min(self._first, self.cursor), self.cursor - self._rows + 1)

    def open_under(self, parent: "Menu") -> None:
        """Stand just below the parent's cursor, or just above it if there is no room."""
        self.parent = parent
        row, height = parent.top + 1 + parent.cursor - parent._first, self._rows + 2
        self.top = row + 1 if row + height <= MOST_ROWS + 2 else row - height
        self.left = min(parent.left + 8, COLUMNS - self._room - 4)

    def panels(self, theme: Theme) -> list[Panel]:
        top, left, paper = self.top, self.left, theme.paper
        bottom, width = top + self._rows + 1, self._room + 4
        panels = []
        if self.parent:
            faint = theme.faint
            panels = self.parent.panels(theme._replace(frame=faint, text=faint, key=faint))
            paper = BLACK
        panels += [
            boxed([], theme.frame, paper, row=top, column=left, width=width, height=self._rows + 2),
            Panel(top, left + 1, [f" {self.title} "], theme.key, paper),
            Panel(bottom, left + 1, [f" {self.footer} "], theme.faint, paper),
        ]
        if shown := self._shown():
            lines = [self._line(entry) for entry in shown]
            keys = [key_label(entry.key) for entry in shown]
            at = self.cursor - self._first
            panels += [
                Panel(top + 1, left + 2, lines, theme.text, paper),
                Panel(top + 1, left + 2, keys, theme.key, paper),
                Panel(top + 1 + at, left + 1, [f" {lines[at]} "], BLACK, theme.chosen),
            ]
        else:
            panels.append(Panel(top + 1, left + 2, ["Nothing"], theme.faint, paper))
        if self._first:
            panels.append(Panel(top + 1, left + width - 1, ["▲"], theme.key, paper))
        if self._first + self._rows < len(self.entries):
            panels.append(Panel(bottom - 1, left + width - 1, ["▼"], theme.key, paper))
        return panels

    def _shown(self) -> Sequence[Entry]:
        return self.entries[self._first : self._first + self._rows]

    def _line(self, entry: Entry) -> str:
        room = self._room - self._indent - len(entry.note)
        label = clipped(entry.label, room - GAP * bool(entry.note)).ljust(room)
        return key_label(entry.key).ljust(self._indent) + label + entry.note

    def _type(self, key: str) -> "Menu | Order | None":
        for index, entry in enumerate(self.entries):
            if entry.key == key:
                self.move_to(index)
                return self._choose()
        if key == "right" and self.entries and isinstance(self.entries[self.cursor].choice, Menu):
            return self._choose()
        if key == "left" and self.parent:
            return self.parent
        return None if key == "space" else self

    def _choose(self) -> "Menu | Order | None":
        choice = self.entries[self.cursor].choice
        if isinstance(choice, Menu):
            choice.open_under(self)
        return choice


class FilteredMenu(Menu):
    """What is typed narrows the list. A single character puts the entry with that key first."""

    def __init__(self, title: str, entries: Sequence[Entry], footer: str) -> None:
        super().__init__(title, entries, footer)
        self._name = title
        self._everything = entries
        self._typed = ""

    def _type(self, key: str) -> "Menu":
        if key == "backspace":
            self._typed = self._typed[:-1]
        elif len(key) == 1 or key == "space":
            self._typed = (self._typed + (" " if key == "space" else key))[:LONGEST_FILTER]
        else:
            return self
        ranked = [(self._rank(entry), entry) for entry in self._everything]
        self.entries = [entry for rank in (0, 1, 2, 3) for at, entry in ranked if at == rank]
        self.title = f"{self._name}: {self._typed}_" if self._typed else self._name
        self._rows = max(min(len(self.entries), MOST_ROWS), 1)
        self.move_to(0)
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
