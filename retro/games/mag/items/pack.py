"""The hero's pack: a row of slots, and which of them are in use.

Commands hold on to a slot number, not an item, as the original held a pointer into an array.
When the pack shifts under them they go on with whatever is in that slot, even past the last
item, where a slot still holds what it last held. Play depends on this.
"""

import string
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated

from retro.games.mag.items.item import Item
from retro.games.mag.items.kinds import Kind

CAPACITY = 40
LETTERS = string.ascii_lowercase + string.ascii_uppercase

Slot = Annotated[int, range(2 * CAPACITY)]


class Place(IntEnum):
    LEFT_HAND = 0
    RIGHT_HAND = 1
    BODY = 2
    SHIELD_ARM = 3
    LEFT_FINGER = 4
    RIGHT_FINGER = 5
    SECONDARY = 6  # the weapon that `x` swaps in


HANDS = (Place.LEFT_HAND, Place.RIGHT_HAND)
FINGERS = (Place.LEFT_FINGER, Place.RIGHT_FINGER)


@dataclass(slots=True)
class Pack:
    """What the hero carries, in the order of its letters, and where he wears or holds it."""

    slots: list[Item] = field(default_factory=list)  # vacated ones too
    count: Annotated[int, range(CAPACITY + 1)] = 0
    equipped: dict[Place, Slot] = field(default_factory=dict)
    chosen: Slot = field(default=0, init=False, compare=False)  # for onlookers, and never stored

    def __len__(self) -> int:
        return self.count

    def __iter__(self) -> Iterator[Item]:
        return iter(self.slots[: self.count])

    def __getitem__(self, slot: Slot) -> Item:
        while len(self.slots) <= slot:
            self.slots.append(Item(Kind.FOOD_RATION, quantity=0))
        return self.slots[slot]

    @property
    def full(self) -> bool:
        return self.count >= CAPACITY

    def at(self, place: Place) -> Item | None:
        slot = self.equipped.get(place)
        return None if slot is None else self[slot]

    def kind_at(self, place: Place) -> Kind | None:
        item = self.at(place)
        return item.kind if item else None

    def is_at(self, place: Place, slot: Slot | None) -> bool:
        return slot is not None and self.equipped.get(place) == slot

    def has(self, kind: Kind) -> bool:
        return kind in [item.kind for item in self]

    def letter(self, slot: Slot) -> str:
        return LETTERS[min(slot, self.count)]

    def slot_for(self, letter: str) -> Slot | None:
        slot = LETTERS.find(letter, 0, self.count)
        return slot if slot >= 0 else None

    def add(self, item: Item) -> tuple[Slot, bool]:
        """Put a copy of `item` after its own category. Gives its slot, and if it joined a stack."""
        slot = 0
        while slot < self.count and self.slots[slot].category <= item.category:
            if self.slots[slot].stacks_with(item):
                self.slots[slot].quantity += item.quantity
                return slot, True
            slot += 1
        del self.slots[self.count : self.count + 1]
        self.slots.insert(slot, item.copy())
        self.count += 1
        self._shift(slot, 1)
        return slot, False

    def remove(self, slot: Slot) -> None:
        if slot >= self.count:
            return  # the original would overwrite all its memory
        if self.is_at(Place.SECONDARY, slot):
            del self.equipped[Place.SECONDARY]
        self.slots.insert(self.count, self.slots[self.count - 1].copy())
        del self.slots[slot]
        self.count -= 1
        self._shift(slot, -1)

    def _shift(self, first: Slot, by: int) -> None:
        moved = {place: at + by if at >= first else at for place, at in self.equipped.items()}
        self.equipped = {place: at for place, at in moved.items() if at >= 0}
