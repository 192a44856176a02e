"""What an onlooker may know. Peg colours are numbered from 1, in the picker's order."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from retro.games.mindmaster import layout

Code = tuple[int, ...]


class Phase(Enum):
    TITLE = "title"
    PROMPT = "prompt"  # the questions of a custom game
    GUESSING = "guessing"
    ENDED = "ended"  # the board is won or lost
    STOPPED = "stopped"  # BASIC is back at READY.


class Options(NamedTuple):
    rows: int
    pegs: int
    colors: int

    @property
    def valid(self) -> bool:
        return all(low <= n <= high for low, n, high in zip(SMALLEST, self, LARGEST, strict=True))


NORMAL = Options(10, 4, 6)
EXPERT = Options(12, 5, 8)
SMALLEST = Options(2, 2, 2)
LARGEST = Options(20, 8, 13)


class Guess(NamedTuple):
    pegs: Code
    exact: int  # right colour in the right place: a dark grey peg
    misplaced: int  # right colour only: a white peg


class Result(NamedTuple):
    options: Options
    won: bool
    guesses: int

    @property
    def kind(self) -> str:
        """The mode whose board this was: "normal", "expert" or "custom"."""
        return {NORMAL: "normal", EXPERT: "expert"}.get(self.options, "custom")

    @property
    def label(self) -> str:
        """The kind, or for a custom game its size."""
        rows, pegs, colors = self.options
        return f"{pegs} pegs, {colors} colours, {rows} rows" if self.kind == "custom" else self.kind


@dataclass(frozen=True)
class View:
    """The game at one instant, without the secret. `options` is None unless a board is up."""

    phase: Phase
    results: tuple[Result, ...] = ()  # the finished games, oldest first
    options: Options | None = None
    guesses: tuple[Guess, ...] = ()
    entry: Code = ()  # the pegs picked for the next guess; a full row is being scored
    arrow: int | None = None  # the colour that space would pick

    @property
    def rows_left(self) -> int:
        return self.options.rows - len(self.guesses) if self.options else 0

    @property
    def row(self) -> int | None:
        """The screen row that the next guess will fill."""
        return layout.board_row(self.rows_left) if self.phase is Phase.GUESSING else None
