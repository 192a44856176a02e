"""The summary that a run ends on, and what can be done from there."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from retro.descriptions.base import Milestone
from retro.errors import RetroError
from retro.files.reading import printable
from retro.replay.player import ReplayPlayer
from retro.session import Session
from retro.store.formats.replay import Replay
from retro.ui.artwork import BLACK
from retro.ui.context import Context, Request
from retro.ui.dialogs.going_back import play_from_replay, rewind
from retro.ui.dialogs.prompts import WorkDialog
from retro.ui.layer import Cell, Dialog
from retro.ui.viewer import Viewer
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


class EndingPage(TextPage):
    """With the `session` that has just ended, a retry need not play the replay again."""

    def __init__(
        self,
        context: Context,
        text: str,
        replay: Replay,
        session: Session | None = None,
        leave: Callable[[], object] | None = None,
    ) -> None:
        self._context, self._text, self._replay, self._session = context, text, replay, session
        again = Request(replay.game, replay.seed, replay.launches[0].setup.level, new=True)
        buttons = [
            Button("R", "Retry level", self._retry),
            Button("W", "Last moments", partial(self._watch, last_moments=True)),
            Button("V", "Replay", partial(self._watch, last_moments=False)),
            Button("S", "Same seed", partial(self._start, again)),
            Button("N", "New game", partial(self._start, Request(replay.game, new=True))),
            Button("Esc", "Leave", leave or partial(setattr, self, "done", True)),
        ]
        super().__init__(text, buttons)

    def _retry(self) -> None:
        context, replay = self._context, self._replay
        if self._session:
            rewind(context, self._session, _level_start(self._session.milestones()))
            return
        found: list[Milestone] = []

        def read() -> Iterator[int]:
            with ReplayPlayer(replay) as player:
                yield from player.seeking(replay.length)
                found.extend(player.milestones())

        def go_back() -> None:
            play_from_replay(context, replay, _level_start(found))

        text = "Finding the level's start"
        context.dialogs.append(WorkDialog("Going back", text, read(), replay.length, go_back))

    def _watch(self, *, last_moments: bool) -> None:
        reopen = partial(EndingPage, self._context, self._text, self._replay)
        self._context.next = partial(
            Viewer, path=self._replay, last_moments=last_moments, afterwards=reopen
        )

    def _start(self, request: Request) -> None:
        if self._session:
            self._session.close()  # which frees its folder
        self._context.next = request


def _level_start(milestones: Sequence[Milestone]) -> int:
    arrivals = [each.key for each in milestones if each.depth]
    if not arrivals:
        raise RetroError("This run has no level to go back to.")
    return arrivals[-1]
