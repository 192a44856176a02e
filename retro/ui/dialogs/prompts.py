"""Dialogs that ask one thing: a number, a key, one of a few answers, or patience."""

import textwrap
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from retro.descriptions.setup import SEEDS, Seed, checked_seed
from retro.ui.dialogs.menu import Item, MenuDialog
from retro.ui.layer import Dialog
from retro.video.panels.menu import Area, framed
from retro.video.panels.panel import Panel
from retro.video.panels.theme import theme_of
from retro.video.screen import Screen

WIDTH = 36
WORK_SECONDS = 0.06  # in each frame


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


class Choice(MenuDialog):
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
        self, title: str, question: str, highest: int, accept: Callable[[Any], object]
    ) -> None:
        self._title, self._question = title, question
        self._highest, self._accept = highest, accept
        self._typed = ""

    def key(self, key: str) -> None:
        if len(key) == 1:
            with suppress(ValueError):
                self._typed = str(self._value(self._typed + key))
        elif key == "backspace":
            self._typed = self._typed[:-1]
        elif key == "escape":
            self.done = True
        elif key == "return" and self._typed[-1:].isdigit():
            self.done = True
            self._accept(self._value(self._typed))

    def _value(self, text: str) -> Seed:
        if not (text.isascii() and text.isdigit() and int(text) <= self._highest):
            raise ValueError(text)
        return int(text)

    def panels(self, screen: Screen) -> list[Panel]:
        return question_box(screen, self._title, self._question, f"> {self._typed}▌")


class SeedPrompt(NumberPrompt):
    def __init__(self, title: str, question: str, accept: Callable[[Seed], object]) -> None:
        super().__init__(title, question, SEEDS - 1, accept)

    def _value(self, text: str) -> Seed:
        return "s" if text in ("s", "S") else checked_seed(text)


class WorkDialog(Dialog):
    """Goes through `steps`, which count up to `total`, a little in each frame. Esc gives up."""

    def __init__(
        self, title: str, text: str, steps: Iterator[int], total: int, then: Callable[[], object]
    ) -> None:
        self._title, self._text = title, text
        self._steps, self._total, self._then = steps, total, then
        self._count = 0

    def key(self, key: str) -> None:
        self.done = key == "escape"

    def advance(self, seconds: float) -> None:
        self.done = True  # it stays so if a step raises
        deadline = time.perf_counter() + WORK_SECONDS
        for self._count in self._steps:  # noqa: B020
            if time.perf_counter() >= deadline:
                self.done = False
                return
        self._then()

    def panels(self, screen: Screen) -> list[Panel]:
        bar = progress_bar(self._count, self._total)
        return question_box(screen, self._title, self._text, bar, "Esc: cancel")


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
