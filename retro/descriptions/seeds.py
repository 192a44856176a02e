"""Seeds as they are spelled: `7`, or `s7` for the game that a DOS program makes of it."""

import re
from typing import TypeAlias

from retro.errors import RetroError

Seed: TypeAlias = int | str
SEEDS, DOS_SEEDS = 2**32, 2**16


class SeedError(RetroError, ValueError):
    pass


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
