"""Text-mode dialogs: a list to choose from, a prompt for a number and a prompt for a key."""

import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from retro.desktop.layer import Cell, Layer
from retro.desktop.theme import Theme, theme_of
from retro.video.overlay import Panel, boxed, centered
from retro.video.screen import Screen

VERTICAL = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, "home": -9999, "end": 9999}


@dataclass(frozen=True)
class Item:
    """A line of a menu. One with nothing to do is a heading, or plain text if it is indented."""

    label: str = ""
    value: str = ""
    hotkey: str = ""
    choose: Callable[[], object] | None = None
    turn: Callable[[int], object] | None = None  # by -1 or 1; choosing turns it forward
    clear: Callable[[], object] | None = None
    visit: Callable[[], object] | None = None  # called when the highlight arrives

    @property
    def selectable(self) -> bool:
        return bool(self.choose or self.turn)


class Menu(Layer):
    """A boxed list that scrolls. `build` is asked again after each action, so values are live."""

    def __init__(
        self,
        title: str,
        build: Callable[[], Sequence[Item]],
        *,
        footer: str = "Enter: choose   Esc: back",
        width: int = 48,
        aside: bool = False,  # at the right edge, to leave the picture in view
    ) -> None:
        self.title, self.footer = title, footer
        self._build, self._width, self._aside = build, width, aside
        self.items: Sequence[Item] = ()
        self.selected = 0
        self._top = 0
        self._drawn: dict[int, tuple[int, range]] = {}  # screen row -> item number, columns
        self.refresh()

    def refresh(self) -> None:
        self.items = self._build()
        self.selected = min(self._choices(), key=lambda n: abs(n - self.selected), default=0)

    def key(self, key: str) -> None:
        item = self.items[self.selected] if self.items else Item()
        if key in VERTICAL:
            self._move(VERTICAL[key], wrap=key in ("up", "down"))
            return
        if key == "escape":
            self.done = True
        elif key in ("return", "space") and item.choose:
            item.choose()
        elif key in ("return", "space", "right", "left") and item.turn:
            item.turn(-1 if key == "left" else 1)
        elif key in ("delete", "backspace") and item.clear:
            item.clear()
        elif len(key) == 1:
            self._jump(key)
        self.refresh()

    def item_at(self, cell: Cell | None) -> int | None:
        """The number of the selectable item that was last drawn there."""
        if cell is None or cell[0] not in self._drawn:
            return None
        number, columns = self._drawn[cell[0]]
        return number if cell[1] in columns and number in self._choices() else None

    def hover(self, cell: Cell | None) -> None:
        if (number := self.item_at(cell)) is not None:
            self._select(number)

    def click(self, cell: Cell) -> None:
        if (number := self.item_at(cell)) is not None:
            self._select(number)
            self.key("return")

    def scroll(self, steps: int) -> None:
        self._move(-steps, wrap=False)

    def panels(self, screen: Screen) -> list[Panel]:
        theme = theme_of(screen)
        rows, columns = screen.codes.shape
        width = min(self._width, columns * 3 // 5 if self._aside else columns)
        shown = min(len(self.items), rows - 4)
        top, left = (rows - shown - 4) // 2, (columns - width) // (1 if self._aside else 2)
        body = self.draw_items(top + 1, left + 1, width - 2, shown, theme)
        more = "▲" * (self._top > 0) + "▼" * (self._top + shown < len(self.items))
        foot = top + shown + 1
        return [
            boxed(
                [], theme.frame, theme.paper, row=top, column=left, width=width, height=shown + 4
            ),
            _caption(self.title, top, left, width, theme),
            *body,
            Panel(foot, left, ["├" + more.rjust(width - 2, "─") + "┤"], theme.frame, theme.paper),
            Panel(
                foot + 1,
                left + 1,
                [self.footer[: width - 2].center(width - 2)],
                theme.faint,
                theme.paper,
            ),
        ]

    def draw_items(
        self, row: int, column: int, width: int, height: int, theme: Theme, *, lit: bool = True
    ) -> list[Panel]:
        """The lines alone, scrolled so that the selected one is among them."""
        # One line of margin keeps a heading in view with the first item under it.
        self._top = min(max(self._top, self.selected + 2 - height), self.selected - 1)
        self._top = max(0, min(self._top, len(self.items) - height))
        gutter = max((len(item.hotkey) + 2 for item in self.items if item.hotkey), default=0)
        self._drawn = {}
        panels = []
        for at, number in enumerate(range(self._top, len(self.items))[:height], row):
            item = self.items[number]
            self._drawn[at] = number, range(column, column + width)
            chosen = lit and number == self.selected and item.selectable
            panels += _draw_item(item, at, column, width, gutter, theme, chosen)
        return panels

    def _choices(self) -> list[int]:
        return [number for number, item in enumerate(self.items) if item.selectable]

    def _select(self, number: int) -> None:
        if number != self.selected:
            self.selected = number
            if visit := self.items[number].visit:
                visit()

    def _move(self, steps: int, *, wrap: bool) -> None:
        if choices := self._choices():
            place = choices.index(self.selected) + steps
            place = place % len(choices) if wrap else max(0, min(place, len(choices) - 1))
            self._select(choices[place])

    def _jump(self, letter: str) -> None:
        """Go to the next item that begins with `letter`."""
        for number in sorted(self._choices(), key=lambda number: number <= self.selected):
            if self.items[number].label.lower().startswith(letter.lower()):
                self._select(number)
                return


def _caption(title: str, row: int, left: int, width: int, theme: Theme) -> Panel:
    text = f" {title[: width - 6]} "
    return Panel(row, left + (width - len(text)) // 2, [text], theme.value, theme.paper)


def _draw_item(
    item: Item, row: int, column: int, width: int, gutter: int, theme: Theme, chosen: bool
) -> list[Panel]:
    if not (item.selectable or item.value or item.label.startswith(" ")):
        rule = f"─ {item.label} " if item.label else ""
        return [Panel(row, column + 1, [rule.ljust(width - 2, "─")], theme.frame, theme.paper)]
    paper = theme.chosen_paper if chosen else theme.paper
    value = item.value[: (width - gutter) // 2]
    value_at = width - 1 - gutter - len(value)
    room = value_at - 2 if value or item.hotkey else width - 2
    label = item.label if len(item.label) <= room else item.label[: room - 2] + ".."
    parts = (
        (0, f" {label}".ljust(width), theme.text),
        (value_at, value, theme.value),
        (width - 1 - len(item.hotkey), item.hotkey, theme.faint),
    )
    return [
        Panel(row, column + offset, [text], theme.chosen_ink if chosen else ink, paper)
        for offset, text, ink in parts
        if text
    ]


def _question(screen: Screen, title: str, question: str, answer: str) -> list[Panel]:
    theme, width = theme_of(screen), 38
    lines = ["", *textwrap.wrap(question, width - 4), "", "", ""]
    box = centered(boxed(lines, theme.frame, theme.paper, width=width), screen)
    return [
        box,
        _caption(title, box.row, box.column, width, theme),
        Panel(box.row + 1, box.column + 2, lines, theme.text, theme.paper),
        Panel(box.row + len(lines) - 1, box.column + 2, [answer], theme.value, theme.paper),
    ]


class NumberPrompt(Layer):
    """Asks for a whole number from 0 to `highest`."""

    def __init__(
        self, title: str, question: str, highest: int, accept: Callable[[int], object]
    ) -> None:
        self._title, self._question = title, question
        self._highest, self._accept = highest, accept
        self._digits = ""

    def key(self, key: str) -> None:
        if len(key) == 1 and key in "0123456789":
            if (number := int(self._digits + key)) <= self._highest:
                self._digits = str(number)
        elif key == "backspace":
            self._digits = self._digits[:-1]
        elif key == "escape":
            self.done = True
        elif key == "return" and self._digits:
            self.done = True
            self._accept(int(self._digits))

    def panels(self, screen: Screen) -> list[Panel]:
        return _question(screen, self._title, self._question, f"> {self._digits}▌")


class KeyPrompt(Layer):
    """Asks for one key, which may be a hotkey."""

    takes_hotkeys = True

    def __init__(self, title: str, question: str, accept: Callable[[str], object]) -> None:
        self._title, self._question, self._accept = title, question, accept

    def key(self, key: str) -> None:
        self.done = True
        if key != "escape":
            self._accept(key)

    def panels(self, screen: Screen) -> list[Panel]:
        return _question(screen, self._title, self._question, "Esc: leave it as it is")
