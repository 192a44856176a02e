"""Opening doors with a key or the chime."""

from retro.games.mag.game import Game
from retro.games.mag.items import figures
from retro.games.mag.items.kinds import Kind
from retro.games.mag.items.outcome import Outcome
from retro.games.mag.items.pack import Slot
from retro.games.mag.screens.prompts import ask_direction
from retro.games.mag.screens.top_line import erase
from retro.games.mag.topics import Topic
from retro.games.mag.world.geometry import STEP
from retro.games.mag.world.level import Door
from retro.games.mag.world.terrain import Has


def turn_key(game: Game, slot: Slot) -> Outcome | None:
    door, key = _ask_for_door(game), game.pack[slot].kind
    if not door:
        return None
    if not door.lock:
        game.refuse("There is no keyhole in that door.")
    elif key is Kind.SKELETON_KEY or key.value == door.lock:
        game.say("The lock opens, and swallows the key!", topic=Topic.UNLOCKED)
        door.lock, door.stuck = None, 0
        return Outcome.USED_UP
    else:
        game.say("Wrong key for this lock.")
    return None


def ring_chime(game: Game, slot: Slot) -> Outcome | None:
    door = _ask_for_door(game)
    if not door:
        return None
    game.refuse("Three clear notes ring out!")
    locked, stuck = door.lock, door.stuck
    door.lock, door.stuck = None, 0
    if not locked:
        game.say("The door shivers free of its frame." if stuck else "The door just stands there.")
        return None
    game.say("The lock springs open!", topic=Topic.UNLOCKED)
    if game.one_in(figures.ODDS[Kind.CHIME]):
        return None
    game.say("The chime dissolves in your hand!")
    return Outcome.USED_UP


def _ask_for_door(game: Game) -> Door | None:
    direction = ask_direction(game)
    if direction is None:
        erase(game)
        return None
    cell = game.hero.cell + STEP[direction]
    if game.level.flags[cell] & Has.SECRET_DOOR == Has.DOOR:
        return game.level.door_at(cell)
    game.refuse("You see no door that way.")
    return None
