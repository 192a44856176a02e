"""A dialog that lists things to do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from retro.ui.layer import Cell, Dialog
from retro.views import View
from retro.views.menu import Area, Fit, Line, Menu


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
    spoken: str | None = None  # in place of a label that is set in columns

    @property
    def selectable(self) -> bool:
        return bool(self.choose or self.turn)

    @property
    def line(self) -> Line:
        heading = not (self.selectable or self.value or self.label.startswith(" "))
        return Line(
            self.label,
            self.value,
            hotkey=self.hotkey,
            selectable=self.selectable,
            rule=heading,
            turns=bool(self.turn),
            spoken=self.spoken,
        )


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
        self._build, self.aside = build, aside
        self.menu = Menu(title, (), footer, Area(0, 0, 0, 10))  # it is placed when it is drawn
        self.menu.fit = Fit(width, aside)
        self.items: Sequence[Item] = ()
        self.refresh()

    @property
    def title(self) -> str:
        return self.menu.title

    @property
    def selected(self) -> int:
        return self.menu.selected

    @selected.setter
    def selected(self, number: int) -> None:
        self.menu.select(number)

    def refresh(self) -> None:
        self.items = self._build()
        self.menu.show([item.line for item in self.items], self.menu.area)

    def key(self, key: str) -> None:
        before = self.selected
        item = self.items[before] if self.items else Item()
        if self.menu.move(key):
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

    def hover(self, cell: Cell | None) -> None:
        before = self.selected
        self.menu.hover(cell)
        self._arrive(before)

    def click(self, cell: Cell) -> None:
        self.hover(cell)
        if key := self.menu.key_for_click(cell):
            self.key(key)

    def scroll(self, steps: int) -> None:
        before = self.selected
        self.menu.scroll(steps)
        self._arrive(before)

    def views(self) -> Sequence[View]:
        return [self.menu]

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
