"""Where a map of tiles lies in the window, how large its tiles are, and how it follows."""

import re
from functools import lru_cache
from itertools import groupby, product
from math import ceil, floor, hypot
from typing import NamedTuple

from retro.video.layout import Layout, Rect, edge, overlap, text_area
from retro.video.panels.panel import Panel
from retro.video.tiles.view import TileMap, TileView

_MARGIN = 0.35  # of the viewport, kept between the focus and each edge


class Viewport(NamedTuple):
    """The map's rows of the text, widened to the window's edge where no panel stands beside."""

    layout: Layout
    area: Rect
    cells: Rect  # the same, in the cells of the composed screen
    side: int  # pixels a tile
    x: int  # the pixel at which the map's first tile lies, perhaps outside the window
    y: int

    @property
    def map_area(self) -> Rect:
        return Rect(self.x, self.y, self.cells.width * self.side, self.cells.height * self.side)

    def tile_area(self, row: int, column: int) -> Rect:
        """Of a tile, counted from the map's first."""
        return Rect(self.x + column * self.side, self.y + row * self.side, self.side, self.side)

    def tiles_in_view(self) -> tuple[slice, slice]:
        x, y, width, height = self.area
        return (
            slice(max((y - self.y) // self.side, 0), ceil((y + height - self.y) / self.side)),
            slice(max((x - self.x) // self.side, 0), ceil((x + width - self.x) / self.side)),
        )

    def edge_passed(self, row: int, column: int) -> str | None:
        """An arrow to the edge that cuts a tile off, if one does."""
        x, y, side, _ = self.tile_area(row, column)
        left, top, width, height = self.area
        gaps = (x - left, left + width - x - side, y - top, top + height - y - side)
        return "◄►▲▼"[gaps.index(min(gaps))] if min(gaps) < 0 else None

    def cell_at(self, x: float, y: float) -> tuple[int, int] | None:
        """The cell of the composed screen whose tile is at a pixel."""
        row, column = floor((y - self.y) / self.side), floor((x - self.x) / self.side)
        inside = 0 <= row < self.cells.height and 0 <= column < self.cells.width
        return (self.cells.y + row, self.cells.x + column) if inside else None

    def label_corner(self, label: Panel, row: int, column: int, above: bool) -> tuple[int, int]:
        """The cell at which `label` begins if it is to stand by a tile, within the map's cells."""
        across, down = self.layout
        tile, (left, top, columns, rows) = self.tile_area(row, column), self.cells
        y = (tile.y + (0 if above else tile.height) - edge(down, 0)) / (down.cell * down.scale)
        x = (tile.x + tile.width / 2 - edge(across, 0)) / (across.cell * across.scale)
        first_row = floor(y) - label.height if above else ceil(y)
        return (
            max(min(first_row, top + rows - label.height), top),
            max(min(round(x - label.width / 2), left + columns - label.width), left),
        )


@lru_cache(maxsize=8)
def open_areas(port: Viewport, covered: bytes) -> tuple[Rect, ...]:
    """The parts of the window that show tiles, given a 1 for each cell that text covers."""
    across, down = port.layout
    left, row, columns, _ = port.cells
    # One more cell at each end of a row stands for the room beside the text.
    ends = {0: port.area.x, columns + 2: port.area.x + port.area.width}
    rows = (covered[start : start + columns] for start in range(0, len(covered), columns))
    areas = []
    for cells, alike in groupby(rows):
        top, row = edge(down, row), row + len(list(alike))
        for run in re.finditer(b"\0+", b"\0" + cells + b"\0"):
            x, right = (ends.get(at, edge(across, left + at - 1)) for at in run.span())
            areas.append(overlap(Rect(x, top, right - x, edge(down, row) - top), port.map_area))
    return tuple(filter(None, areas))


def viewport_for(
    view: TileView, tile_map: TileMap, layout: Layout, width: int, before: Viewport | None
) -> Viewport:
    """In a window `width` wide. The map moves from where it was `before` only as far as it must."""
    rows, columns = tile_map.grid.shape
    top, left = view.origin[0] + tile_map.top, view.origin[1]
    text = text_area(layout, top, left, rows, columns)
    x = text.x if left else 0
    right = text.x + text.width if left + columns < layout.across.cells else width
    area = Rect(x, text.y, right - x, text.height)
    side = _side(view, min(area.width // columns, area.height // rows))
    if before and (before.area, before.side) != (area, side):
        before = None
    row, column = tile_map.focus[0] - tile_map.top, tile_map.focus[1]
    return Viewport(
        layout,
        area,
        Rect(left, top, columns, rows),
        side,
        _follow(area.x, area.width, columns, side, column, before.x if before else None),
        _follow(area.y, area.height, rows, side, row, before.y if before else None),
    )


@lru_cache(maxsize=2)
def clear_of(
    port: Viewport, boxes: frozenset[Rect], tiles: tuple[tuple[int, int], ...]
) -> Viewport:
    """Moved by as few whole tiles as it takes to show the most of `tiles` between the `boxes`."""

    def hidden(moved: Viewport) -> int:
        areas = (moved.tile_area(*tile) for tile in tiles)
        return sum(
            overlap(area, port.area) != area or any(overlap(area, box) for box in boxes)
            for area in areas
        )

    across, down = port.area.width // port.side, port.area.height // port.side
    moves = product(range(-across, across + 1), range(-down, down + 1))
    best, fewest = port, hidden(port)
    for x, y in sorted(moves, key=lambda move: hypot(*move)):
        if not fewest:
            break
        moved = port._replace(x=port.x + x * port.side, y=port.y + y * port.side)
        if not moved.edge_passed(*tiles[0]) and (count := hidden(moved)) < fewest:
            best, fewest = moved, count
    return best


def _side(view: TileView, whole_map: int) -> int:
    """A whole multiple of the set's size, unless there is no room for even one."""
    side = max(view.zoom, whole_map)  # a very large window shows the whole map at any zoom
    return max(side - side % view.tiles.size or side, 1)


def _follow(start: int, room: int, tiles: int, side: int, focus: int, was: int | None) -> int:
    """Along one direction, the pixel at which the map begins."""
    spare = room - tiles * side
    if spare >= 0:
        return start + spare // 2
    middle = focus * side + side // 2
    centered = start + room // 2 - middle
    slack = int(room * (0.5 - _MARGIN))
    if was is None or not start <= was + middle < start + room:
        was = centered
    followed = min(max(was, centered - slack), centered + slack)
    return min(max(followed, start + spare), start)
