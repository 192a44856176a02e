"""Building the three sorts of level: ordinary, the Sapphire's, and the labyrinth."""

from retro.games.mag.build import Build
from retro.games.mag.creatures.spawning import populate, spawn
from retro.games.mag.creatures.species import IMPERIAL_DRAGON
from retro.games.mag.game import Game
from retro.games.mag.items.floor import lay_down
from retro.games.mag.items.item import Item
from retro.games.mag.items.kinds import Kind
from retro.games.mag.items.making import random_coins, random_item
from retro.games.mag.world import corridors, rooms
from retro.games.mag.world.doors import make_door
from retro.games.mag.world.geometry import COLUMNS, EAST, Cell, cell_at
from retro.games.mag.world.level import Level, Room, Trap, TrapKind
from retro.games.mag.world.places import cell_in, cell_outside_troves, cell_with
from retro.games.mag.world.terrain import Has, Tile

SAPPHIRE_CELL = cell_at(11, 64)


def build_level(game: Game) -> None:
    game.level = Level()
    if game.on_sapphire_level:
        _build_sapphire_level(game)
    else:
        rooms.scatter_rooms(game)
        corridors.connect_rooms(game)
        rooms.make_special_rooms(game)
        rooms.clear_doorways(game.level)
        _place_stairs(game)
        rooms.hang_torches(game)
        _set_traps(game)
        _strew_items(game)
    populate(game)


def _build_sapphire_level(game: Game) -> None:
    """A maze, a hall of dragons, and a trove behind the Sapphire's niche."""
    level = game.level
    maze = Room(3, 3, 19, 41)
    hall = Room(5, 44, 17, 65, lit=True, magic_light=True)
    trove = Room(7, 68, 15, 75, lit=True, magic_light=True)
    for room in (maze, hall, trove):
        level.add_room(room)
    level.wall_up(SAPPHIRE_CELL - COLUMNS)
    level.wall_up(SAPPHIRE_CELL + COLUMNS)

    corridors.join(game, maze, hall)
    make_door(game, SAPPHIRE_CELL + 1, secret=True)
    corridors.tunnel(game, SAPPHIRE_CELL + 1, EAST, corridors.heart_of(trove))

    for _ in range(2):
        spawn(game, cell_in(game, hall), IMPERIAL_DRAGON)
    spawn(game, SAPPHIRE_CELL, IMPERIAL_DRAGON)
    level.monsters[-1].paralyzed = True

    rooms.make_maze(game, maze)
    rooms.clear_doorways(level)
    rooms.make_trove(game, trove)
    level.add_stairs(cell_at(4, 4), Tile.UP_STAIRS)
    _set_traps(game)
    lay_down(game, SAPPHIRE_CELL, Item(Kind.GOLDEN_KEY))
    lay_down(game, SAPPHIRE_CELL, Item(Kind.SAPPHIRE, enchantment=1 + game.roll(5)))


def build_labyrinth(game: Game) -> Cell:
    """One great maze with a staircase up. Gives the cell to start from."""
    maze = Room(4, 5, 18, 73)
    if game.level.rooms:  # the original reuses the record of the last level's first room
        maze.trove = game.level.rooms[0].trove
        maze.magic_light = game.level.rooms[0].magic_light
    game.level = Level()
    game.level.add_room(maze)
    rooms.make_maze(game, maze)
    _set_traps(game)
    game.level.add_stairs(cell_in(game, maze), Tile.UP_STAIRS)
    return cell_in(game, maze)


def _place_stairs(game: Game) -> None:
    game.level.add_stairs(cell_outside_troves(game), Tile.UP_STAIRS)
    placed = 0
    odds = (20, 3) if game.build is Build.DOS else (3, 20)  # Microsoft C adds from the right
    while placed < 1 + sum(map(game.one_in, odds)):  # drawn anew each time round
        game.level.add_stairs(cell_outside_troves(game), Tile.DOWN_STAIRS)
        placed += 1


def _set_traps(game: Game) -> None:
    level, roll = game.level, game.roll
    kinds = list(TrapKind)
    depths = (20, 10) if game.build is Build.DOS else (10, 20)  # Microsoft C takes the deeper first
    for _ in range(1 + roll(2) + sum((game.depth > depth) * roll(4) for depth in depths)):
        kind = kinds[roll(len(kinds))]
        while level.flags[cell := cell_with(game)] & Has.STAIRS:
            pass
        level.traps.append(Trap(cell, kind))
        level.flags[cell] |= Has.TRAP


def _strew_items(game: Game) -> None:
    for room in game.level.rooms:
        if room.trove:
            continue
        more = game.roll(2) == 1
        while more:
            coins = random_coins(game)
            lay_down(game, cell_in(game, room), coins)
            more = game.one_in(4)
        more = game.roll(10) < 4
        while more:
            item = random_item(game)
            lay_down(game, cell_in(game, room), item)
            more = game.one_in(8)
    for trap in game.level.traps:
        if trap.kind is TrapKind.WEED:
            lay_down(game, trap.cell, random_coins(game))  # bait
