"""Moving the hero from one level to another."""

from retro.games.mag.creatures.wounds import slay
from retro.games.mag.game import Game
from retro.games.mag.screens.dungeon_map import draw_afresh
from retro.games.mag.screens.endings import leave_dungeon
from retro.games.mag.world.building import build_labyrinth, build_level
from retro.games.mag.world.lighting import darken_around, look_about
from retro.games.mag.world.places import first_cell_with
from retro.games.mag.world.terrain import Tile


def descend(game: Game) -> None:
    """Go down a level, or into a new labyrinth, which is at the depth it was entered from."""
    _leave_level(game)
    game.levels_left[game.depth] = game.level
    arrive_from_above(game)


def arrive_from_above(game: Game) -> None:
    if not game.hero.in_labyrinth:
        game.depth += 1
    if game.depth == 0:
        leave_dungeon(game)
    if game.hero.in_labyrinth:
        game.hero.cell = build_labyrinth(game)
    else:
        _enter_level(game, Tile.UP_STAIRS)
    _show_level(game)


def ascend(game: Game) -> None:
    _leave_level(game)
    if not game.hero.in_labyrinth:
        game.levels_left[game.depth] = game.level
        game.depth -= 1
    if game.depth == 0:
        leave_dungeon(game)
    _enter_level(game, Tile.DOWN_STAIRS)
    _show_level(game)
    if game.hero.in_labyrinth:
        game.say("The maze fades, and the dungeon you knew is round you again.")
        game.hero.in_labyrinth = False


def _leave_level(game: Game) -> None:
    darken_around(game, game.hero.cell)
    game.level.departure = game.hero.cell
    game.left_as_json.pop(game.depth, None)
    # In the original a snake goes on holding a hero who reads his way into the labyrinth.
    game.hero.captor = None


def _enter_level(game: Game, stairs: int) -> None:
    """Go back to where the hero left this depth, or build it and start on `stairs`."""
    if game.depth not in game.levels_left:
        build_level(game)
        game.hero.cell = first_cell_with(game, stairs)
        return
    game.level = game.levels_left.pop(game.depth).copy()  # clones share the levels that were left
    game.hero.cell = game.level.departure
    for monster in game.level.monsters:
        if monster.letter in game.extinct:
            slay(game, monster)


def _show_level(game: Game) -> None:
    look_about(game)
    draw_afresh(game)
