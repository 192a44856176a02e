"""Monsters' attacks from afar: arrows, wands, boulders and breath."""

from retro.games.mag.creatures.monster import Monster
from retro.games.mag.creatures.traits import Breath
from retro.games.mag.game import Game
from retro.games.mag.items.bolts import fire_bolt
from retro.games.mag.items.item import Item
from retro.games.mag.items.kinds import KINDS, Category, Kind
from retro.games.mag.items.missiles import Missile, fly
from retro.games.mag.items.naming import noun_for
from retro.games.mag.items.wands import unaimed
from retro.games.mag.world.geometry import STEP, direction_to
from retro.games.mag.world.sight import in_sight, monster_name, say_if_seen
from retro.games.mag.world.terrain import Has

BREATHS = {
    Breath.FIRE: Kind.STAFF_OF_FIRE,
    Breath.FROST: Kind.STAFF_OF_FROST,
    Breath.LIGHTNING: Kind.WAND_OF_LIGHTNING,
    Breath.MISSILE: Kind.WAND_OF_MAGIC_MISSILE,
}


def has_clear_shot(game: Game, monster: Monster) -> bool:
    """Other monsters are not in the way; stone and doors are."""
    step = STEP[direction_to(monster.cell, game.hero.cell)]
    cell = monster.cell + step
    while cell != game.hero.cell:
        if game.level.flags[cell] & (Has.STONE | Has.DOOR):
            return False
        cell += step
    return True


def attack_from_afar(game: Game, monster: Monster) -> None:
    if monster.shoots:
        _shoot(game, monster)
    elif monster.zaps:
        _zap(game, monster)
    elif monster.species.hurls_boulders:
        _hurl(game, monster)
    else:
        _breathe(game, monster)


def _carried(monster: Monster, kind: Kind) -> Item | None:
    return next((item for item in monster.items if item.kind is kind), None)


def _shoot(game: Game, monster: Monster) -> None:
    if arrows := _carried(monster, Kind.ARROW):
        game.killer = "monster's arrow"
        say_if_seen(game, monster, "The {monster} looses an arrow at you!")
        _let_fly(game, monster, arrows, reach=20)
    else:
        monster.shoots = False


def _hurl(game: Game, monster: Monster) -> None:
    if boulders := _carried(monster, Kind.BOULDER):
        game.killer = "thrown boulder"
        say_if_seen(game, monster, "The {monster} heaves a great rock your way!")
        _let_fly(game, monster, boulders, reach=15)
    else:
        monster.breathes_or_hurls = False


def _let_fly(game: Game, monster: Monster, stack: Item, reach: int) -> None:
    direction = direction_to(monster.cell, game.hero.cell)
    fly(game, Missile(stack.copy(1), monster.cell, direction, reach, thrower=monster))
    stack.quantity -= 1
    if stack.quantity < 1 and stack in monster.items:  # a rebound may have killed it
        monster.items.remove(stack)


def _zap(game: Game, monster: Monster) -> None:
    wands = [item for item in monster.items if item.category is Category.WAND and item.enchantment]
    if not wands:
        monster.zaps = False
        return
    if in_sight(game, monster.cell):
        name, wand = monster_name(game, monster), noun_for(wands[0])
        game.say("The {monster} levels its {wand} at you!", monster=name, wand=wand)
    _cast(game, monster, wands[0].kind)
    wands[0].enchantment -= 1


def _breathe(game: Game, monster: Monster) -> None:
    """One that has shifted into a shape with no breath goes on with random bolts."""
    species, wands = monster.species, KINDS[Category.WAND]
    if not species.breath_odds or game.one_in(species.breath_odds):
        kind = BREATHS.get(species.breath) or wands[game.roll(len(wands))]
        _cast(game, monster, kind)


def _cast(game: Game, monster: Monster, kind: Kind) -> None:
    if kind not in unaimed:
        fire_bolt(game, kind, monster.cell, direction_to(monster.cell, game.hero.cell), monster)
