"""Items, with no more told of each than its name on the screen tells."""

from retro.games.mag.game import Game
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import Category, Use
from retro.games.mag.items.naming import NOUNS_BY_TOUCH, describe
from retro.games.mag.items.pack import Slot
from retro.observation import mag as seen


def observe_item(game: Game, item: Item, slot: Slot | None = None) -> seen.Item:
    lore, blind, category = game.lore, game.hero.blind, item.category
    named = item.kind in lore.known or item.kind not in lore.disguises
    by_touch = blind and category in NOUNS_BY_TOUCH
    known = named and not by_touch
    identified = known and Mark.IDENTIFIED in item.marks and not blind
    enchanted = identified and item.allows(Use.ENCHANT)
    return seen.Item(
        name=describe(game, item, slot),
        category=category.name.lower(),
        quantity=item.quantity,
        kind=item.true_name if known else None,
        nickname=None if by_touch else lore.nicknames.get(item.kind),
        enchantment=item.enchantment if enchanted else None,
        damage_bonus=item.damage_bonus if enchanted and category is Category.WEAPON else None,
        charges=item.enchantment if identified and category is Category.WAND else None,
        cursed=Mark.KNOWN_CURSED in item.marks,
    )


def observe_pack(game: Game) -> tuple[seen.PackItem, ...]:
    pack = game.pack
    # The weapon in hand can be the secondary one too, and then the hand counts.
    places = {
        slot: place.name.lower().replace("_", " ")
        for place, slot in sorted(pack.equipped.items(), reverse=True)
    }
    return tuple(
        seen.PackItem(
            **vars(observe_item(game, item, slot)), letter=pack.letter(slot), place=places.get(slot)
        )
        for slot, item in enumerate(pack)
    )
