"""What each bolt does to a monster and to the hero.

An effect gives the damage it does, or None if it leaves its victim quite alone.
"""

from collections.abc import Callable

from retro.games.mag.arithmetic import quotient
from retro.games.mag.creatures import conditions
from retro.games.mag.creatures.events import turn_invisible
from retro.games.mag.creatures.health import hurt
from retro.games.mag.creatures.monster import Monster
from retro.games.mag.creatures.traits import Trait
from retro.games.mag.creatures.wounds import shift_shape, wound
from retro.games.mag.game import Game
from retro.games.mag.items import figures
from retro.games.mag.items.kinds import Kind
from retro.games.mag.registry import Registry
from retro.games.mag.world.places import cell_beside_hero
from retro.games.mag.world.sight import say_of
from retro.games.mag.world.teleport import teleport_hero, teleport_monster

Someone = Monster | None  # None is the hero
effect = Registry[Kind, Callable[[Game, Someone, Someone], int | None]]()

WARDED_OFF = "The {monster} seems none the worse!"


def strike_monster(game: Game, kind: Kind, victim: Monster, caster: Someone) -> None:
    if kind in effect and (damage := effect[kind](game, victim, caster)) is not None:
        wound(game, victim, damage)


def strike_hero(game: Game, kind: Kind, caster: Someone) -> None:
    if kind in effect and (damage := effect[kind](game, None, caster)) is not None:
        hurt(game, damage)


@effect(Kind.ROD_OF_DRAIN_LIFE)
def drain_life(game: Game, victim: Someone, caster: Someone) -> int | None:
    """It costs the caster half of what it takes, but never his life."""
    payer = caster or game.hero
    if payer.hp < figures.LEAST_HP_TO_DRAIN:
        return None
    if victim and victim.has(Trait.LIFELESS):
        if not caster:
            game.say("It seems none the worse for it.")
        return None
    damage = (victim or game.hero).hp
    if quotient(damage, 2) >= payer.hp:
        damage = (payer.hp - 1) * 2
    payer.hp -= quotient(damage, 2)
    game.hp_stale = True
    return damage


@effect(Kind.ROD_OF_SLOW_MONSTER)
def slow(game: Game, victim: Someone, caster: Someone) -> int:
    if victim:
        victim.slowed = True
    else:
        game.say("Your limbs turn to lead.")
        for monster in game.level.monsters:
            monster.hasted = True
    return 0


@effect(Kind.ROD_OF_POLYMORPH)
def polymorph(game: Game, victim: Someone, caster: Someone) -> int | None:
    if not victim:
        conditions.polymorph(game, 50 + game.roll(50))
    elif victim.has(Trait.WARDED):
        if not caster:
            say_of(game, victim, WARDED_OFF)
        return None
    else:
        shift_shape(game, victim)
    return 0


@effect(Kind.ROD_OF_MONSTER_INVISIBILITY)
def invisibility(game: Game, victim: Someone, caster: Someone) -> int:
    if victim:
        victim.invisible = True
    else:
        turn_invisible(game, 50 + game.roll(100))
    return 0


@effect(Kind.STAFF_OF_FEAR)
def fear(game: Game, victim: Someone, caster: Someone) -> int:
    if victim:
        victim.scared = True
        return 0
    if not game.hero.asleep:
        conditions.sleep(game, game.pick(figures.TURNS[Kind.STAFF_OF_FEAR]))
    if not game.hero.confused:
        conditions.confuse(game, 5 + game.roll(7))
    return 0


@effect(Kind.STAFF_OF_STRIKING)
def striking(game: Game, victim: Someone, caster: Someone) -> int:
    return game.dice(*figures.BOLT_DICE[Kind.STAFF_OF_STRIKING])


@effect(Kind.STAFF_OF_FIRE)
def fire(game: Game, victim: Someone, caster: Someone) -> int | None:
    damage = game.dice(*figures.BOLT_DICE[Kind.STAFF_OF_FIRE])
    if victim and victim.has(Trait.FIREPROOF):
        if not caster:
            game.say("It seems none the worse.")
        return None
    if victim:
        return 2 * damage if victim.has(Trait.FLAMMABLE) else damage
    if game.rings_of(Kind.RING_OF_FIRE_RESISTANCE):
        game.say("The heat is not so bad!")
        return damage // figures.RESISTED_SHARE
    return damage


@effect(Kind.STAFF_OF_FROST)
def frost(game: Game, victim: Someone, caster: Someone) -> int | None:
    damage = game.dice(*figures.BOLT_DICE[Kind.STAFF_OF_FROST])
    if victim and victim.has(Trait.FROSTPROOF):
        if not caster:
            game.say("It seems none the worse for that.")
        return None
    if victim and victim.has(Trait.HARDY):
        return damage // 2
    if victim:
        return 2 * damage if victim.has(Trait.FREEZABLE) else damage
    if game.rings_of(Kind.RING_OF_WARMTH):
        game.say("The chill is not so bad!")
        return damage // figures.RESISTED_SHARE
    return damage


@effect(Kind.STAFF_OF_TELEPORT_AWAY)
def teleport_away(game: Game, victim: Someone, caster: Someone) -> int:
    if victim:
        teleport_monster(game, victim)
    else:
        teleport_hero(game)
    return 0


@effect(Kind.STAFF_OF_TELEPORT_TO)
def teleport_to(game: Game, victim: Someone, caster: Someone) -> int:
    if victim:
        teleport_monster(game, victim, cell_beside_hero(game))
    else:
        teleport_hero(game)
    return 0


@effect(Kind.WAND_OF_CANCELLATION)
def cancellation(game: Game, victim: Someone, caster: Someone) -> int:
    if victim:
        victim.cancelled = True
    return 0


@effect(Kind.WAND_OF_LIGHTNING)
def lightning(game: Game, victim: Someone, caster: Someone) -> int | None:
    damage = game.dice(*figures.BOLT_DICE[Kind.WAND_OF_LIGHTNING])
    if victim and victim.has(Trait.CONDUCTIVE):
        if not caster:
            say_of(game, victim, "The {monster} soaks up the charge and stands taller!")
        return -(damage // 4)
    if victim and victim.has(Trait.WARDED):
        if not caster:
            say_of(game, victim, WARDED_OFF)
        return None
    return damage


@effect(Kind.WAND_OF_HASTE_MONSTER)
def haste(game: Game, victim: Someone, caster: Someone) -> int:
    if victim:
        victim.hasted = True
    else:
        conditions.hasten(game, 4 + game.roll(5))
    return 0


@effect(Kind.WAND_OF_MAGIC_MISSILE)
def magic_missile(game: Game, victim: Someone, caster: Someone) -> int:
    return game.dice(*figures.BOLT_DICE[Kind.WAND_OF_MAGIC_MISSILE])


@effect(Kind.WAND_OF_PARALYSIS)
def paralysis(game: Game, victim: Someone, caster: Someone) -> int:
    if victim:
        victim.paralyzed = True
    else:
        conditions.sleep(game, game.pick(figures.TURNS[Kind.WAND_OF_PARALYSIS]))
    return 0
