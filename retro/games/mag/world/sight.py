"""What the hero can see, and what he takes it for."""

from retro.games.mag.creatures.monster import Monster
from retro.games.mag.creatures.species import SPECIES
from retro.games.mag.game import Game
from retro.games.mag.world.geometry import Cell, within
from retro.games.mag.world.terrain import Has


def monster_at(game: Game, cell: Cell) -> Monster:
    """The monster on a cell that is marked as having one."""
    monsters = game.level.monsters
    for monster in monsters:
        if monster.cell == cell and not monster.dead:
            return monster
    # A monster that is teleported as it dies leaves its mark behind; the first stands in.
    game.say("Something was here a moment ago.")
    return monsters[0] if monsters else Monster(0, cell, None, 0, 0, dead=True)


def in_sight(game: Game, cell: Cell) -> bool:
    level, hero = game.level, game.hero
    flags = level.flags[cell]
    if flags & Has.MONSTER:
        monster = monster_at(game, cell)
        if monster.detected:
            return True
        if monster.invisible and not hero.sees_invisible:
            return False
    if not hero.blind:
        room = level.room_numbers[cell]
        if room is not None and room == hero.room and level.rooms[room].lit:
            return True
        if within(hero.cell, cell, 1):
            return True
    return bool(flags & Has.ITEM and (lying := level.top_item(cell)) and lying.detected)


def monster_name(game: Game, monster: Monster) -> str:
    """Under delusion this draws numbers, so it is called only where the name is said."""
    hero = game.hero
    if not monster.detected and (hero.blind or (monster.invisible and not hero.sees_invisible)):
        return "monster"
    if hero.deluded:
        return SPECIES[game.roll(len(SPECIES))].name if game.roll(20) else "pink elephant"
    return monster.species.name


def say_of(game: Game, monster: Monster, template: str) -> None:
    """Say a sentence about `{monster}`."""
    game.say(template, monster=monster_name(game, monster))


def say_if_seen(game: Game, monster: Monster, template: str) -> None:
    if in_sight(game, monster.cell):
        say_of(game, monster, template)
