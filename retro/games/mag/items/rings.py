"""Putting rings on and taking them off. Most act only where a rule asks `Game.rings_of`."""

from collections.abc import Callable

from retro.games.mag.creatures.health import hurt
from retro.games.mag.game import Game
from retro.games.mag.items import figures
from retro.games.mag.items.equipment import equip, feel_curse, is_stuck_on
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import AGGRAVATING_RING, Kind, Use
from retro.games.mag.items.knowledge import identify
from retro.games.mag.items.naming import with_letter
from retro.games.mag.items.outcome import Outcome
from retro.games.mag.items.pack import FINGERS, Place, Slot
from retro.games.mag.registry import Registry
from retro.games.mag.screens.dungeon_map import mark_dirty_monsters
from retro.games.mag.screens.prompts import ask_hand
from retro.games.mag.timers import Event

ON, OFF = 1, -1
ring = Registry[Kind, Callable[[Game, Item, int], None]]()


def put_on_ring(game: Game, slot: Slot) -> Outcome | None:
    """Put a ring on, or take it off if it is on."""
    pack, new = game.pack, game.pack[slot]
    left, right = FINGERS
    if Mark.IN_USE in new.marks:
        if not is_stuck_on(game, new):
            remove_ring(game, right if pack.is_at(right, slot) else left)
        return None
    finger = ask_hand(game, left, right)
    if finger is None:
        return Outcome.CANCELLED
    if (old := pack.at(finger)) and Mark.CURSED in old.marks:
        game.refuse("The ring on that hand will not come off!")
        return None
    remove_ring(game, finger)

    feel_curse(game, pack[slot], "The ring shrinks tight round your finger!")
    _take_effect(game, pack[slot], ON)
    equip(game, finger, slot)
    if pack[slot].allows(Use.OBVIOUS):
        identify(game, slot)
    return Outcome.SHOW


def remove_ring(game: Game, finger: Place) -> None:
    if worn := game.pack.at(finger):
        worn.marks &= ~Mark.IN_USE
        _take_effect(game, worn, OFF)
    if finger in game.pack.equipped:  # not if losing it was the death of him
        game.say("You slip off {item}.", item=with_letter(game, game.pack.equipped[finger]))
        del game.pack.equipped[finger]


def _take_effect(game: Game, item: Item, sign: int) -> None:
    if item.kind in ring:
        ring[item.kind](game, item, sign)
        game.status_stale = True


@ring(Kind.RING_OF_INCREASE_HIT_POINTS, Kind.RING_OF_DECREASE_HIT_POINTS)
def hit_points(game: Game, item: Item, sign: int) -> None:
    game.hero.hp += sign * item.enchantment
    game.hero.max_hp += sign * item.enchantment
    hurt(game, 0, f"ring of {item.true_name}")


@ring(Kind.RING_OF_PROTECTION, Kind.RING_OF_VULNERABILITY)
def protection(game: Game, item: Item, sign: int) -> None:
    game.hero.protection += sign * item.enchantment


@ring(Kind.RING_OF_ADD_STRENGTH, Kind.RING_OF_WEAKNESS)
def strength(game: Game, item: Item, sign: int) -> None:
    game.hero.strength += sign * item.enchantment
    game.hero.max_strength += sign * item.enchantment


@ring(AGGRAVATING_RING)
def aggravate(game: Game, item: Item, sign: int) -> None:
    if sign == ON:
        for monster in game.level.monsters:
            monster.asleep = False
            monster.angry = True


@ring(Kind.RING_OF_TELEPORTATION)
def teleportation(game: Game, item: Item, sign: int) -> None:
    if sign == ON:
        game.schedule(Event.RING_TELEPORT, game.pick(figures.TURNS[Kind.RING_OF_TELEPORTATION]))
    else:
        game.timers.cancel(Event.RING_TELEPORT)


@ring(Kind.RING_OF_SEARCHING)
def searching(game: Game, item: Item, sign: int) -> None:
    if sign == ON:
        game.schedule(Event.RING_SEARCH, 2)
    else:
        game.timers.cancel(Event.RING_SEARCH)


@ring(Kind.RING_OF_SEE_INVISIBLE)
def see_invisible(game: Game, item: Item, sign: int) -> None:
    game.hero.sees_invisible = sign == ON
    if sign == ON:
        mark_dirty_monsters(game)
