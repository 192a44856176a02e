"""Weapons, armor and shields: taking them up and putting them off."""

from retro.games.mag.game import Game
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import Kind
from retro.games.mag.items.knowledge import identify
from retro.games.mag.items.naming import noun_for, pack_line, with_letter
from retro.games.mag.items.outcome import Outcome, Turn
from retro.games.mag.items.pack import HANDS, Place, Slot
from retro.games.mag.screens.prompts import ask_hand

LEFT, RIGHT = HANDS
WEAPON_STICKS = "The weapon welds itself to your palm!"


def is_stuck_on(game: Game, item: Item | None) -> bool:
    """Whether a curse keeps it on; the hero is told so."""
    if not item or Mark.CURSED not in item.marks:
        return False
    game.refuse("The {item} clings to you and will not come off.", item=noun_for(item))
    return True


def feel_curse(game: Game, item: Item, message: str) -> None:
    if Mark.CURSED in item.marks:
        game.refuse(message)
        item.marks |= Mark.KNOWN_CURSED


def equip(game: Game, place: Place, slot: Slot) -> None:
    game.pack.equipped[place] = slot
    game.pack[slot].marks |= Mark.IN_USE


def unwield(game: Game, hand: Place) -> bool:
    """Empty a hand. False if a curse prevents it."""
    weapon = game.pack.at(hand)
    if is_stuck_on(game, weapon):
        return False
    if weapon:
        _say_put_away(game, hand)
        weapon.marks &= ~Mark.IN_USE
        del game.pack.equipped[hand]
    return True


def take_off(game: Game, place: Place) -> bool:
    """Remove the armor or the shield. False if a curse prevents it."""
    item = game.pack.at(place)
    if is_stuck_on(game, item):
        return False
    if item:
        item.marks &= ~Mark.IN_USE
        _say_put_away(game, place)
        game.hero.protection -= item.armor_class
        game.status_stale = True
        del game.pack.equipped[place]
    return True


def _say_put_away(game: Game, place: Place) -> None:
    game.say("You put away {item}.", item=with_letter(game, game.pack.equipped[place]))


def put_on(game: Game, place: Place, slot: Slot, if_cursed: str) -> None:
    """Put on armor or a shield, which shows at once what it is worth."""
    equip(game, place, slot)
    identify(game, slot)
    game.hero.protection += game.pack[slot].armor_class
    game.status_stale = True
    feel_curse(game, game.pack[slot], if_cursed)


def _holds_two_hander(game: Game) -> bool:
    return game.pack.kind_at(RIGHT) is Kind.TWO_HANDED_SWORD


def _shield_needs_hand(game: Game) -> bool:
    return game.pack.kind_at(Place.SHIELD_ARM) not in (None, Kind.BUCKLER)


def wield(game: Game, slot: Slot) -> Outcome | None:
    """Take up a weapon, or put it away if it is in hand."""
    pack, weapon = game.pack, game.pack[slot]
    if Mark.IN_USE in weapon.marks:
        unwield(game, RIGHT if pack.is_at(RIGHT, slot) else LEFT)
        return None
    if _holds_two_hander(game) and not unwield(game, RIGHT):
        return None

    two_handed = weapon.kind is Kind.TWO_HANDED_SWORD
    hand = RIGHT if two_handed else ask_hand(game, LEFT, RIGHT)
    if hand is None:
        return Outcome.CANCELLED
    shield_in_way = hand is LEFT or (two_handed and _shield_needs_hand(game))
    if shield_in_way and not take_off(game, Place.SHIELD_ARM):
        return None
    if not unwield(game, hand) or (two_handed and not unwield(game, LEFT)):
        return None

    feel_curse(game, weapon, WEAPON_STICKS)
    if pack.is_at(Place.SECONDARY, slot):
        del pack.equipped[Place.SECONDARY]
    equip(game, hand, slot)
    return Outcome.SHOW


def strap(game: Game, slot: Slot) -> Outcome | None:
    """Put on a shield, or take it off if it is on."""
    pack = game.pack
    was_on = pack.is_at(Place.SHIELD_ARM, slot)
    if not take_off(game, Place.SHIELD_ARM) or was_on:
        return None
    sword_in_way = _holds_two_hander(game) and pack[slot].kind is not Kind.BUCKLER
    if not unwield(game, RIGHT if sword_in_way and LEFT not in pack.equipped else LEFT):
        return None
    put_on(game, Place.SHIELD_ARM, slot, "The shield's straps knot themselves tight!")
    return Outcome.SHOW


def choose_secondary(game: Game, slot: Slot) -> Outcome:
    if Mark.IN_USE in game.pack[slot].marks:
        game.refuse("That one is in your hand already!")
        return Outcome.CANCELLED
    game.pack.equipped[Place.SECONDARY] = slot
    return Outcome.SHOW


def swap_weapons(game: Game) -> Turn:
    """Exchange the weapon in the right hand for the secondary one."""
    pack = game.pack
    slot, old_slot = pack.equipped.get(Place.SECONDARY), pack.equipped.get(RIGHT)
    if slot is None:
        game.say("You have chosen no secondary weapon.")
        return Turn.FREE

    two_handed = pack[slot].kind is Kind.TWO_HANDED_SWORD
    in_way = [RIGHT, LEFT] if two_handed else [RIGHT]
    if two_handed and _shield_needs_hand(game):
        in_way.append(Place.SHIELD_ARM)
    if any(is_stuck_on(game, pack.at(place)) for place in in_way):
        return Turn.TAKEN
    unwield(game, RIGHT)
    if two_handed and LEFT in pack.equipped:
        unwield(game, LEFT)
    elif Place.SHIELD_ARM in in_way:
        take_off(game, Place.SHIELD_ARM)

    feel_curse(game, pack[slot], WEAPON_STICKS)
    equip(game, RIGHT, slot)
    del pack.equipped[Place.SECONDARY]
    if old_slot is not None:
        pack.equipped[Place.SECONDARY] = old_slot
    game.show(pack_line(game, slot))
    return Turn.TAKEN
