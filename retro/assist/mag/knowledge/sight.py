"""What the hero can see. No other comfort reads the game's level.

There are three measures, and they differ on purpose:

- `look` is what the game's `v` would tell, which costs no turn. It includes what magic has
  detected in the hero's room, even in the dark.
- `in_sight` is what his eyes reach. Tiles go by it, so that they tell no more than the screen.
- `in_view` judges by the chart alone whether a thing on the screen shares his room.
"""

from copy import copy
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.assist.mag.knowledge.chart import STAIRS, Chart
from retro.games.mag.creatures.species import Species
from retro.games.mag.game import Game
from retro.games.mag.items.item import Item
from retro.games.mag.items.kinds import Category
from retro.games.mag.items.naming import describe
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.world import sight as game_sight
from retro.games.mag.world.geometry import CELLS, COLUMNS, Cell, within
from retro.games.mag.world.level import Level, TrapKind
from retro.games.mag.world.terrain import Has, Tile


class SeenMonster(NamedTuple):
    species: Species
    asleep: bool
    holding: tuple[str, ...]


@dataclass(slots=True)
class Sight:
    """Items are copies, the top of a pile first. Show no more of one than `describe` does."""

    monsters: dict[Cell, SeenMonster] = field(default_factory=dict)
    items: dict[Cell, list[Item]] = field(default_factory=dict)
    traps: dict[Cell, TrapKind] = field(default_factory=dict)
    stairs: dict[Cell, int] = field(default_factory=dict)
    dark_room: bool = False
    lit_room: bool = False


def look(game: Game) -> Sight:
    hero, level, sight = game.hero, game.level, Sight()
    room = game.hero_room
    sight.lit_room = room is not None and room.lit and not hero.blind
    if hero.blind or hero.deluded:
        return sight
    sight.dark_room = room is not None and not (room.lit or room.maze)
    living = {monster.cell: monster for monster in reversed(level.monsters) if not monster.dead}

    def visible(cell: Cell) -> bool:
        # At a mark that a dead monster has left behind, the game's test would post a message.
        stale = cell not in living and level.flags[cell] & Has.MONSTER
        return not stale and game_sight.in_sight(game, cell)

    def near(cell: Cell) -> bool:
        same_room = hero.room is not None and level.room_numbers[cell] == hero.room
        return (same_room or within(hero.cell, cell, 1)) and visible(cell)

    for cell, monster in living.items():
        if near(cell):
            holding = tuple(describe(game, item) for item in monster.items)
            sight.monsters[cell] = SeenMonster(monster.species, monster.asleep, holding)
    for lying in level.items:
        if near(lying.cell):
            sight.items.setdefault(lying.cell, []).append(lying.item.copy())
    for trap in level.traps:
        if level.tiles[trap.cell] == Tile.TRAP and visible(trap.cell):
            sight.traps.setdefault(trap.cell, trap.kind)
    for tile in (Tile.UP_STAIRS, Tile.DOWN_STAIRS):
        cell = -1
        while (cell := level.tiles.find(tile, cell + 1)) >= 0:
            if near(cell):
                sight.stairs[cell] = tile
    return sight


def as_shown(game: Game) -> Game:
    """A copy that can be surveyed at any key, and that leaves the game's own listener alone.

    Away from the command prompt the level can be ahead of the screen, so the copy has none.
    """
    shown = copy(game)
    if game.asking is not Asking.COMMAND:
        drawn = game.display.shadow.find(game.hero.symbol, COLUMNS, CELLS)
        cell = game.hero.cell if drawn < 0 or game.hero.polymorphed else drawn
        shown.hero = replace(game.hero, cell=cell, room=None)
        shown.level, shown.asking = Level(), Asking.COMMAND
    return shown


def in_sight(game: Game, cell: Cell) -> bool:
    """Unlike the game's own test, this never says anything, and ignores what is only detected."""
    hero, room = game.hero, game.hero_room
    in_lit_room = room is not None and room.lit and game.level.room_numbers[cell] == hero.room
    return not hero.blind and (in_lit_room or within(hero.cell, cell, 1))


def is_told(game: Game, cell: Cell) -> bool:
    """Whether `v` would tell what is at a cell."""
    return not game.hero.deluded and in_sight(game, cell)


def cells_in_sight(game: Game) -> NDArray[np.bool_]:
    """`in_sight` for every cell of the screen, with a lit room's walls."""
    hero, room = game.hero, game.hero_room
    seen = np.zeros((CELLS // COLUMNS, COLUMNS), np.bool_)
    if not hero.blind and hero.cell >= COLUMNS:
        row, column = divmod(hero.cell, COLUMNS)
        seen[row - 1 : row + 2, max(column - 1, 0) : column + 2] = True
        if room and room.lit:
            seen[room.top : room.bottom + 1, room.left : room.right + 1] = True
    return seen.ravel()


def in_view(chart: Chart, here: Cell, cell: Cell) -> bool:
    """Whether something shown at a cell is seen, and not just detected from afar."""
    return within(here, cell, 1) or chart.in_one_room(here, cell)


def told_asleep(game: Game, cell: Cell) -> bool:
    there = (each for each in game.level.monsters if each.cell == cell and not each.dead)
    return is_told(game, cell) and any(monster.asleep for monster in there)


def told_item(game: Game, cell: Cell) -> Item | None:
    lying = game.level.top_item(cell) if is_told(game, cell) else None
    return lying.item if lying else None


def told_landmark(game: Game, cell: Cell) -> int | None:
    """The tile of the stairs or the found trap that `v` would name."""
    tile = game.level.tiles[cell]
    is_landmark = tile == Tile.TRAP or (game.level.flags[cell] & Has.STAIRS and tile in STAIRS)
    return tile if is_landmark and is_told(game, cell) else None


def told_trap(game: Game, cell: Cell) -> TrapKind | None:
    traps = game.level.traps if told_landmark(game, cell) == Tile.TRAP else ()
    return next((trap.kind for trap in traps if trap.cell == cell), None)


def shows_as(game: Game, cell: Cell, category: Category) -> bool | None:
    """Whether the item that is seen or detected there could show so. None if neither is."""
    lying = game.level.top_item(cell)
    if in_sight(game, cell) or (lying and lying.detected):
        return lying is not None and (game.hero.deluded or lying.item.category is category)
    return None
