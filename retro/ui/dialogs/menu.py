"""A dialog that lists things to do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from retro.ui.layer import Cell, Dialog
from retro.video.panels.menu import Area, Line, ScrollingMenu, width_for
from retro.video.panels.panel import Panel
from retro.video.panels.theme import Theme, theme_of
from retro.video.screen import Screen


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

    @property
    def line(self) -> Line:
        heading = not (self.selectable or self.value or self.label.startswith(" "))
        return Line(self.label, self.value, "", self.hotkey, self.selectable, rule=heading)


class MenuDialog(Dialog):
    """`build` is asked again after each action, so values are live."""

    def __init__(
        self,
        title: str,
        build: Callable[[], Sequence[Item]],
        *,
        footer: str = "Enter: choose   Esc: back",
        width: int = 48,  # at most
        aside: bool = False,  # in the lower right corner, to leave the picture in sight
    ) -> None:
        self.title, self.footer = title, footer
        self._build, self._width, self.aside = build, width, aside
        self._list = ScrollingMenu((), Area(0, 0, 0, 10))  # it is placed when it is drawn
        self.items: Sequence[Item] = ()
        self.refresh()

    @property
    def selected(self) -> int:
        return self._list.selected

    @selected.setter
    def selected(self, number: int) -> None:
        self._list.select(number)

    def refresh(self) -> None:
        self.items = self._build()
        self._list.show([item.line for item in self.items], self._list.area)

    def key(self, key: str) -> None:
        before = self.selected
        item = self.items[before] if self.items else Item()
        if self._list.move(key):
            self._arrive(before)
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
            self._arrive(before)
        self.refresh()

    def item_at(self, cell: Cell | None) -> int | None:
        """The number of the selectable item that was last drawn there."""
        return self._list.line_at(cell)

    def hover(self, cell: Cell | None) -> None:
        before = self.selected
        self._list.hover(cell)
        self._arrive(before)

    def click(self, cell: Cell) -> None:
        self.hover(cell)
        if key := self._list.key_for_click(cell):
            self.key(key)

    def scroll(self, steps: int) -> None:
        before = self.selected
        self._list.scroll(steps)
        self._arrive(before)

    def panels(self, screen: Screen) -> list[Panel]:
        rows, columns = screen.codes.shape
        width = min(self._width, columns) - 2
        if self.aside:
            needed = max(width_for(self._list.lines), len(self.title) + 2, len(self.footer) + 2)
            width, height = min(width, needed), min(len(self.items), rows // 2 - 2)
            self._place(Area(rows - height - 1, columns - width - 1, width, height))
        else:
            height = min(len(self.items), rows - 2)
            self._place(Area((rows - height) // 2, (columns - width) // 2, width, height))
        return self._list.panels(self.title, self.footer, theme_of(screen))

    def draw_items(
        self, row: int, column: int, width: int, height: int, theme: Theme, *, lit: bool = True
    ) -> list[Panel]:
        """The lines alone, scrolled so that the selected one is among them."""
        self._place(Area(row, column, width, height))
        return self._list.line_panels(theme, lit=lit)

    def _place(self, area: Area) -> None:
        if area != self._list.area:
            self._list.show(self._list.lines, area)

    def _arrive(self, before: int) -> None:
        if self.selected != before and (visit := self.items[self.selected].visit):
            visit()

    def _jump(self, letter: str) -> None:
        """Go to the next item that begins with `letter`."""
        for number in sorted(range(len(self.items)), key=lambda number: number <= self.selected):
            item = self.items[number]
            if item.selectable and item.label.lower().startswith(letter.lower()):
                self.selected = number
                return


def on_off(on: bool) -> str:
    return "on" if on else "off"
