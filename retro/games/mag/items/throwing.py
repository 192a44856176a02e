"""The hero throws or shoots."""

from retro.games.mag.game import Game
from retro.games.mag.items import figures
from retro.games.mag.items.carrying import STILL_IN_USE, use_up_one
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import LAUNCHERS, Category, Kind
from retro.games.mag.items.missiles import Missile, fly
from retro.games.mag.items.outcome import Outcome
from retro.games.mag.items.pack import Place, Slot
from retro.games.mag.screens.prompts import ask_direction
from retro.games.mag.screens.top_line import erase

MADE_FOR_THROWING = (Kind.DART, Kind.DAGGER, Kind.HAND_AXE, Kind.SPEAR, Kind.OIL_FLASK)
STRENGTH_FOR_BOULDERS = 21


def throw(game: Game, slot: Slot) -> Outcome | None:
    pack, item = game.pack, game.pack[slot]
    launcher, cells = _launcher_for(game, item.kind), throwing_range(game, item.kind)
    reach = 1 + game.pick(cells) if cells else 0
    if Mark.IN_USE in item.marks:
        game.refuse(STILL_IN_USE)
        return Outcome.CANCELLED
    if pack.is_at(Place.SECONDARY, slot):
        del pack.equipped[Place.SECONDARY]
    direction = ask_direction(game)
    erase(game)
    if direction is None:
        return Outcome.CANCELLED

    weapons = [each for each in (launcher, item) if each and each.category is Category.WEAPON]
    damage = sum(weapon.damage_bonus for weapon in weapons)
    damage += game.ring_bonus(Kind.RING_OF_INCREASE_DAMAGE, Kind.RING_OF_DECREASE_DAMAGE)
    to_hit = sum(weapon.enchantment for weapon in weapons)
    to_hit += game.ring_bonus(Kind.RING_OF_DEXTERITY, Kind.RING_OF_FUMBLING)
    if not reach:
        game.refuse("You can barely lift it, let alone throw it!")
        return None
    fly(game, Missile(item.copy(1), game.hero.cell, direction, reach, to_hit, damage))
    use_up_one(game, slot)
    return None


def throwing_range(game: Game, kind: Kind) -> range:
    """The cells that it may cover."""
    if kind is Kind.BOULDER and game.hero.strength < STRENGTH_FOR_BOULDERS:
        return range(0)
    far = kind in MADE_FOR_THROWING or _launcher_for(game, kind)
    return figures.LONG_THROW if far else figures.SHORT_THROW


def _launcher_for(game: Game, kind: Kind) -> Item | None:
    held = game.pack.at(Place.RIGHT_HAND)
    return held if held and held.kind is LAUNCHERS.get(kind) else None
