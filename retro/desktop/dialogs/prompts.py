"""Dialogs that ask one thing: a number, a key, or one of a few answers."""

import textwrap
from collections.abc import Callable, Mapping
from functools import partial

from retro.desktop.dialogs.menu import Item, Menu
from retro.desktop.layer import Dialog
from retro.video.panels.menu import Area, framed
from retro.video.panels.panel import Panel
from retro.video.panels.theme import theme_of
from retro.video.screen import Screen

WIDTH = 36


def question_box(
    screen: Screen, title: str, question: str, answer: str, footer: str = ""
) -> list[Panel]:
    """A box in the middle of the screen, with one line for the answer under the question."""
    theme, (rows, columns) = theme_of(screen), screen.codes.shape
    lines = textwrap.wrap(question, WIDTH - 2)
    height = len(lines) + 4
    area = Area((rows - height) // 2, (columns - WIDTH) // 2, WIDTH, height)
    return [
        *framed(area, title, footer, theme),
        Panel(area.top + 1, area.left + 1, lines, theme.text, theme.paper),
        Panel(area.top + height - 2, area.left + 1, [answer], theme.value, theme.paper),
    ]


def paragraph(text: str, width: int = WIDTH) -> list[Item]:
    """Text as the lines of a menu whose frame is `width` wide inside."""
    return [Item(f" {line}") for line in textwrap.wrap(text, width - 4)]


def progress_bar(done: int, total: int) -> str:
    """
    >>> progress_bar(1, 4)
    '███████░░░░░░░░░░░░░░░░░░░░░  25%'
    """
    share, room = min(done / max(total, 1), 1), WIDTH - 8
    return f"{'█' * int(room * share):░<{room}} {share:4.0%}"


class Choice(Menu):
    """Says `text`, and closes on any of the `answers`."""

    def __init__(
        self, title: str, text: str, answers: Mapping[str, Callable[[], object] | None]
    ) -> None:
        items = [*paragraph(text), Item()]
        items += [Item(label, choose=partial(self._answer, act)) for label, act in answers.items()]
        super().__init__(title, lambda: items, width=WIDTH + 2)

    def _answer(self, act: Callable[[], object] | None) -> None:
        self.done = True
        if act:
            act()


class NumberPrompt(Dialog):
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
        return question_box(screen, self._title, self._question, f"> {self._digits}▌")


class KeyPrompt(Dialog):
    """Asks for one key, which may be a hotkey."""

    takes_hotkeys = True

    def __init__(self, title: str, question: str, accept: Callable[[str], object]) -> None:
        self._title, self._question, self._accept = title, question, accept

    def key(self, key: str) -> None:
        self.done = True
        if key != "escape":
            self._accept(key)

    def panels(self, screen: Screen) -> list[Panel]:
        return question_box(screen, self._title, self._question, "Esc: leave it as it is")
