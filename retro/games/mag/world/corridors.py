"""Digging the corridors of a new level."""

from retro.games.mag.game import Game
from retro.games.mag.world.doors import make_door
from retro.games.mag.world.geometry import (
    COLUMNS,
    EAST,
    NORTH,
    SOUTH,
    STEP,
    WEST,
    Cell,
    Direction,
    cell_at,
    diggable,
    opposite,
)
from retro.games.mag.world.level import Room
from retro.games.mag.world.places import any_cell
from retro.games.mag.world.terrain import Has, Tile

MOST_ROOMS = 15
WALL_TRIES = 200


def connect_rooms(game: Game) -> None:
    """Dig between groups of joined rooms until there is one group, then add dead ends."""
    rooms = game.level.rooms
    groups = [{number} for number in range(len(rooms))]
    while len(groups) > 1:
        start, aim = game.roll(len(groups)), game.roll(len(groups))
        if start == aim:
            continue
        target = rooms[_pick_room(game, groups[aim])]
        room_hit = join(game, rooms[_pick_room(game, groups[start])], target)
        hit = next(at for at, group in enumerate(groups) if room_hit in group)
        if hit != start:
            groups[start] |= groups[hit]
            groups[hit] = groups[-1]
            groups.pop()

    _dig_dead_end(game, rooms[game.roll(len(rooms))])
    while game.roll(3):
        _dig_dead_end(game, rooms[game.roll(len(rooms))])


def _pick_room(game: Game, group: set[int]) -> int:
    while (number := game.roll(MOST_ROOMS)) not in group:
        pass
    return number


def heart_of(room: Room) -> Cell:
    return cell_at(room.top + 3, room.left + 3)


def join(game: Game, start: Room, target: Room) -> int | None:
    """Dig from one room towards another. Gives the number of the first room in the way."""
    door, direction = _open_wall(game, start, heart_of(target))
    return tunnel(game, door, direction, heart_of(target))


def _dig_dead_end(game: Game, start: Room) -> None:
    while not diggable(aim := any_cell(game)) or game.level.room_at(aim) is start:
        pass
    door, direction = _open_wall(game, start, aim)
    tunnel(game, door, direction, aim, may_end=True)


def _open_wall(game: Game, room: Room, aim: Cell) -> tuple[Cell, Direction]:
    """Make a door on a side that faces `aim`, if possible not next to another."""
    flags = game.level.flags
    side = straight_towards(game, heart_of(room), aim)
    along = STEP[(side + 2) % 8]
    for _ in range(WALL_TRIES):
        cell = cell_in_wall(game, room, side)
        if not (flags[cell - along] | flags[cell + along]) & Has.DOOR:
            break
    make_door(game, cell, secret=game.one_in(9))
    return cell, side


def cell_in_wall(game: Game, room: Room, side: Direction) -> Cell:
    if side in (NORTH, SOUTH):
        row = room.top if side == NORTH else room.bottom
        return cell_at(row, room.left + game.roll(room.width - 2) + 1)
    column = room.left if side == WEST else room.right
    return cell_at(room.top + game.roll(room.height - 2) + 1, column)


def tunnel(
    game: Game, door: Cell, direction: Direction, aim: Cell, *, may_end: bool = False
) -> int | None:
    """Dig out from a door in straight legs. Gives the number of the room it runs into."""
    level = game.level
    last_dug = door + STEP[direction]
    while True:
        cell = last_dug
        if direction in (NORTH, SOUTH):
            distance = abs(cell // COLUMNS - aim // COLUMNS)
        else:
            distance = abs(cell % COLUMNS - aim % COLUMNS)
        for _ in range(distance + game.roll(3)):
            if may_end and game.one_in(5):
                return None
            level.tiles[cell] = Tile.CORRIDOR
            level.flags[cell] &= ~Has.STONE
            last_dug = cell
            cell += STEP[direction]
            if not diggable(cell) or level.tiles[cell] in Tile.CORNERS:
                break
            if level.flags[cell] & (Has.DOOR | Has.WALL):
                if not level.flags[cell] & Has.DOOR:
                    make_door(game, cell, secret=game.one_in(9))
                return level.room_numbers[cell]
        direction = straight_towards(game, last_dug, aim, came=direction)


def straight_towards(
    game: Game, origin: Cell, aim: Cell, came: Direction | None = None
) -> Direction:
    """One of the two straight ways that lead nearer, but never straight back."""
    vertical = SOUTH if origin // COLUMNS <= aim // COLUMNS else NORTH
    horizontal = EAST if origin % COLUMNS <= aim % COLUMNS else WEST
    if came == opposite(vertical):
        return horizontal
    if came == opposite(horizontal):
        return vertical
    return horizontal if game.roll(2) else vertical
