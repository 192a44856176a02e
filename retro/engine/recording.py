"""What is recorded of a program: how it was launched, and all that reached it."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from retro.descriptions.setup import Setup

UNCHECKED = 0
MAX_PLAYED = 2**31  # so that the keys that follow can still be counted in 32 bits


def generator_check(state: int) -> int:
    """Sixteen bits that stand for the generator's state, and are never `UNCHECKED`."""
    return 1 + state % 0xFFFF


class Access(IntEnum):
    READ = 0
    MISSING = 1
    REFUSED = 2  # a write failed


class FileEvent(NamedTuple):
    """What the disk answered."""

    access: Access
    name: str
    data: bytes = b""


class Ending(NamedTuple):
    """The program has ended."""

    fate: str = ""
    saved: bool = False  # the game goes on in a later launch
    save_crc: int = 0
    notes: bytes = b""
    second_chances: int = 0  # that the game had had by then, which decides on its high score


@dataclass
class Launch:
    """One run of a program. Step 0 is its start, and step n is its answer to the nth key."""

    setup: Setup
    keys: list[str] = field(default_factory=list)
    checks: list[int] = field(default_factory=lambda: [UNCHECKED])  # after each step
    files: dict[int, list[FileEvent]] = field(default_factory=dict)  # by step
    ending: Ending | None = None

    @property
    def played(self) -> int:
        """Keys in the whole game, up to the end of this launch."""
        return self.setup.played + len(self.keys)
