"""Things in flight, and what they do where they hit."""

from collections.abc import Callable
from dataclasses import dataclass

from retro.games.mag.creatures.health import hurt
from retro.games.mag.creatures.monster import Monster
from retro.games.mag.creatures.odds import roll_needed
from retro.games.mag.creatures.wounds import check_death, flinch, shift_shape
from retro.games.mag.game import Game
from retro.games.mag.items import figures
from retro.games.mag.items.explosions import explode
from retro.games.mag.items.floor import lay_down
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import DAMAGE_DICE, FACTS, SYMBOLS, Category, Kind
from retro.games.mag.items.naming import capitalized, describe, noun_for
from retro.games.mag.registry import Registry
from retro.games.mag.screens.dungeon_map import draw_cell, halt
from retro.games.mag.topics import Topic
from retro.games.mag.world.geometry import STEP, Cell, Direction, bearing
from retro.games.mag.world.sight import in_sight, monster_at, monster_name, say_if_seen, say_of
from retro.games.mag.world.terrain import Has

splash = Registry[Kind, Callable[[Game, Monster], None]]()

STRIKES_MONSTER = "The {thing} strikes the {monster}!"
OWNERLESS_SKILL = 7
# The original does not wait between the cells of a monster's shot: the PC's slowness showed it.
STREAK_FRAMES = 2


@dataclass(slots=True)
class Missile:
    item: Item
    cell: Cell
    direction: Direction
    reach: int  # one more than the cells it covers
    to_hit: int = 0
    extra_damage: int = 0  # the original adds it only when the hero is hit
    thrower: Monster | None = None  # else the hero or a trap
    flown: int = 0


def fly(game: Game, missile: Missile) -> None:
    flags, origin, item = game.level.flags, missile.cell, missile.item
    while missile.flown + 1 < missile.reach:
        cell = missile.cell + STEP[missile.direction]
        if flags[cell] & Has.STONE:
            break
        missile.cell = cell
        missile.flown += 1
        if flags[cell] & Has.MONSTER:
            if _hits_monster(game, missile, monster_at(game, cell)):
                return
        elif cell == game.hero.cell and _hits_hero(game, missile, origin):
            return

        _wipe_trail(game, missile)
        if seen := in_sight(game, cell):
            game.display.color(FACTS[item.kind].color)
            game.display.put_cell(cell, ord(SYMBOLS[item.category]))
        if not missile.thrower:
            game.bios.wait_ticks(1)
        elif seen:
            game.bios.clock.wait(STREAK_FRAMES)
        if flags[cell] & Has.DOOR:
            break
    _come_down(game, item, missile.cell)


def _wipe_trail(game: Game, missile: Missile) -> None:
    if missile.flown > 1:
        draw_cell(game, missile.cell - STEP[missile.direction])


def _glances_off(game: Game, missile: Missile) -> bool:
    if not game.roll(2):
        return False
    missile.direction = game.roll(8)
    missile.reach = missile.flown + 2
    return True


def _hits_monster(game: Game, missile: Missile, monster: Monster) -> bool:
    item, thrower = missile.item, missile.thrower
    skill = thrower.species.hit_dice if thrower else game.hero.rank
    if game.roll(20) + missile.to_hit < roll_needed(monster.species.armor, skill):
        _tell(game, missile, monster, "The {thing} sails past the {monster}.")
        if _glances_off(game, missile):
            monster.provoke()
        return False

    flinch(game, monster)
    _wipe_trail(game, missile)
    _tell(game, missile, monster, STRIKES_MONSTER)
    if not thrower:
        rings = game.ring_bonus(Kind.RING_OF_DECREASE_DAMAGE, Kind.RING_OF_INCREASE_DAMAGE)
        monster.hp -= game.hero.damage_bonus + rings
    if item.category is Category.WEAPON:
        monster.hp -= _damage(game, item)
    elif item.kind in splash:
        splash[item.kind](game, monster)
    if Mark.BURNING in item.marks:
        explode(game, missile.cell, "exploding oil flask")
    else:
        if item.kind is Kind.OIL_FLASK and in_sight(game, missile.cell):
            say_of(game, monster, "The {monster} is drenched in oil.")
        if item.category is not Category.POTION and game.roll(5):
            monster.take(item)
    if not check_death(game, monster, by_hero=not thrower):
        monster.waking = True
    return True


def _tell(game: Game, missile: Missile, monster: Monster, template: str) -> None:
    if in_sight(game, missile.cell):
        game.say(template, thing=noun_for(missile.item), monster=monster_name(game, monster))


def _hits_hero(game: Game, missile: Missile, origin: Cell) -> bool:
    hero, item = game.hero, missile.item
    halt(game)
    if not in_sight(game, origin):
        game.say("Something whistles out of the {side}.", side=bearing(hero.cell, origin))
    skill = missile.thrower.species.hit_dice if missile.thrower else OWNERLESS_SKILL
    if game.roll(20) + missile.to_hit < roll_needed(hero.protection, skill):
        game.say("You duck the {thing}!", topic=Topic.ATTACKED, thing=item.true_name)
        _glances_off(game, missile)
        return False

    game.say("The {thing} thuds into you!", topic=Topic.ATTACKED, thing=item.true_name)
    if item.category is Category.WEAPON:
        hurt(game, _damage(game, item))
    hurt(game, missile.extra_damage)
    _wipe_trail(game, missile)
    return True


def _damage(game: Game, weapon: Item) -> int:
    return game.dice(*DAMAGE_DICE[weapon.kind]) + weapon.damage_bonus


def _come_down(game: Game, item: Item, cell: Cell) -> None:
    if Mark.BURNING in item.marks:
        explode(game, cell, "exploding oil flask")
    elif (item.category is Category.POTION or item.kind is Kind.OIL_FLASK) and game.roll(2):
        game.say("{item} shatters.", item=capitalized(describe(game, item)))
        draw_cell(game, cell)
    else:
        lay_down(game, cell, item)


@splash(Kind.POTION_OF_BLINDNESS, Kind.POTION_OF_CONFUSION, Kind.POTION_OF_DELUSION)
def befuddle(game: Game, monster: Monster) -> None:
    if in_sight(game, monster.cell) and not monster.confused:
        say_of(game, monster, "The {monster} staggers about, bewildered.")
        monster.confused = True


@splash(Kind.POTION_OF_HEALING, Kind.POTION_OF_EXTRA_HEALING)
def mend(game: Game, monster: Monster) -> None:
    monster.hp += game.roll(8) + 2


@splash(Kind.POTION_OF_INVISIBILITY)
def hide(game: Game, monster: Monster) -> None:
    say_if_seen(game, monster, "The {monster} winks out of sight!")
    monster.invisible = True


@splash(Kind.POTION_OF_PARALYSIS)
def paralyze(game: Game, monster: Monster) -> None:
    monster.paralyzed = True


@splash(Kind.POTION_OF_POISON, Kind.POTION_OF_ACID)
def burn(game: Game, monster: Monster) -> None:
    say_if_seen(game, monster, "The {monster} yelps with pain!")
    monster.hp -= game.pick(figures.SPLASH_DAMAGE)


splash[Kind.POTION_OF_SELF_POLYMORPH] = shift_shape
