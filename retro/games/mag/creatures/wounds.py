"""What can befall a monster: wounds, death, waking and a change of shape."""

from retro.games.mag.creatures.experience import add_experience, promote
from retro.games.mag.creatures.monster import Monster
from retro.games.mag.creatures.spawning import roll_hp
from retro.games.mag.creatures.species import SPECIES
from retro.games.mag.game import Game
from retro.games.mag.items.floor import lay_down
from retro.games.mag.screens.dungeon_map import draw_cell
from retro.games.mag.world.sight import in_sight, monster_name, say_of
from retro.games.mag.world.terrain import Has


def wound(game: Game, monster: Monster, damage: int) -> None:
    """Harm that earns the hero nothing."""
    monster.hp -= damage
    check_death(game, monster)


def slay(game: Game, monster: Monster) -> None:
    monster.hp = -1
    check_death(game, monster)


def check_death(game: Game, monster: Monster, *, by_hero: bool = False) -> bool:
    """Whether the monster is dead, now or from before."""
    if monster.dead:
        return True
    monster.hp = min(monster.hp, monster.max_hp)
    if monster.hp > 0:
        return False

    game.top_line.expendable = False
    if by_hero:
        game.chronicle.note_kill(monster.species.name, game.turn)
        game.say("The {monster} falls dead at your hand!", monster=_last_name(game, monster))
        add_experience(game, monster.species.experience + monster.max_hp * monster.species.hit_dice)
        promote(game)
    elif in_sight(game, monster.cell):
        game.say("The {monster} perishes!", monster=_last_name(game, monster))
    remove_from_play(game, monster)
    if monster.undrawn_cell is not None:
        draw_cell(game, monster.undrawn_cell)
    if game.captor is monster:
        game.hero.captor = None
    return True


def _last_name(game: Game, monster: Monster) -> str:
    return "polymorpher" if monster.shifts_shape else monster_name(game, monster)


def remove_from_play(game: Game, monster: Monster) -> None:
    drop_belongings(game, monster)
    monster.dead = True
    game.level.flags[monster.cell] &= ~Has.MONSTER
    draw_cell(game, monster.cell)


def drop_belongings(game: Game, monster: Monster) -> None:
    for item in monster.items:
        lay_down(game, monster.cell, item)
    monster.items.clear()


def wake(game: Game, monster: Monster) -> None:
    if in_sight(game, monster.cell) and monster.asleep and game.options.special_messages:
        say_of(game, monster, "The {monster} stirs and wakes.")
    monster.asleep = monster.waking = False


def rouse_all(game: Game) -> None:
    for monster in game.level.monsters:
        wake(game, monster)
        monster.angry = True


def is_guarding_stairs(game: Game, monster: Monster) -> bool:
    return monster.paralyzed and bool(game.level.flags[monster.cell] & Has.STAIRS)


def flinch(game: Game, monster: Monster) -> None:
    """React to being hit from afar."""
    monster.provoke()
    if is_guarding_stairs(game, monster):
        monster.paralyzed = False
    if monster.scared and game.roll(2):
        monster.scared = False


def shift_shape(game: Game, monster: Monster) -> None:
    monster.form = game.roll(len(SPECIES))
    monster.hp = monster.max_hp = roll_hp(game, monster.form)
    draw_cell(game, monster.cell)
