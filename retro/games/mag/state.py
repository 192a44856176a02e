"""Everything a game of MAG consists of, as plain data.

The field names here and in the classes they hold are the names in stored games.
"""

from collections import deque
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from retro.games.mag.build import Build
from retro.games.mag.chronicle import Chronicle
from retro.games.mag.creatures.hero import Hero
from retro.games.mag.items.lore import Lore
from retro.games.mag.items.pack import Pack
from retro.games.mag.options import Options
from retro.games.mag.screens.display import Display
from retro.games.mag.timers import Timers
from retro.games.mag.world.geometry import Direction
from retro.games.mag.world.level import Level

MACRO_LENGTH = 20
RECALLED_MESSAGES = 3
POSTED_MESSAGES = 200

Key = Annotated[int, range(512)]


@dataclass(slots=True)
class Command:
    """The command being carried out."""

    key: Key = 0
    count: Annotated[int, range(2**15)] = 0  # times still to repeat it
    heading: Direction | None = None  # while the hero walks or runs
    following: bool = False  # after `f`
    took_time: bool = True


@dataclass(slots=True)
class Macro:
    """The keys that were typed between `{` and `}`."""

    keys: list[Key] = field(default_factory=lambda: [0] * (MACRO_LENGTH + 1))  # 0 ends it
    position: Annotated[int, range(MACRO_LENGTH + 1)] = 0
    recording: bool = False
    playing: bool = False
    rewinds: int = 0  # since the last real key


class Posted(NamedTuple):
    """A message that was no question."""

    key: int  # the keys read by then
    text: str


@dataclass(slots=True)
class TopLine:
    """The message line."""

    shown: str = ""
    gist: str = ""  # the same in our own words and uncut, so that wording cannot change play
    expendable: bool = True  # the next message may replace it with no More prompt
    skip_more: bool = False  # until the next command
    age: int = 0  # in commands
    earlier: list[str] = field(default_factory=lambda: [""] * RECALLED_MESSAGES)
    next_earlier: Annotated[int, range(RECALLED_MESSAGES)] = 0
    recalled: bool = False
    # For onlookers, and never stored.
    posted: deque[Posted] = field(init=False, compare=False)
    read_at_key: int | None = field(init=False, compare=False)  # the player has read all until then

    def __post_init__(self) -> None:
        self.posted, self.read_at_key = deque(maxlen=POSTED_MESSAGES), None


@dataclass(slots=True)
class Adventure:
    """What the `R` command saves."""

    hero: Hero = field(default_factory=Hero)
    pack: Pack = field(default_factory=Pack)
    lore: Lore = field(default_factory=Lore)
    timers: Timers = field(default_factory=Timers)
    options: Options = field(default_factory=Options)
    turn: int = 0
    depth: int = 0
    levels_left: dict[int, Level] = field(default_factory=dict)  # by depth
    extinct: str = ""  # the letters of the species wiped out
    build: Build = field(default=Build.GCC, kw_only=True)
    chronicle: Chronicle = field(default_factory=Chronicle, kw_only=True)


@dataclass(slots=True)
class State(Adventure):
    """The adventure, and what lasts only while the program runs."""

    level: Level = field(default_factory=Level)
    display: Display = field(default_factory=Display)
    top_line: TopLine = field(default_factory=TopLine)
    command: Command = field(default_factory=Command)
    macro: Macro = field(default_factory=Macro)
    killer: str = "fall"  # a hard landing is the one harm that names no killer
    struggles_left: int = 0  # to get out of a trap
    status_stale: bool = False
    hp_stale: bool = False
    score_stale: bool = False
