"""Monsters that take things, from the hero or from the floor."""

from retro.games.mag.creatures.monster import MOST_CARRIED, Monster
from retro.games.mag.game import Game
from retro.games.mag.items.carrying import discard
from retro.games.mag.items.equipment import take_off, unwield
from retro.games.mag.items.item import Mark
from retro.games.mag.items.kinds import Category, Kind
from retro.games.mag.items.naming import describe, describe_slot
from retro.games.mag.items.pack import FINGERS, HANDS, Place, Slot
from retro.games.mag.items.rings import remove_ring
from retro.games.mag.screens.dungeon_map import draw_cell
from retro.games.mag.world.sight import in_sight, monster_name, say_of
from retro.games.mag.world.teleport import teleport_monster

ARCHERY = {Kind.LONG_BOW, Kind.ARROW}


def steal(game: Game, thief: Monster) -> bool:
    """Take an item from the pack and vanish with it."""
    pack = game.pack
    if len(thief.items) >= MOST_CARRIED:
        return False
    if not pack or game.rings_of(Kind.RING_OF_FREE_ACTION):
        if game.hero.blind:
            game.say("Something near you spits with rage!")
        else:
            say_of(game, thief, "The {monster} scowls with rage.")
        return False

    slot = game.roll(len(pack)) if len(pack) > 1 else 0
    if Mark.CURSED in pack[slot].marks or pack[slot].kind is Kind.SAPPHIRE:
        _complain_of_curse(game, thief)
        return False
    _strip(game, slot)
    if not pack:  # losing a ring killed the hero, and he rose with nothing
        return False
    game.score_stale = True
    name, item = monster_name(game, thief), describe_slot(game, slot)
    game.say("The {monster} makes off with {item}!", monster=name, item=item)
    thief.take(pack[slot])
    discard(game, slot)
    teleport_monster(game, thief)
    thief.scared = True
    return True


def _strip(game: Game, slot: Slot) -> None:
    """Take the item off the hero, if he is using it."""
    place = next((place for place in Place if game.pack.is_at(place, slot)), None)
    if place in HANDS:
        unwield(game, place)
    elif place in FINGERS:
        remove_ring(game, place)
    elif place in (Place.BODY, Place.SHIELD_ARM):
        take_off(game, place)


def _complain_of_curse(game: Game, thief: Monster) -> None:
    say_of(game, thief, 'The {monster} lets go in a hurry. "Ugh, a curse!"')
    if game.one_in(4):
        say_of(game, thief, "The {monster} wags a finger at you.  Honest thieves, it says,")
        game.say("have families to feed, and no fence will touch jinxed goods,")
        game.say("so the least a visitor could do is have his things blessed")
        game.say("before he comes down here.")


def scavenge(game: Game, monster: Monster) -> None:
    """Pick up what lies underfoot, and learn to use it."""
    species = monster.species
    pile = [lying for lying in game.level.items if lying.cell == monster.cell]
    for lying in pile[: MOST_CARRIED - len(monster.items)]:
        item = lying.item
        if in_sight(game, monster.cell) and game.options.special_messages:
            name = monster_name(game, monster)
            game.say("The {monster} grabs {item}.", monster=name, item=describe(game, item))
        monster.detected |= lying.detected
        monster.take(item)
        if item.category is Category.WAND and species.uses_wands:
            monster.zaps = True
        elif item.kind is Kind.BOULDER and species.hurls_boulders:
            monster.breathes_or_hurls = True
        elif item.kind in ARCHERY and species.uses_bows:
            monster.shoots |= ARCHERY.issubset(carried.kind for carried in monster.items)
        game.level.remove_item(lying)
    draw_cell(game, monster.cell)
