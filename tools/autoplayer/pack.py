"""What is worth carrying, and which scroll is which."""

import re
from typing import NamedTuple

from retro.games.mag.items.kinds import FACTS, KINDS, Category

ARMOR_SCROLL, WEAPON_SCROLL = "enchant armor", "enchant weapon"
JUNK, UNTRIED = "junk", "untried"
SAPPHIRE = "Sudbury"
FOODS = [FACTS[kind].name for kind in KINDS[Category.FOOD]]
TREASURES = (SAPPHIRE, "gold piece", "platinum piece")
SCROLL = re.compile(r"scrolls? (?:titled `(.*)'|of (.*))")


class Pack(NamedTuple):
    items: dict[str, str]  # descriptions, by letter

    def find(self, *words: str) -> str | None:
        """The letter of the first item that has one of these words in its description."""
        found = (key for key, item in self.items.items() if any(word in item for word in words))
        return next(found, None)

    @property
    def has_sapphire(self) -> bool:
        return self.find(SAPPHIRE) is not None

    @property
    def weapon_bonus(self) -> int:
        """To hit and to damage, together."""
        weapon = self.items[self.find("in right hand") or ""]
        return sum(map(int, re.findall(r"[+-]\d+", weapon)))


class Lore:
    """What reading has shown. Unlike the game's own list, it outlasts going back."""

    def __init__(self) -> None:
        self._titles: dict[str, str] = {}

    def kind_of(self, item: str) -> str | None:
        """One of the two enchantments, `JUNK` or `UNTRIED`; None if it is no scroll."""
        scroll = SCROLL.search(item)
        return (scroll[2] or self._titles.get(scroll[1], UNTRIED)) if scroll else None

    def learn(self, item: str, kind: str) -> None:
        if (scroll := SCROLL.search(item)) and scroll[1]:
            self._titles[scroll[1]] = kind

    def find(self, pack: Pack, kind: str) -> str | None:
        return next((key for key, item in pack.items.items() if self.kind_of(item) == kind), None)

    def wants(self, item: str) -> bool:
        if kind := self.kind_of(item):
            return kind != JUNK
        return any(word in item for word in (*FOODS, *TREASURES))
