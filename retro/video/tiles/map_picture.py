"""The whole map at one zoom, kept so that scrolling is a copy."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from retro.video.tiles.cells import CellContents, CellPictures
from retro.video.tiles.view import TileMap

Mark = tuple[tuple[int, int], str]  # a cell of the screen, and the sprite to lay over it


class MapPicture:
    """A tile is drawn in `pixels` once it is in view."""

    def __init__(self, pictures: CellPictures, shape: tuple[int, ...]) -> None:
        self._pictures, side, (rows, columns) = pictures, pictures.side, shape
        self.pixels = np.empty((rows * side, columns * side, 4), np.uint8)
        self._tiles = self.pixels.reshape(rows, side, columns, side, 4).swapaxes(1, 2)
        # A cell's number is twice its stack's place in `_stacks`, plus one if it is dim.
        self._shown = np.full(shape, -1, np.intp)
        self._stacks: list[tuple[tuple[str, ...], int]] = []  # each with a frame
        self._places: dict[tuple[tuple[str, ...], int], int] = {}
        self._finished: dict[tuple[int, int], NDArray[np.uint8]] = {}  # by number and mask

    def suits(self, pictures: CellPictures, tile_map: TileMap) -> bool:
        return self._pictures is pictures and self._shown.shape == tile_map.grid.shape

    def update(
        self, tile_map: TileMap, marks: Iterable[Mark], view: tuple[slice, slice]
    ) -> tuple[list[int], list[int]]:
        """Draw the tiles in view that have changed. Return their rows, in order, and columns."""
        wanted = self._numbers(tile_map, marks)[view]
        changed = (wanted != self._shown[view]).nonzero()
        self._shown[view] = wanted
        rows, columns = ((at + part.start).tolist() for at, part in zip(changed, view, strict=True))
        side, mask_width, finished = self._pictures.side, self._pictures.mask_width, self._finished
        for row, column, number in zip(rows, columns, wanted[changed].tolist(), strict=True):
            key = number, column * side % mask_width
            if key not in finished:
                names, frame = self._stacks[number // 2]
                look = CellContents(names, frame, dim=bool(number % 2))
                finished[key] = self._pictures.picture(look, key[1])
            self._tiles[row, column] = finished[key]
        return rows, columns

    def _numbers(self, tile_map: TileMap, marks: Iterable[Mark]) -> NDArray[np.intp]:
        bright = [2 * self._place(names, tile_map.frame) for names in tile_map.stacks]
        numbers = np.array(bright, np.intp).take(tile_map.grid)
        numbers += tile_map.dim
        for (row, column), mark in marks:
            at = row - tile_map.top, column
            if 0 <= at[0] < numbers.shape[0] and 0 <= column < numbers.shape[1]:
                names, _ = self._stacks[numbers[at] // 2]
                numbers[at] = 2 * self._place((*names, mark), tile_map.frame)
        return numbers

    def _place(self, names: tuple[str, ...], frame: int) -> int:
        stack = names, frame % self._pictures.frames(names)
        if stack not in self._places:
            self._places[stack] = len(self._stacks)
            self._stacks.append(stack)
        return self._places[stack]
