"""Making items at random."""

from bisect import bisect_left

from retro.games.mag.build import Build
from retro.games.mag.game import Game
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import KINDS, Category, Kind, Use

HIGHEST_ROLLS = (5, 30, 55, 59, 62, 77, 84, 89, 92, 96, 99)  # out of 100, for each category
RARE_POTIONS = (Kind.POTION_OF_HEROISM, Kind.POTION_OF_RAISE_LEVEL)
RARE_SCROLLS = (Kind.SCROLL_OF_GENOCIDE, Kind.SCROLL_OF_HOLD_MONSTER)
POOR_RELATIONS = {
    Kind.TWO_HANDED_SWORD: Kind.DAGGER,
    Kind.PLATE_ARMOR: Kind.PADDED_ARMOR,
    Kind.MITHRIL_SHIELD: Kind.MEDIUM_SHIELD,
}
LAST_CURSED_RING = Kind.RING_OF_TELEPORTATION


def random_item(game: Game) -> Item:
    category = Category(bisect_left(HIGHEST_ROLLS, game.roll(100)))
    item = Item(_random_kind(game, category))
    item.quantity = _random_quantity(game, item)
    if category is Category.WEAPON and game.one_in(5):
        item.damage_bonus = game.roll(7) - 3
    item.enchantment = _random_enchantment(game, item)
    return cursed_if_bad(item)


def cursed_if_bad(item: Item) -> Item:
    bad_ring = item.category is Category.RING and item.kind <= LAST_CURSED_RING
    if bad_ring or item.enchantment < 0 or item.damage_bonus < 0:
        item.marks |= Mark.CURSED
    return item


def _random_kind(game: Game, category: Category) -> Kind:
    kinds = KINDS[category]
    kind = kinds[game.roll(len(kinds))]
    if kind in RARE_POTIONS and game.roll(2):
        return Kind.POTION_OF_HEALING if game.roll(2) else Kind.POTION_OF_RESTORE_STRENGTH
    if category is Category.SCROLL and (game.one_in(10) or (kind in RARE_SCROLLS and game.roll(2))):
        return Kind.SCROLL_OF_IDENTIFY if game.roll(2) else Kind.SCROLL_OF_MAGIC_MAPPING
    if kind in POOR_RELATIONS and game.roll(2):
        return POOR_RELATIONS[kind]
    if kind is Kind.SAPPHIRE:
        return kinds[game.roll(len(kinds) - 1) + 1]
    return kind


def _random_quantity(game: Game, item: Item) -> int:
    if item.category is Category.FOOD:
        return 1 + game.one_in(4)
    if item.kind is Kind.OIL_FLASK:
        return game.roll(4) + 2 + game.one_in(4) * 4
    if item.category is Category.WEAPON and item.allows(Use.STACK):
        if game.build is Build.DOS:  # Microsoft C draws the extra number before its chance
            return game.roll(10) + 2 + game.roll(5) * game.one_in(5)
        return game.roll(10) + 2 + game.one_in(5) * game.roll(5)
    return 1


def _random_enchantment(game: Game, item: Item) -> int:
    kind = item.kind
    match item.category:
        case Category.POTION | Category.SCROLL | Category.KEY:
            return 1  # so that it shows up as magic
        case Category.WAND if game.roll(5):
            lasting = kind in (Kind.ROD_OF_ILLUMINATION, Kind.WAND_OF_TRAP_DETECTION)
            return 10 + game.roll(20) if lasting else 1 + game.roll(10)
        case Category.RING:
            of_hp = kind in (Kind.RING_OF_INCREASE_HIT_POINTS, Kind.RING_OF_DECREASE_HIT_POINTS)
            size = game.roll(7 if of_hp else 3) + 1
            return -size if kind <= LAST_CURSED_RING else size
        case Category.WEAPON if game.one_in(4):
            return game.roll(7) - 3
        case Category.ARMOR | Category.SHIELD if game.one_in(3):
            return game.roll(7) - 3
        case Category.TOOL:
            game.roll(3)  # charges for the Sapphire, which is never made here
    return 0


def random_coins(game: Game) -> Item:
    count = coin_count(game)
    metal = game.roll(3) + 1 if game.roll(3) else game.roll(4)
    return Item(KINDS[Category.COINS][metal], count)


def coin_count(game: Game) -> int:
    return 1 + game.roll((game.depth // 4 + 1) * 50 + 2)
