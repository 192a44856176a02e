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
from retro.views import View
from retro.views.layout.dialogs import BOX_WIDTH
from retro.views.screens import Progress, Question

WORK_SECONDS = 0.06  # in each frame


def paragraph(text: str, width: int = BOX_WIDTH) -> list[Item]:
    """Text as the lines of a menu whose frame is `width` wide inside."""
    return [Item(f" {line}") for line in textwrap.wrap(text, width - 4)]


class Choice(MenuDialog):
    """Says `text`, and closes on any of the `answers`."""

    def __init__(
        self, title: str, text: str, answers: Mapping[str, Callable[[], object] | None]
    ) -> None:
        items = [*paragraph(text), Item()]
        items += [Item(label, choose=partial(self._answer, act)) for label, act in answers.items()]
        super().__init__(title, lambda: items, width=BOX_WIDTH + 2)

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

    def views(self) -> list[View]:
        return [Question(self._title, self._question, self._typed)]


class SeedPrompt(NumberPrompt):
    def __init__(self, title: str, question: str, accept: Callable[[Seed], object]) -> None:
        super().__init__(title, question, SEEDS - 1, accept)

    def _value(self, text: str) -> Seed:
        return "s" if text in ("s", "S") else checked_seed(text)


class WorkDialog(Dialog):
    """Goes through `steps`, which count up to `total`, a little in each frame. Esc gives up."""

    changes_unasked = True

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

    def views(self) -> list[View]:
        return [Progress(self._title, self._text, self._count, self._total)]


class KeyPrompt(Dialog):
    """Asks for one key, which may be a hotkey."""

    takes_hotkeys = True

    def __init__(self, title: str, question: str, accept: Callable[[str], object]) -> None:
        self._title, self._question, self._accept = title, question, accept

    def key(self, key: str) -> None:
        self.done = True
        if key != "escape":
            self._accept(key)

    def views(self) -> list[View]:
        return [Question(self._title, self._question, note="Esc: leave it as it is")]
