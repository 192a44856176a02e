"""One monster, as data."""

from dataclasses import dataclass, field
from typing import Annotated

from retro.games.mag.creatures.species import SPECIES, Species
from retro.games.mag.creatures.traits import Trait
from retro.games.mag.items.item import Item
from retro.games.mag.world.geometry import Cell

MOST_CARRIED = 3


@dataclass(slots=True, eq=False)
class Monster:
    """One creature on a level. What it shares with its kin is in its `Species`."""

    form: Annotated[int, range(len(SPECIES))]  # its place in SPECIES
    cell: Cell
    room: int | None  # changes only at doors and by teleport
    hp: int
    max_hp: int
    undrawn_cell: Cell | None = None  # where the screen may still show it
    goal: Cell | None = None  # else it makes for the hero
    items: list[Item] = field(default_factory=list)

    dead: bool = False  # it stays in the level's list until the monsters have moved
    asleep: bool = False
    waking: bool = False
    angry: bool = False
    has_attacked: bool = False  # this turn
    detected: bool = False
    invisible: bool = False
    stuck: bool = False
    paralyzed: bool = False
    confused: bool = False
    scared: bool = False
    slowed: bool = False
    hasted: bool = False
    cancelled: bool = False
    shifts_shape: bool = False
    shoots: bool = False
    zaps: bool = False
    breathes_or_hurls: bool = False

    @property
    def species(self) -> Species:
        return SPECIES[self.form]

    @property
    def letter(self) -> str:
        return SPECIES[self.form].letter

    def has(self, trait: Trait) -> bool:
        return trait in SPECIES[self.form].traits

    def take(self, item: Item) -> None:
        """Carry a copy of `item`. With its hands full, the item is lost."""
        if len(self.items) < MOST_CARRIED:
            self.items.append(item.copy())

    def provoke(self) -> None:
        self.waking = self.angry = True
