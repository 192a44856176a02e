"""What a program is launched with. A seed is spelled `7`, or `s7` for a DOS program's game."""

import re
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple, TypeAlias

from retro.errors import RetroError

Seed: TypeAlias = int | str
SEEDS, DOS_SEEDS = 2**32, 2**16
MAX_LEVEL = 2**15 - 1


class SeedError(RetroError, ValueError):
    pass


@dataclass(frozen=True)
class Setup:
    """A point from which a program can be run: a launch, or a snapshot taken later."""

    rules: int
    seed: int
    today: date
    level: int = 1
    secrets: tuple[tuple[int, ...], ...] = ()
    played: int = 0  # keys in the whole game before this point
    state: bytes = b""  # the program's snapshot; empty at a launch
    notes: bytes = b""  # the assistant's snapshot
    # These hold for a whole game, so a file has them once, in its `Origin`.
    dos: bool = False  # whether it is the DOS program's game
    second_chances: int = 0

    @property
    def origin(self) -> "Origin":
        return Origin(spelled(self.seed, self.dos), self.second_chances)


class Origin(NamedTuple):
    """How a game came about."""

    seed: Seed  # of its first launch
    second_chances: int = 0

    def applied_to(self, setup: Setup) -> Setup:
        return replace(setup, dos=isinstance(self.seed, str), second_chances=self.second_chances)


def spelled(number: int, dos: bool) -> Seed:
    return f"s{number}" if dos else number


def split_seed(seed: Seed) -> tuple[int, bool]:
    """Its number, and whether it has the `s`.

    >>> split_seed("s7"), split_seed("7"), split_seed(7)
    ((7, True), (7, False), (7, False))
    """
    if found := re.fullmatch(r"\s*([sS]?)0*([0-9]{1,10})\s*", str(seed)):
        number, dos = int(found[2]), bool(found[1])
        if number < (DOS_SEEDS if dos else SEEDS):
            return number, dos
    seeds = f"a whole number from 0 to {SEEDS - 1}, nor one of s0 to s{DOS_SEEDS - 1}"
    raise SeedError(f"{str(seed)[:20]!r} is not {seeds}")


def checked_seed(seed: Seed) -> Seed:
    """In its one spelling."""
    return spelled(*split_seed(seed))
