"""A set of sprites, a map of their names, and the view that puts the two on a screen."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from retro.video.panels.panel import Panel

BUILTIN = "builtin"  # the name of our own set

Sprite: TypeAlias = NDArray[np.uint8]  # (frame, row, column, RGBA), square


@dataclass(frozen=True, eq=False)
class TileSet:
    """Sets compare by identity, so drawing can cache on them."""

    name: str
    size: int  # dots a side of its usual sprite
    sprites: Mapping[str, Sprite]
    fallback: TileSet | None = None  # has what this one lacks

    def find(self, name: str) -> Sprite | None:
        """The sprite of this name, in this set or else in its fallback."""
        sprite = self.sprites.get(name)
        return self.fallback.find(name) if sprite is None and self.fallback else sprite


TileSource: TypeAlias = TileSet | str | os.PathLike[str]  # or `BUILTIN`, or a file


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
    foes: Sequence[tuple[int, int, str]] = ()  # row, column and name; nearest first
    keep_clear: Sequence[tuple[int, int]] = ()  # no label or menu may hide these; the hero first

    def __eq__(self, other: object) -> bool:
        """By value, so that a monitor can tell that a map read afresh has not changed."""
        return isinstance(other, TileMap) and self._contents() == other._contents()

    def _contents(self) -> object:
        arrays = (self.grid.tobytes(), self.dim.tobytes(), self.text.tobytes())
        return self.top, self.focus, self.frame, self.stacks, self.foes, self.keep_clear, arrays

    def names_at(self, row: int, column: int) -> tuple[str, ...]:
        """The sprites at a cell of the screen, lowest first."""
        return self.stacks[int(self.grid[row - self.top, column])]


class TileView(NamedTuple):
    """A map, the set and zoom to draw it in, and the panels that lie over it."""

    tiles: TileSet
    map: TileMap | None  # None while the game shows a page of text
    zoom: int = USUAL_ZOOM
    panels: Sequence[Panel] = ()
    origin: tuple[int, int] = (0, 0)  # where `compose` has put the game's first cell

    def under(self, panels: Sequence[Panel], top: int, left: int) -> TileView:
        """This view once `compose` has drawn `panels`, and moved the screen down and right."""
        origin = (self.origin[0] + top, self.origin[1] + left)
        return self._replace(panels=(*self.panels, *panels), origin=origin)
