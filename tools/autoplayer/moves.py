"""The moves that the player can make, and what it asks of its pack in order to choose one."""

from collections.abc import Iterator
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
