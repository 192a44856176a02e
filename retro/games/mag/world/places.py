"""Choosing cells at random."""

from collections.abc import Callable

from retro.games.mag.build import Build
from retro.games.mag.game import Game
from retro.games.mag.world.geometry import COLUMNS, ROWS, STEP, Cell, cell_at
from retro.games.mag.world.level import Room
from retro.games.mag.world.terrain import Has, Tile

FLOOR = bytes([Tile.FLOOR])
FLOOR_OR_POOL = bytes([Tile.FLOOR, Tile.POOL])
LAST_RESORT = cell_at(3, 3)
TRIES = 1000


def any_cell(game: Game, rows: int = ROWS, columns: int = COLUMNS) -> Cell:
    """One of the first rows and columns."""
    roll = game.roll
    if game.build is Build.DOS:  # Microsoft C works out a subscript's column before its row
        return roll(columns) + roll(rows) * COLUMNS
    return roll(rows) * COLUMNS + roll(columns)


def cell_with(game: Game, tiles: bytes = FLOOR) -> Cell:
    """A cell with one of `tiles` or, by a slip in the original, one with a monster on it."""
    level = game.level
    for _ in range(TRIES):
        cell = any_cell(game)
        if level.tiles[cell] in tiles or level.flags[cell] & Has.MONSTER:
            return cell
    any_cell(game)
    game.say("No room can be found on <{tiles}>.", tiles=tiles.decode("cp437"))
    return LAST_RESORT


def cell_where(game: Game, suits: Callable[[Cell], bool], tiles: bytes = FLOOR) -> Cell | None:
    """Repeat `cell_with` until one suits. None where the original would try for ever."""
    for _ in range(TRIES):
        cell = cell_with(game, tiles)
        if suits(cell):
            return cell
        if cell == LAST_RESORT and not any(tile in game.level.tiles for tile in tiles):
            break
    return None


def cell_outside_troves(game: Game, tiles: bytes = FLOOR, *, or_no_room: bool = False) -> Cell:
    """A cell in a room that is no trove, if the level has such a room."""

    def suits(cell: Cell) -> bool:
        room = game.level.room_at(cell)
        return not room.trove if room else or_no_room

    return cell_where(game, suits, tiles) or cell_in(game, game.level.rooms[0])


def cell_in(game: Game, room: Room) -> Cell:
    """A cell of a room that is neither wall nor door."""
    for _ in range(100 * TRIES):  # only a forged save has a room with no such cell
        cell = cell_at(room.top, room.left) + any_cell(game, room.height, room.width)
        if not game.level.flags[cell] & (Has.WALL | Has.DOOR):
            return cell
    return LAST_RESORT


def cell_beside_hero(game: Game) -> Cell:
    """A free neighbour of the hero; if there is none, any neighbour, even in the rock."""
    for tries_left in range(200, -1, -1):
        cell = game.hero.cell + STEP[game.roll(8)]
        if not game.level.flags[cell] & (Has.MONSTER | Has.STONE):
            if tries_left:
                return cell
            game.say("It is too crowded here.")
            return cell_with(game)
    return cell


def first_cell_with(game: Game, tile: int) -> Cell:
    cell = game.level.tiles.find(tile)
    if cell >= 0:
        return cell
    game.say("This level has no '{tile}'.", tile=bytes([tile]).decode("cp437"))
    return cell_with(game)
