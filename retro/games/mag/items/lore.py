"""What the hero knows about each kind of item."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from retro.games.mag.items.disguises import DISGUISES
from retro.games.mag.items.kinds import FACTS, KINDS, Kind


@dataclass(slots=True)
class Lore:
    """How the kinds of item look in this game, and which of them the hero knows."""

    disguises: dict[Kind, str] = field(default_factory=dict)  # of potions, scrolls, wands, rings
    known: set[Kind] = field(default_factory=set)
    nicknames: dict[Kind, str] = field(default_factory=dict)

    def shuffle_disguises(self, roll: Callable[[int], int]) -> None:
        for category, disguises in DISGUISES.items():
            for kind, number in zip(KINDS[category], shuffled(len(disguises), roll), strict=True):
                self.disguises[kind] = disguises[number]

    def is_new(self, kind: Kind) -> bool:
        """Whether the kind is neither known nor nicknamed."""
        return kind not in self.known and kind not in self.nicknames

    def name(self, kind: Kind) -> str:
        """The word the hero has for it."""
        if kind in self.nicknames:
            return self.nicknames[kind]
        if kind in self.known:
            return FACTS[kind].name
        return self.disguises.get(kind, FACTS[kind].name)

    def learn(self, kind: Kind) -> None:
        if kind in self.disguises:
            self.nicknames.pop(kind, None)
            self.known.add(kind)
        elif kind in self.nicknames:
            self.nicknames[kind] = FACTS[kind].name

    def nickname(self, kind: Kind, name: str) -> None:
        """A nickname replaces even the true name."""
        self.known.discard(kind)
        self.nicknames[kind] = name


def shuffled(count: int, roll: Callable[[int], int]) -> Iterator[int]:
    """The numbers below `count`, by drawing until an unused one comes up."""
    used: set[int] = set()
    while len(used) < count:
        number = roll(count)
        if number not in used:
            used.add(number)
            yield number
