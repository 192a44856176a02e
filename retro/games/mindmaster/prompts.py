"""The three questions of a custom game."""

from typing import NamedTuple

from retro.c128.basic import Basic
from retro.c128.petscii import COLOR_CODES, Control
from retro.games.mindmaster import timing
from retro.games.mindmaster.layout import BLUE, CYAN, LIGHT_BLUE
from retro.games.mindmaster.view import LARGEST, SMALLEST, Options


class Question(NamedTuple):
    line: int
    color: int
    subject: str
    low: int
    high: int


QUESTIONS = (
    Question(300, CYAN, "GUESSES", SMALLEST.rows, LARGEST.rows),
    Question(330, LIGHT_BLUE, "PEGS PER ROW", SMALLEST.pegs, LARGEST.pegs),
    Question(360, BLUE, "POSSIBLE COLORS", SMALLEST.colors, LARGEST.colors),
)


def ask_options(basic: Basic, leftovers: Options) -> Options:
    """Return alone answers a question with its value in `leftovers`."""
    basic.work(timing.OPTIONS_SCREEN)
    basic.print(Control.CLEAR, Control.DOWN, COLOR_CODES[LIGHT_BLUE], newline=False)
    basic.print(Control.REVERSE_ON, "CHOOSE OPTIONS".center(40), newline=False)
    basic.print(Control.REVERSE_OFF, Control.DOWN, Control.DOWN, Control.DOWN)
    return Options(*(ask(basic, *pair) for pair in zip(QUESTIONS, leftovers, strict=True)))


def ask(basic: Basic, question: Question, value: float) -> int:
    line, color, subject, low, high = question
    while True:
        basic.print(COLOR_CODES[color], f"HOW MANY {subject} ({low}-{high})", newline=False)
        value = basic.input(value, line)
        basic.work(timing.ANSWER)
        if low <= value <= high:  # before the fraction is dropped: 2.5 passes, 20.5 does not
            return int(value)
        basic.print(f"CHOOSE A NUMBER BETWEEN {low} AND {high}.")
