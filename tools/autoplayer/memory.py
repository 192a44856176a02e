"""What the player remembers between decisions."""

from collections import Counter
from dataclasses import dataclass, field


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
    turns_to_dawdle: int = 0  # after a second chance

    reached_hall: bool = False
    struck_guardian: bool = False
    sapphire_spent: bool = False

    # What to call each wand that he has tried or emptied, by its looks.
    spent_wands: dict[str, str] = field(default_factory=dict)
    # The same for each potion that he has drunk. This alone outlasts a death.
    potions: dict[str, str] = field(default_factory=dict)
