"""The list of things round the player, for one who plays by ear."""

from collections.abc import Callable, Sequence
from functools import partial

from retro.speech.voice import Nearby
from retro.ui.dialogs.menu import Item, MenuDialog

DESCRIBE, TRAVEL = "d", "t"
FOOTER = f"{DESCRIBE}: describe   {TRAVEL} or Enter: travel   Esc: back"
WIDTH = 70


class NearbyList(MenuDialog):
    """A thing's description is shown once it has been asked for."""

    def __init__(
        self,
        title: str,
        things: Sequence[Nearby],
        describe: Callable[[Nearby], str],
        travel: Callable[[Nearby], None],
    ) -> None:
        self._things, self._describe, self._travel = things, describe, travel
        items = [Item(each.name, each.where, choose=partial(self._choose, each)) for each in things]
        self._has_places = any(thing.place for thing in things)
        footer = FOOTER if self._has_places else "Esc: back"
        super().__init__(title, lambda: items, footer=footer, width=WIDTH)

    def select_like(self, goal: Nearby | None) -> None:
        """A journey that was cut short is taken up again with one key."""
        for number, thing in enumerate(self._things):
            if goal and thing.place == goal.place and thing.where != "here":
                self.selected = number

    def key(self, key: str) -> None:
        self.refresh()
        if key == DESCRIBE and self._has_places:
            description = self._describe(self._things[self.selected])
            lines = [*self.menu.lines]
            lines[self.selected] = lines[self.selected]._replace(description=description)
            self.menu.show(lines, self.menu.area)
        else:
            super().key("return" if key == TRAVEL else key)

    def _choose(self, thing: Nearby) -> None:
        self.done = True
        self._travel(thing)
