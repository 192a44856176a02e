"""The rooms of a new level: where they lie, and their pools, mazes, troves and torches."""

from retro.games.mag.game import Game
from retro.games.mag.items.floor import lay_down
from retro.games.mag.items.making import random_coins, random_item
from retro.games.mag.world.corridors import MOST_ROOMS, WALL_TRIES, cell_in_wall
from retro.games.mag.world.geometry import COLUMNS, ROWS, STEP, STRAIGHT, Cell, cell_at
from retro.games.mag.world.level import Door, Level, Lock, Room
from retro.games.mag.world.places import cell_in
from retro.games.mag.world.terrain import Has, Tile

MOST_TROVES = 3


def scatter_rooms(game: Game) -> None:
    level, roll = game.level, game.roll
    for _ in range(200 if game.one_in(3) else 300):
        if len(level.rooms) == MOST_ROOMS:
            break
        top, left = roll(ROWS - 7) + 2, roll(COLUMNS - 17) + 2
        room = Room(top, left, top + 4 + roll(5), left + 5 + roll(9))
        if roll(5) < 2:
            room.bottom += 4 + roll(10)
            room.right += 4 + roll(15)
        if _fits(level, room):
            room.lit = roll(20) > game.depth - 1 or game.one_in(100)
            level.add_room(room)


def _fits(level: Level, room: Room) -> bool:
    """Whether the room is on the map with rock all round it."""
    if room.top <= 2 or room.bottom >= 21 or room.right >= 76:
        return False
    return not any(
        room.top - 1 <= other.bottom
        and other.top <= room.bottom + 1
        and room.left - 1 <= other.right
        and other.left <= room.right + 1
        for other in level.rooms
    )


def make_special_rooms(game: Game) -> None:
    level = game.level
    for room in level.rooms:
        height, width = room.height, room.width
        troves = sum(other.trove for other in level.rooms)
        if height > 6 and width > 7 and game.roll(2):
            _add_pool(game, room)
            while game.roll(9) < 4 or (game.one_in(3) and width > 12):
                _add_pool(game, room)
        elif len(_doors_of(level, room)) == 1 and troves < MOST_TROVES and game.one_in(8):
            make_trove(game, room)
        elif height >= 5 and width >= 6 and height % 2 == width % 2 == 0 and game.one_in(3):
            make_maze(game, room)


def _doors_of(level: Level, room: Room) -> list[Door]:
    return [door for door in level.doors if level.rooms[door.room] is room]


def _add_pool(game: Game, room: Room) -> None:
    """A rectangle of water with its corners off."""
    level = game.level
    radius = game.roll(2) + 3
    centre = cell_in(game, room)
    half_height = radius * 3 // 5
    for row in range(-half_height, half_height + 1):
        reach = radius - (abs(row) == half_height)
        middle = centre + row * COLUMNS
        for cell in range(middle - reach, middle + reach + 1):
            if level.room_at(cell) is room and level.tiles[cell] == Tile.FLOOR:
                level.tiles[cell] = Tile.POOL


def make_trove(game: Game, room: Room) -> None:
    for door in _doors_of(game.level, room):
        door.lock = Lock.GOLDEN if game.on_sapphire_level else list(Lock)[game.roll(3)]
    for cell in room.cells(margin=-1):
        if game.roll(2) or game.on_sapphire_level:
            lay_down(game, cell, random_item(game) if game.roll(2) else random_coins(game))
    room.trove = True


def make_maze(game: Game, room: Room) -> None:
    for cell in room.cells(margin=-1):
        game.level.wall_up(cell)
    room.maze = True
    room.lit = False
    _carve(game, room, cell_at(room.top + 1, room.left + 1))


def _carve(game: Game, room: Room, cell: Cell) -> None:
    """Depth first, two cells at a time. The labyrinth nests this at most 238 deep."""
    level = game.level
    level.open_up(cell, Tile.FLOOR)
    first = game.roll(4)
    for turn in range(4):
        step = STEP[STRAIGHT[(first + turn) % 4]]
        beyond = cell + 2 * step
        if level.room_at(beyond) is room and level.tiles[beyond] != Tile.FLOOR:
            level.open_up(cell + step, Tile.FLOOR)
            _carve(game, room, beyond)


def clear_doorways(level: Level) -> None:
    """Remove any marble that a maze has put just inside a door."""
    for door in level.doors:
        side = level.rooms[door.room].side_of(door.cell)
        if side is not None and level.flags[door.cell - STEP[side]] & Has.WALL:
            level.open_up(door.cell - STEP[side], Tile.FLOOR)


def hang_torches(game: Game) -> None:
    for room in game.level.rooms:
        spot = _bare_wall(game, room)
        if (room.lit or game.one_in(3)) and not room.maze and spot:
            cell, side = spot
            game.level.tiles[cell] = Tile.TORCHES[side]


def _bare_wall(game: Game, room: Room) -> tuple[Cell, int] | None:
    side = game.roll(4)
    for _ in range(WALL_TRIES):
        cell = cell_in_wall(game, room, STRAIGHT[side])
        if game.level.flags[cell] & Has.SECRET_DOOR == Has.WALL:
            return cell, side
        side = game.roll(4)
    return None
