"""Lines that the window shows for a while at the foot of the picture."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from retro.files.streams import warn
from retro.video.panels.panel import Panel
from retro.video.screen import Screen
from retro.views.layout import lay_out
from retro.views.layout.canvas import Canvas
from retro.views.notices import Notice, NoticeKind
from retro.views.screens import NoticeStack

MOST_SHOWN = 3
LETTERS_A_SECOND = 15


@dataclass
class ShownNotice:
    text: str
    is_error: bool
    topic: str
    seconds_left: float
    lasting: bool = False  # it outlasts the moment of the game that it was given in

    @property
    def view(self) -> Notice:
        return Notice(self.text, NoticeKind.FAULT if self.is_error else NoticeKind.NEWS)


class Notices:
    """The notices on show, oldest first. Those that find no room wait their turn."""

    def __init__(self) -> None:
        self.current: list[ShownNotice] = []
        self.unreachable: Path | None = None  # files under it are called by their names alone

    def tell(self, text: str, topic: str = "", *, lasting: bool = False) -> None:
        """Show `text`, in place of an earlier notice on the same `topic`."""
        seconds = 1.5 + len(text) / LETTERS_A_SECOND
        self._add(ShownNotice(text, False, topic or text, seconds, lasting))

    def warn(self, text: str, topic: str = "") -> None:
        """Show a fault. It goes to standard error too, where it can be read at leisure."""
        if all(notice.text != text for notice in self.current):
            warn(f"retro: {text}")
        self._add(
            ShownNotice(text, True, topic or text, 4 + len(text) / LETTERS_A_SECOND, lasting=True)
        )

    def withdraw(self, topic: str) -> None:
        self.current = [notice for notice in self.current if notice.topic != topic]

    def drop_passing(self) -> None:
        self.current = [notice for notice in self.current if notice.lasting]

    def advance(self, seconds: float) -> None:
        for notice in self.current[:MOST_SHOWN]:
            notice.seconds_left -= seconds
        self.current = [notice for notice in self.current if notice.seconds_left > 0]

    def panels(
        self, screen: Screen, beside: Sequence[Panel] = (), at_top: bool = False
    ) -> list[Panel]:
        """They stand under the top line if asked, or if one of `beside` begins the bottom line."""
        if not self.current:
            return []
        canvas = Canvas.of(screen)
        taken = any((panel.row, panel.column) == (canvas.rows - 1, 0) for panel in beside)
        shown = [notice.view for notice in self.current[:MOST_SHOWN]]
        return lay_out([NoticeStack(shown, at_top=at_top or taken)], canvas)

    def _add(self, notice: ShownNotice) -> None:
        if self.unreachable:
            folders = re.escape(f"{self.unreachable.as_posix()}/") + r"(\S*/)?"
            notice.text = re.sub(rf"(?<!\S){folders}", "", notice.text)
        self.withdraw(notice.topic)
        self.current.append(notice)
