"""A game's state to and from its stored forms."""

from copy import copy, deepcopy
from dataclasses import fields, replace
from typing import Any, TypeVar

import numpy as np

from retro.errors import FileError
from retro.games.mag.formats import savefile
from retro.games.mag.formats.json_codec import codec_for
from retro.games.mag.game import Game
from retro.games.mag.items.pack import Pack
from retro.games.mag.screens.display import SHADOW_SIZE
from retro.games.mag.state import MACRO_LENGTH, RECALLED_MESSAGES, Adventure, State
from retro.games.mag.world.geometry import CELLS, COLUMNS
from retro.games.mag.world.level import Level
from retro.games.mag.world.terrain import Has

Stored = TypeVar("Stored", bound=Adventure)

SAVE_FILE = "savefile.mag"
SNAPSHOT = "MAG's snapshot"
_WITHIN_RIM = range(COLUMNS + 1, CELLS - COLUMNS - 1)  # each has eight neighbours


def build_save(game: Game) -> bytes:
    """The current level is stored as if it had been left."""
    level = replace(game.level, departure=game.hero.cell)
    carried = Pack(list(game.pack), game.pack.count, game.pack.equipped)
    state = codec_for(Adventure).pack(game)
    state["levels_left"] = codec_for(dict[int, Level]).pack(game.levels_left | {game.depth: level})
    state["pack"] = codec_for(Pack).pack(carried)
    return savefile.build_save(state)


def parse_save(data: bytes, source: str) -> Adventure:
    return _unpack(Adventure, savefile.parse_save(data, source), source)


def build_snapshot(game: Game) -> bytes:
    """Most of a deep game is the levels that were left, so each of those is encoded only once."""
    encoded, rest = game.left_as_json, copy(game)
    for depth in game.levels_left.keys() - encoded.keys():
        encoded[depth] = savefile.to_json([depth, codec_for(Level).pack(game.levels_left[depth])])
    rest.levels_left = {}
    snapshot = savefile.Snapshot(game.rng.state, game.bios.snapshot(), codec_for(State).pack(rest))
    return savefile.build_snapshot(snapshot, map(encoded.__getitem__, game.levels_left))


def restore_snapshot(game: Game, data: bytes) -> None:
    snapshot = savefile.parse_snapshot(data, SNAPSHOT)
    state = _unpack(State, snapshot.state, SNAPSHOT)
    game.bios.restore(snapshot.machine)
    if game.bios.video.columns != COLUMNS:
        raise FileError(SNAPSHOT, "damaged (its screen is not 80 columns wide)")
    game.rng.state = snapshot.generator
    game.adopt(state)


def copy_state(game: Game, original: Game) -> None:
    """What a snapshot would carry over, but much faster: the levels that were left are shared."""
    state = State(**{field.name: getattr(original, field.name) for field in fields(State)})
    left, visits = original.levels_left.values(), original.chronicle.visits
    unchanging = (*left, *visits[:-1], *original.top_line.posted)
    twins: dict[int, Any] = {id(each): each for each in unchanging}
    twins[id(original.level)] = original.level.copy()
    twins[id(original.bios.video)] = game.bios.video
    game.bios.restore(original.bios.snapshot())
    game.rng.state = original.rng.state
    game.adopt(deepcopy(state, twins))
    game.left_as_json |= original.left_as_json


def _unpack(kind: type[Stored], values: Any, source: str) -> Stored:
    hint: type = kind
    try:
        state: Stored = codec_for(hint).unpack(values)
    except (KeyError, TypeError, ValueError) as error:
        raise FileError(source, "damaged (it does not describe a game)") from error
    if not _hangs_together(state):
        raise FileError(source, "damaged (its parts do not fit together)")
    return state


def _hangs_together(state: Adventure) -> bool:
    """Whether what refers to something else will find it."""
    if len(state.pack.slots) < state.pack.count or state.depth < 1:
        return False
    if not all(map(_level_hangs_together, state.levels_left.values())):
        return False
    if not isinstance(state, State):
        return state.hero.captor is None
    return (
        _level_hangs_together(state.level)
        and state.hero.room in (None, *range(len(state.level.rooms)))
        and state.hero.captor in (None, *range(len(state.level.monsters)))
        and state.hero.cell in _WITHIN_RIM
        and all(monster.cell in _WITHIN_RIM for monster in state.level.monsters)
        and all(len(span) == 2 for span in state.display.dirty.values())
        and len(state.display.shadow) == SHADOW_SIZE
        and len(state.macro.keys) == MACRO_LENGTH + 1
        and len(state.top_line.earlier) == RECALLED_MESSAGES
    )


def _level_hangs_together(level: Level) -> bool:
    def marked(flag: int) -> set[int]:
        return set(np.flatnonzero(np.frombuffer(level.flags, np.uint8) & flag).tolist())

    rooms = range(len(level.rooms))
    return (
        bool(rooms)
        and all(door.room in rooms for door in level.doors)
        and all(monster.room is None or monster.room in rooms for monster in level.monsters)
        and marked(Has.DOOR) <= {door.cell for door in level.doors}
        and marked(Has.TRAP) <= {trap.cell for trap in level.traps}
        and marked(Has.ITEM) <= {lying.cell for lying in level.items}
    )
