"""What a screen needs in order to show its map as tiles."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from retro.video.tile_set import TileSet

if TYPE_CHECKING:
    from retro.video.overlay import Panel

WHOLE_MAP = 0
ZOOMS = (WHOLE_MAP, 16, 32, 48, 64)  # pixels a tile
USUAL_ZOOM = 32


@dataclass(frozen=True, eq=False)
class TileMap:
    """Whole rows of a game's screen, as the names of sprites."""

    top: int  # the first of those rows
    stacks: Sequence[tuple[str, ...]]  # the sprites of a cell, lowest first
    grid: NDArray[np.intp]  # (rows, columns) of places in `stacks`
    dim: NDArray[np.bool_]  # the cells that are out of sight
    text: NDArray[np.bool_]  # the cells where the game has written over its map
    focus: tuple[int, int]  # the row and column of the screen to keep in view
    frame: int = 0  # counts up, for the sprites that have several

    def __eq__(self, other: object) -> bool:
        """By value, so that a monitor can tell that a map read afresh has not changed."""
        return isinstance(other, TileMap) and self._contents() == other._contents()

    def _contents(self) -> object:
        arrays = (self.grid.tobytes(), self.dim.tobytes(), self.text.tobytes())
        return self.top, self.focus, self.frame, self.stacks, arrays

    def names_at(self, row: int, column: int) -> tuple[str, ...]:
        """The sprites at a cell of the screen, lowest first."""
        return self.stacks[int(self.grid[row - self.top, column])]


@dataclass(frozen=True, eq=False)
class TileView:
    """A map, the set and zoom to draw it in, and the panels that lie over it."""

    tiles: TileSet
    map: TileMap | None  # None while the game shows a page of text
    zoom: int = USUAL_ZOOM
    panels: Sequence[Panel] = ()
    origin: tuple[int, int] = (0, 0)  # where `compose` has put the game's first cell

    def under(self, panels: Sequence[Panel], top: int, left: int) -> TileView:
        """This view once `compose` has drawn `panels`, and moved the screen down and right."""
        origin = (self.origin[0] + top, self.origin[1] + left)
        return replace(self, panels=(*self.panels, *panels), origin=origin)
