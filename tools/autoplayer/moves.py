"""What the player can decide to do, and what it remembers between decisions."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from retro.observation.mag import Item, MagObservation, PackItem, Thing

# A command's key, then the answers to the questions that it will ask.
Move: TypeAlias = tuple[str, ...]
# Best first. The player takes the first that has not been refused in this turn.
Moves: TypeAlias = Iterator[Move]

EXPLORE, STRIKE, REST, WAIT, UP, DOWN = ("Z",), ("tab",), ("ctrl+z",), ("s",), ("<",), (">",)
RUN_UP, RUN_DOWN = ("_", "<"), ("_", ">")
USE_KEYS = {"food": "e", "potion": "q", "scroll": "r", "wand": "z", "tool": "ctrl+u"}
DIRECTION_KEYS = ("yku", "h.l", "bjn")
DIVE_DEPTH, HUNGRY_DIVE_DEPTH = 20, 15
FEW_MEALS = 4
SAPPHIRE = "The Sudbury Saphire"  # as the game spells it


@dataclass
class Memory:
    """What the game does not show. A second chance takes it back along with the game."""

    deepest: int = 1
    explored: set[int] = field(default_factory=set)  # depths
    turns_spent: Counter[int] = field(default_factory=Counter)  # by depth
    # By depth: the hit points that the foes he has left at the stairs could take on his return.
    ambush: dict[int, int] = field(default_factory=dict)
    blows_landed: int = 0  # since his last kill
    turns_waited: int = 0  # for a foe to come to him
    reached_hall: bool = False
    struck_guardian: bool = False
    sapphire_spent: bool = False
    spent_wands: dict[str, str] = field(default_factory=dict)  # what to call each, by its looks
    turns_to_dawdle: int = 0
    # What each potion that he has drunk did, by its looks. This alone outlasts a death.
    potions: dict[str, str] = field(default_factory=dict)


def label(item: Item) -> str | None:
    """Its true name, or the one that the player has given it. None if it is untried."""
    return item.kind or item.nickname


def carried(seen: MagObservation, *labels: str) -> Iterator[PackItem]:
    """The items with these labels, in that order."""
    return (item for name in labels for item in seen.pack if label(item) == name)


def equipped(seen: MagObservation, place: str) -> PackItem | None:
    return next((item for item in seen.pack if item.place == place), None)


def untried(seen: MagObservation, category: str) -> list[PackItem]:
    return [item for item in seen.pack if item.category == category and label(item) is None]


def has_sapphire(seen: MagObservation) -> bool:
    return any(carried(seen, SAPPHIRE))


def is_diving(seen: MagObservation) -> bool:
    """Whether the stairs down are worth more to him than the rest of the level."""
    meals = sum(item.quantity for item in seen.pack if item.category == "food")
    return seen.depth >= (DIVE_DEPTH if meals >= FEW_MEALS else HUNGRY_DIVE_DEPTH)


def use(item: PackItem, *answers: str) -> Move:
    """Eat, drink, read, zap or apply it."""
    return USE_KEYS[item.category], item.letter, *answers


def uses_of(seen: MagObservation, *labels: str) -> Moves:
    return map(use, carried(seen, *labels))


def key_towards(thing: Thing) -> str:
    south, east = (max(-1, min(steps, 1)) for steps in (thing.south, thing.east))
    return DIRECTION_KEYS[south + 1][east + 1]
