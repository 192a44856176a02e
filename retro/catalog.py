"""The games by name. This is the only list of them."""

import numpy  # noqa: F401 (first: deep in a chain of imports, CPython loads it 20 ms slower)

from retro.descriptions.base import AnyDescription
from retro.descriptions.mag import MagDescription
from retro.descriptions.mindmaster import MindmasterDescription

DESCRIPTIONS: dict[str, AnyDescription] = {
    each.name: each for each in (MindmasterDescription(), MagDescription())
}
GAMES = tuple(DESCRIPTIONS)


def description_of(name: str) -> AnyDescription:
    """Raises `ValueError` if there is no such game.

    >>> description_of("mag").title
    'MAG'
    """
    if name not in DESCRIPTIONS:
        raise ValueError(f"unknown game {name!r}: there are {' and '.join(DESCRIPTIONS)}")
    return DESCRIPTIONS[name]
