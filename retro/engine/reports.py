"""What a program may tell of its progress, besides what every `Program` has."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, runtime_checkable


def with_marks(result: str, marks: str) -> str:
    """
    >>> with_marks("quit on level 3", "wizard, 1 second chance")
    'quit on level 3 [wizard, 1 second chance]'
    """
    return f"{result} [{marks}]" if marks else result


class Round(Protocol):
    """One puzzle, won or lost."""

    @property
    def label(self) -> str:
        """Its row in the win record."""

    @property
    def won(self) -> bool: ...

    @property
    def guesses(self) -> int: ...


class Summary(Protocol):
    """How a quest stands or has ended."""

    @property
    def fate(self) -> str: ...

    @property
    def pack(self) -> Sequence[str]: ...

    @property
    def saved(self) -> bool: ...

    @property
    def name(self) -> str: ...

    @property
    def score(self) -> int: ...

    @property
    def turns(self) -> int: ...

    @property
    def messages(self) -> Sequence[str]: ...

    @property
    def revealed(self) -> Sequence[str]:
        """What the things were that the player never identified."""


class Outcome(NamedTuple):
    """How a launch ended. Only a quest has a pack and a summary, and can be saved."""

    fate: str
    pack: Sequence[str] | None = None
    saved: bool = False
    summary: Summary | None = None


@runtime_checkable
class Quest(Protocol):
    """One long game with one fate."""

    @property
    def at_prompt(self) -> bool: ...

    @property
    def complaints(self) -> Sequence[str]:
        """The lines of the player's files that are amiss."""

    def summary(self) -> Summary: ...


@runtime_checkable
class Series(Protocol):
    """Round after round."""

    @property
    def results(self) -> Sequence[Round]: ...


@runtime_checkable
class HintGiver(Protocol):
    """Comforts that give hints. The win record counts the rounds played with them apart."""

    @property
    def hinted_round(self) -> int | None:
        """How many rounds were finished when a hint was last given."""
