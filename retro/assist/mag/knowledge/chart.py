"""What the player has seen of one level."""

from copy import copy
from dataclasses import dataclass, field, fields
from typing import NamedTuple

import numpy as np

from retro.games.mag.world.geometry import AROUND, CELLS, COLUMNS, ROWS, Cell, Direction
from retro.games.mag.world.level import Lock, TrapKind
from retro.games.mag.world.terrain import Tile

# A chart holds the game's own tiles, and these two. Rock is a cell that was blank from close by.
UNSEEN = 0
COVERED = 1  # ground of some kind, which has always had something or somebody on it

PLAIN_WALLS = frozenset({Tile.HORIZONTAL_WALL, Tile.VERTICAL_WALL})
WALLS = PLAIN_WALLS | {*Tile.CORNERS, *Tile.TORCHES}
STAIRS = frozenset({Tile.UP_STAIRS, Tile.DOWN_STAIRS})
# A diagonal step needs one of these on each side. What is covered might be a door.
OPEN = STAIRS | {Tile.FLOOR, Tile.CORRIDOR, Tile.POOL, Tile.TRAP}
WALKABLE = OPEN | {Tile.DOOR, COVERED}
TERRAIN = WALLS | OPEN | {Tile.DOOR, Tile.MARBLE}


def on_map(row: int, column: int) -> bool:
    """Whether a cell of the screen can be part of a level. A long answer spills on to row 1."""
    return 1 < row < ROWS - 2 and 0 < column < COLUMNS - 1


class ShotAtHero(NamedTuple):
    turn: int
    cell: Cell  # the line of fire is known from here on
    direction: Direction | None  # towards the shooter; no message names it if he is seen
    damage: int  # the most that the next one could do


@dataclass(slots=True)
class Chart:
    tiles: bytearray = field(default_factory=lambda: bytearray(CELLS))
    searches: bytearray = field(default_factory=lambda: bytearray(CELLS))  # from next to a cell
    items: dict[Cell, int] = field(default_factory=dict)  # the symbol last seen there
    left: set[Cell] = field(default_factory=set)  # where the hero stood and left an item lying
    locked: set[Cell] = field(default_factory=set)
    locks: dict[Cell, Lock] = field(default_factory=dict)  # of those, where the metal was told
    traps: dict[Cell, TrapKind] = field(default_factory=dict)  # those that have been named
    # Of `left`: the grams that he needs to spare for what he had no room for, and how many of
    # the items there he has dropped himself.
    no_room: dict[Cell, int] = field(default_factory=dict)
    dropped: dict[Cell, int] = field(default_factory=dict)
    sapphire: Cell | None = None  # where it was seen lying
    shot: ShotAtHero | None = None  # the latest

    def copy(self) -> "Chart":
        return Chart(*[copy(getattr(self, part.name)) for part in fields(self)])

    def borders_unseen(self, cell: Cell) -> bool:
        tiles, above, below = self.tiles, cell - COLUMNS, cell + COLUMNS
        return (
            UNSEEN in tiles[above - 1 : above + 2]
            or UNSEEN in tiles[cell - 1 : cell + 2]
            or UNSEEN in tiles[below - 1 : below + 2]
        )

    def has_loot(self, cell: Cell) -> bool:
        return cell in self.items and cell not in self.left and self.tiles[cell] != Tile.TRAP

    def in_one_room(self, first: Cell, second: Cell) -> bool:
        """Rooms are rectangles with rock or corridor all round, so look at the box between."""
        top, bottom = sorted((first // COLUMNS, second // COLUMNS))
        left, right = sorted((first % COLUMNS, second % COLUMNS))
        return all(
            {UNSEEN, Tile.ROCK, Tile.CORRIDOR}.isdisjoint(self.tiles[row + left : row + right + 1])
            for row in range(top * COLUMNS, bottom * COLUMNS + 1, COLUMNS)
        )

    def cells_of(self, tile: int) -> list[Cell]:
        cells: list[Cell] = np.flatnonzero(np.frombuffer(self.tiles, np.uint8) == tile).tolist()
        return cells

    def look_around(self, centre: Cell) -> None:
        """Whatever has stayed blank next to this cell is solid."""
        for offset in AROUND:
            if self.tiles[centre + offset] == UNSEEN:
                self.tiles[centre + offset] = Tile.ROCK

    def note_searches(self, centre: Cell, turns: int) -> None:
        for offset in AROUND:
            self.searches[centre + offset] = min(self.searches[centre + offset] + turns, 255)

    def note_bare(self, cell: Cell) -> None:
        self.left.discard(cell)
        for notes in (self.items, self.no_room, self.dropped):
            notes.pop(cell, None)
        if cell == self.sapphire:
            self.sapphire = None

    def note_unlocked(self, door: Cell) -> None:
        self.locked.discard(door)
        self.locks.pop(door, None)

    def fits(self, screen: bytes) -> bool:
        """Whether a screen can show this level: the game never forgets a wall."""
        return not any(
            code == Tile.ROCK and (tile in WALLS or tile == Tile.MARBLE)
            for tile, code in zip(self.tiles, screen, strict=True)
        )
