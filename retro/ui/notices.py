"""Lines that the window shows for a while at the foot of the picture."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, replace

from retro.files.streams import warn
from retro.video.panels.panel import Panel
from retro.video.panels.theme import theme_of
from retro.video.screen import Screen

MOST_SHOWN = 3
MOST_LINES = 5
LETTERS_A_SECOND = 15


@dataclass
class Notice:
    text: str
    is_error: bool
    topic: str
    seconds_left: float
    lasting: bool = False  # it outlasts the moment of the game that it was given in


class Notices:
    """The notices on show, oldest first. Those that find no room wait their turn."""

    def __init__(self) -> None:
        self.current: list[Notice] = []

    def tell(self, text: str, topic: str = "", *, lasting: bool = False) -> None:
        """Show `text`, in place of an earlier notice on the same `topic`."""
        seconds = 1.5 + len(text) / LETTERS_A_SECOND
        self._add(Notice(text, False, topic or text, seconds, lasting))

    def warn(self, text: str, topic: str = "") -> None:
        """Show a fault. It goes to standard error too, where it can be read at leisure."""
        if all(notice.text != text for notice in self.current):
            warn(f"retro: {text}")
        self._add(Notice(text, True, topic or text, 4 + len(text) / LETTERS_A_SECOND, lasting=True))

    def withdraw(self, topic: str) -> None:
        self.current = [notice for notice in self.current if notice.topic != topic]

    def drop_passing(self) -> None:
        self.current = [notice for notice in self.current if notice.lasting]

    def advance(self, seconds: float) -> None:
        for notice in self.current[:MOST_SHOWN]:
            notice.seconds_left -= seconds
        self.current = [notice for notice in self.current if notice.seconds_left > 0]

    def panels(self, screen: Screen, beside: Sequence[Panel] = ()) -> list[Panel]:
        """They stand under the top line instead if one of `beside` has begun the bottom line."""
        row, columns = screen.codes.shape
        taken = any((panel.row, panel.column) == (row - 1, 0) for panel in beside)
        panels = []
        for notice in reversed(self.current[:MOST_SHOWN]):
            theme = theme_of(screen)
            lines = textwrap.wrap(notice.text, columns - 2, break_on_hyphens=False) or [""]
            if len(lines) > MOST_LINES:  # the cause stands at the end, after a long path
                lines = [lines[0][: columns - 5] + "...", *lines[1 - MOST_LINES :]]
            row -= len(lines)
            paper = theme.alarm if notice.is_error else theme.paper
            padded = [f" {line}".ljust(columns) for line in lines]
            panels.append(Panel(row, 0, padded, theme.text, paper))
        return [replace(each, row=each.row - row + 1) for each in panels] if taken else panels

    def _add(self, notice: Notice) -> None:
        self.withdraw(notice.topic)
        self.current.append(notice)
