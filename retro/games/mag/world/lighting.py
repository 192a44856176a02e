"""Light and darkness: which cells count as seen."""

from retro.games.mag.game import Game
from retro.games.mag.screens.dungeon_map import mark_dirty_room
from retro.games.mag.world.geometry import AROUND, Cell
from retro.games.mag.world.level import Room
from retro.games.mag.world.terrain import Has, Tile

_AS_SEEN = bytes(flags | Has.SEEN for flags in range(256))


def light_around_hero(game: Game) -> None:
    """Walls show only from inside their room."""
    level, hero = game.level, game.hero
    flags = level.flags
    for offset in AROUND:
        cell = hero.cell + offset
        if not flags[cell] & Has.WALL or level.room_numbers[cell] == hero.room:
            flags[cell] |= Has.SEEN


def darken_around(game: Game, centre: Cell) -> None:
    """Forget the bare floor near a cell, unless the hero is in a lit room or in none."""
    if (room := game.hero_room) and not room.lit:
        for offset in AROUND:
            _forget_floor(game, centre + offset)


def reveal_hero_room(game: Game) -> None:
    room = game.hero_room
    if room and room.lit and not game.hero.blind:
        flags = game.level.flags
        for row in room.rows():
            flags[row.start : row.stop] = flags[row.start : row.stop].translate(_AS_SEEN)
        mark_dirty_room(game, room)


def look_about(game: Game) -> None:
    """Take in a place that the hero has been put down in."""
    game.hero.room = game.level.room_numbers[game.hero.cell]
    reveal_hero_room(game)
    if not game.hero.blind:
        light_around_hero(game)


def light_by_magic(game: Game) -> None:
    if room := game.hero_room:
        game.say("Violet sparks race along the walls!")
        game.say("A steady blue glow fills the room.")
        room.lit = room.magic_light = True
        reveal_hero_room(game)


def put_out_torch(game: Game, room: Room) -> None:
    for cell in room.cells(margin=-1):
        _forget_floor(game, cell)
    mark_dirty_room(game, room)
    room.lit = False
    light_around_hero(game)


def _forget_floor(game: Game, cell: Cell) -> None:
    if game.level.tiles[cell] == Tile.FLOOR:
        game.level.flags[cell] &= ~Has.SEEN
