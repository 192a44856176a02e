"""What the player has seen of one level, and the ways across it."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import numpy as np

from autoplayer.terminal import View
from retro.games.mag.world.geometry import AROUND, CELLS, STEP, STRAIGHT, Cell
from retro.games.mag.world.terrain import Tile

UNKNOWN = 0
STAIRS = (Tile.UP_STAIRS, Tile.DOWN_STAIRS)
OPEN = frozenset((Tile.FLOOR, Tile.CORRIDOR, Tile.POOL, Tile.TRAP, *STAIRS))
PASSABLE = OPEN | {Tile.DOOR}
WALLS = frozenset((Tile.HORIZONTAL_WALL, Tile.VERTICAL_WALL))
IS_TERRAIN = np.isin(range(256), [*PASSABLE, *WALLS, *Tile.CORNERS, *Tile.TORCHES, Tile.MARBLE])
IS_SOUGHT = np.isin(range(256), list(b"%?"))  # food and scrolls
# Each diagonal step, with the two straight ones that it passes between.
DIAGONALS = [(STEP[way], STEP[way - 1], STEP[way - 7]) for way in (1, 3, 5, 7)]
SIDES = [STEP[way] for way in STRAIGHT]


@dataclass
class Chart:
    """Its sets are frozen, so that a copy for each command is cheap."""

    entrance: Cell
    tiles: bytes = bytes(CELLS)
    items: frozenset[Cell] = field(default_factory=frozenset)  # worth a look
    visited_items: frozenset[Cell] = field(default_factory=frozenset)
    locked: frozenset[Cell] = field(default_factory=frozenset)
    searched: frozenset[Cell] = field(default_factory=frozenset)

    def update(self, view: View) -> None:
        codes, tiles = np.frombuffer(view.codes, np.uint8), np.frombuffer(self.tiles, np.uint8)
        tiles = np.where(IS_TERRAIN[codes], codes, tiles)
        # Whatever a creature or an item hides is taken for floor until it shows.
        tiles[(tiles == UNKNOWN) & (codes != Tile.ROCK)] = Tile.FLOOR
        for offset in AROUND:
            if tiles[view.hero + offset] == UNKNOWN:
                tiles[view.hero + offset] = Tile.ROCK
        if (seen := tiles.tobytes()) != self.tiles:
            self.tiles = seen
        if view.hero in self.items:
            self.visited_items |= {view.hero}
        self.items = self.items.union(np.flatnonzero(IS_SOUGHT[codes]).tolist())
        self.items -= self.visited_items

    def neighbours(self, cell: Cell) -> Iterator[Cell]:
        """Where one step or blow can go. None squeezes diagonally past a door or a wall."""
        tiles = self.tiles
        for side in SIDES:
            if tiles[cell + side] in PASSABLE and cell + side not in self.locked:
                yield cell + side
        for step, left, right in DIAGONALS:
            if tiles[cell + step] in OPEN and {tiles[cell + left], tiles[cell + right]} <= OPEN:
                yield cell + step

    def first_step(self, start: Cell, is_goal: Callable[[Cell], bool]) -> Cell | None:
        """Towards the nearest goal, and over a trap only if there is no other way."""
        firsts, queue, traps = {start: start}, deque([start]), deque[Cell]()
        while queue or traps:
            cell = (queue or traps).popleft()
            if is_goal(cell):
                return firsts[cell]
            for beside in self.neighbours(cell):
                if beside not in firsts:
                    firsts[beside] = beside if cell == start else firsts[cell]
                    (traps if self.tiles[beside] == Tile.TRAP else queue).append(beside)
        return None

    def borders_unknown(self, cell: Cell) -> bool:
        return any(self.tiles[cell + offset] == UNKNOWN for offset in AROUND)

    def is_unsearched_dead_end(self, cell: Cell) -> bool:
        return (
            self.tiles[cell] in (Tile.CORRIDOR, Tile.DOOR)
            and sum(self.tiles[cell + side] in PASSABLE for side in SIDES) == 1
            and cell not in self.searched
        )

    def is_by_unsearched_wall(self, cell: Cell) -> bool:
        """Only a wall with nothing known behind it counts."""
        return self.searched.isdisjoint(cell + offset for offset in AROUND) and any(
            self.tiles[cell + side] in WALLS and self.tiles[cell + 2 * side] == UNKNOWN
            for side in SIDES
        )
