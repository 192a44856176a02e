"""The two programs that MAG's one source makes."""

from enum import Enum, auto


class Build(Enum):
    """C leaves the order of some draws to the compiler, so one seed gives each its own dungeon."""

    GCC = auto()
    DOS = auto()  # Microsoft C 5.10
