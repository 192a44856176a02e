"""Making doors, and getting through them."""

from retro.games.mag.build import Build
from retro.games.mag.game import Game
from retro.games.mag.topics import Topic
from retro.games.mag.world.geometry import Cell
from retro.games.mag.world.level import Door, Lock
from retro.games.mag.world.terrain import Has, Tile

MOST_DOORS = 60

LOCKED = {
    Lock.COPPER: "A spellbound copper lock bars the door.",
    Lock.SILVER: "A spellbound silver lock bars the door.",
    Lock.GOLDEN: "A spellbound golden lock bars the door.",
}


def make_door(game: Game, cell: Cell, *, secret: bool) -> bool:
    """Put a door in a wall. False if the level has too many."""
    level = game.level
    if level.flags[cell] & Has.DOOR:
        return True
    if len(level.doors) == MOST_DOORS:
        game.say("This level can take no more doors.")
        return False
    room = level.room_numbers[cell]
    assert room is not None
    if game.build is Build.DOS:  # Microsoft C works out this sum from its end
        stuck = game.roll(50) * game.one_in(100) + (2 + game.roll(5)) * game.one_in(15)
    else:
        stuck = game.one_in(15) * (2 + game.roll(5)) + game.one_in(100) * game.roll(50)
    level.doors.append(Door(cell, room, level.tiles[cell], stuck))
    level.flags[cell] |= Has.DOOR
    if not secret:
        level.open_up(cell, Tile.DOOR)
    return True


def try_door(game: Game, door: Door) -> bool:
    """Whether the hero gets in. A shove that frees a stuck door still takes the turn."""
    if door.lock and game.hero.blind:
        game.say("Your fingers find a lock that hums with magic.", topic=Topic.LOCKED)
    elif door.lock:
        game.say(LOCKED[door.lock], topic=Topic.LOCKED)
    elif door.stuck:
        door.stuck -= 1
        result = "The door sticks in its frame." if door.stuck else "The door gives way!"
        game.say(result, topic=Topic.STUCK_DOOR)
    else:
        return True
    return False
