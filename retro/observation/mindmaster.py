"""What a player of Mindmaster knows. A colour is its number, from 1, in the picker's order."""

from dataclasses import dataclass
from typing import NamedTuple

from retro.observation.base import Observation


class Row(NamedTuple):
    """A guess, with its feedback."""

    pegs: tuple[int, ...]
    exact: int  # pegs of the right colour in the right place
    misplaced: int  # pegs of a right colour in a wrong place


@dataclass(frozen=True, kw_only=True)
class MindmasterObservation(Observation):
    """While no board is shown, the figures are 0 and the tuples are empty."""

    rows: int = 0  # the guesses that this round allows
    pegs: int = 0  # in each row
    colors: tuple[str, ...] = ()  # their names: colour 1 is `colors[0]`
    board: tuple[Row, ...] = ()  # oldest first
    entry: tuple[int, ...] = ()  # the pegs picked so far for the next guess
    arrow: int | None = None  # the colour that Space would pick
    won: bool | None = None  # None until the round is over
    solution: tuple[int, ...] = ()  # empty until the screen shows it

    @property
    def feedback(self) -> tuple[int, int] | None:
        """The latest guess's `exact` and `misplaced`, or None before the first."""
        return (self.board[-1].exact, self.board[-1].misplaced) if self.board else None

    @property
    def rows_left(self) -> int:
        """The guesses that are still allowed."""
        return self.rows - len(self.board)
