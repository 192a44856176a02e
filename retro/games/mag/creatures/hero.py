"""The hero, as data."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated

from retro.games.mag.arithmetic import clamp, quotient
from retro.games.mag.world.geometry import Cell

FACE = 0x02
HOLLOW_FACE = 0x01  # while invisible
GRAMS_PER_STRENGTH = 4000

TITLES = (
    "Novice", "Adventurer", "Veteran", "Warrior", "Swordsman",
    "Warder", "Myrmidon", "Hero", "Swashbuckler", "Protector",
    "Defender", "Champion", "Superhero", "Chevalier", "Knight",
    "Knight Errant", "Lord", "Lord Keeper", "High Lord", "Lord Noble",
)  # fmt: skip


def title_of(rank: int) -> str:
    """A reaper can cut the rank below 1, where the original reads outside its table."""
    return TITLES[clamp(rank, 1, len(TITLES)) - 1]


class Wizardry(Enum):
    NEVER = auto()
    NOW = auto()
    FORMERLY = auto()  # mortal again, but barred from the Hall of Heroes


@dataclass(slots=True)
class Hero:
    """The player's figures and conditions. What he carries is in the `Pack`."""

    name: str = ""
    cell: Cell = 0
    room: int | None = None  # changes only at doors, stairs and by teleport
    symbol: Annotated[int, range(256)] = FACE
    hp: int = 0
    max_hp: int = 0
    strength: int = 0
    max_strength: int = 0
    protection: int = 0  # the status line shows 10 less this
    rank: int = 1
    experience: int = 0
    damage_taken: int = 0  # in melee; it counts towards the score
    load: int = 0  # grams: a running total, which quirks let drift from the pack's weight
    captor: int | None = None  # the slot of the monster that is coiled round the hero
    rank_before_heroism: int = 0
    experience_before_heroism: int = 0
    wizardry: Wizardry = Wizardry.NEVER

    asleep: bool = False  # or paralysed
    blind: bool = False
    confused: bool = False
    deluded: bool = False
    stuck: bool = False
    strangled: bool = False
    hasted: bool = False
    invisible: bool = False
    levitating: bool = False
    sees_invisible: bool = False
    confusing_touch: bool = False
    hungry: bool = False
    fainting: bool = False
    in_labyrinth: bool = False

    @property
    def is_wizard(self) -> bool:
        return self.wizardry is Wizardry.NOW

    @property
    def polymorphed(self) -> bool:
        return self.symbol not in (FACE, HOLLOW_FACE)

    @property
    def capacity(self) -> int:
        return self.strength * GRAMS_PER_STRENGTH

    @property
    def damage_bonus(self) -> int:
        if self.strength > 20:
            return 5 + (self.strength - 20) // 2
        if self.strength > 16:
            return self.strength - 16
        return min(0, quotient(self.strength - 12, 2))
