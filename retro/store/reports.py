"""What a program may tell of its progress, besides what every `Program` has."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, runtime_checkable


class Round(Protocol):
    """One game of Mindmaster."""

    @property
    def kind(self) -> str: ...

    @property
    def won(self) -> bool: ...

    @property
    def guesses(self) -> int: ...


class Outcome(NamedTuple):
    """How a launch ended. Only MAG has a pack, and can be saved."""

    fate: str
    pack: Sequence[str] | None = None
    saved: bool = False


class Summary(Protocol):
    @property
    def fate(self) -> str: ...

    @property
    def pack(self) -> Sequence[str]: ...

    @property
    def saved(self) -> bool: ...


@runtime_checkable
class Quest(Protocol):
    """One long game with one fate, as MAG is."""

    @property
    def at_prompt(self) -> bool: ...

    @property
    def complaints(self) -> Sequence[str]:
        """The lines of the player's files that are amiss."""

    def summary(self) -> Summary: ...


@runtime_checkable
class Series(Protocol):
    """Round after round, as Mindmaster is."""

    @property
    def results(self) -> Sequence[Round]: ...
