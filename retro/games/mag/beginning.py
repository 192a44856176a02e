"""The start of a new adventure."""

from retro.games.mag.commands.reports import tell_version
from retro.games.mag.game import Game
from retro.games.mag.items.carrying import stow
from retro.games.mag.items.equipment import equip
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import Kind
from retro.games.mag.items.pack import Place
from retro.games.mag.timers import Event
from retro.games.mag.world.travel import arrive_from_above


def begin_adventure(game: Game, depth: int) -> None:
    hero = game.hero
    hero.strength = hero.max_strength = 14 + game.roll(5) if game.one_in(20) else 16
    hero.hp = hero.max_hp = 10 + game.roll(5) if game.one_in(20) else 12
    game.lore.shuffle_disguises(game.roll)
    _outfit(game)
    game.schedule(Event.HEAL, 5)
    game.schedule(Event.HUNGER, 1000)
    game.schedule(Event.WANDERER, 50)
    game.chronicle.first_depth = depth
    game.depth = depth - 1
    arrive_from_above(game)
    tell_version(game)


def _outfit(game: Game) -> None:
    def give(kind: Kind, quantity: int = 1, bonus: int = 0) -> int:
        return stow(game, Item(kind, quantity, bonus, bonus, Mark.IDENTIFIED))

    stow(game, Item(Kind.FOOD_RATION, 2 + game.one_in(5)))
    weapon = Kind.FLAIL if game.roll(2) else Kind.DAGGER if game.roll(2) else Kind.MACE
    equip(game, Place.RIGHT_HAND, give(weapon, bonus=1))
    bow = give(Kind.LONG_BOW, bonus=1)
    game.pack.equipped[Place.SECONDARY] = bow
    give(Kind.ARROW, 20 + game.roll(10))
    stow(game, Item(Kind.TINDERBOX))
    equip(game, Place.SHIELD_ARM, give(Kind.MEDIUM_SHIELD))
    equip(game, Place.BODY, give(Kind.STUDDED_LEATHER_ARMOR if game.roll(3) else Kind.SCALE_ARMOR))
    worn = (game.pack.equipped[Place.BODY], game.pack.equipped[Place.SHIELD_ARM])
    game.hero.protection = sum(game.pack[slot].armor_class for slot in worn)
