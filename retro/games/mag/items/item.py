"""One item, or a stack of like ones."""

from dataclasses import dataclass
from enum import IntFlag

from retro.games.mag.arithmetic import quotient, wrap
from retro.games.mag.items.kinds import ARMOR_CLASS, FACTS, Category, Kind, Use


class Mark(IntFlag):
    """The state of an item. Items stack only if every mark agrees."""

    NONE = 0
    IDENTIFIED = 0x01
    BURNING = 0x02
    CURSED = 0x04
    KNOWN_CURSED = 0x08
    CRUMBLING = 0x10  # it turns to dust when picked up
    IN_USE = 0x20
    GALVANIZED = 0x40
    ETHEREAL = 0x80


@dataclass(slots=True, eq=False)
class Item:
    """One thing, or a stack of like ones."""

    kind: Kind
    quantity: int = 1
    enchantment: int = 0  # to hit, for a weapon; charges, for a wand or the Sapphire
    damage_bonus: int = 0
    marks: Mark = Mark.NONE

    @property
    def category(self) -> Category:
        return FACTS[self.kind].category

    @property
    def true_name(self) -> str:
        return FACTS[self.kind].name

    @property
    def armor_class(self) -> int:
        """Slots can shift so that any item is worn. Only armor and shields have a base class."""
        return ARMOR_CLASS.get(self.kind, 0) + self.enchantment

    def allows(self, uses: Use) -> bool:
        """Whether it has any of these uses."""
        return int(FACTS[self.kind].uses) & int(uses) != 0  # as flags, it is ten times slower

    def weight(self, quantity: int | None = None) -> int:
        grams = wrap(FACTS[self.kind].grams * (self.quantity if quantity is None else quantity))
        return quotient(grams, 2) if Mark.ETHEREAL in self.marks else grams

    def copy(self, quantity: int | None = None) -> "Item":
        count = self.quantity if quantity is None else quantity
        return Item(self.kind, count, self.enchantment, self.damage_bonus, self.marks)

    def stacks_with(self, other: "Item") -> bool:
        return (
            self.kind is other.kind
            and self.marks == other.marks
            and self.enchantment == other.enchantment
            and self.damage_bonus == other.damage_bonus
            and self.allows(Use.STACK)
        )

    def lift_curse(self) -> None:
        self.marks &= ~(Mark.CURSED | Mark.KNOWN_CURSED)
