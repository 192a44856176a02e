"""What the hero's wounds and belongings are worth."""

from functools import cache

from retro.games.mag.arithmetic import wrap
from retro.games.mag.items.item import Item
from retro.games.mag.items.kinds import FACTS, KINDS, Category, Kind
from retro.games.mag.state import Adventure

STARTING_BONUSES = 400
TENTHS_PER_COIN = {Kind.PLATINUM: 50, Kind.GOLD: 10, Kind.ELECTRUM: 5, Kind.SILVER: 1}


def visible_score(game: Adventure) -> int:
    """The score in play, which gives away no enchantment."""
    return _total(game, sum(map(_worth, game.pack)), 0)


def final_score(game: Adventure) -> int:
    worth = sum(_worth(item) + _hidden_worth(item) for item in game.pack)
    return _total(game, worth, STARTING_BONUSES)


def _total(game: Adventure, worth: int, deduction: int) -> int:
    score = (game.hero.damage_taken + worth) * (2 if game.pack.has(Kind.SAPPHIRE) else 1)
    return max(wrap(score) - deduction, 0)


def _worth(item: Item) -> int:
    for_stack, tenths_each = _prices(item.kind)
    return for_stack + tenths_each * item.quantity // 10


@cache
def _prices(kind: Kind) -> tuple[int, int]:
    """The points for a stack of any size, and the tenths of a point for each item in it."""
    category = FACTS[kind].category
    if Category.POTION <= category <= Category.RING:
        return 0, category * 250
    if category is Category.KEY:
        return 500, 0
    if category is Category.GEM:
        return 0, (KINDS[category].index(kind) + 1) * 1230
    return 0, TENTHS_PER_COIN.get(kind, 0)


def _hidden_worth(item: Item) -> int:
    if item.category is Category.WEAPON:
        return (item.enchantment + item.damage_bonus) * 100
    return item.enchantment * 100 if item.category in (Category.ARMOR, Category.SHIELD) else 0
