"""Draws a screen whose map is tiles: the text as ever, with the map and the icons over it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from retro.video.layout import Layout, Rect, overlap, text_area
from retro.video.palettes import palette_rgb
from retro.video.panels.overlay import compose
from retro.video.panels.panel import Panel
from retro.video.panels.theme import theme_of
from retro.video.picture_options import PictureOptions
from retro.video.screen import Screen
from retro.video.tiles.cells import CellContents, CellPictures
from retro.video.tiles.view import TileMap, TileView
from retro.video.tiles.viewport import Viewport, clear_of, open_areas, viewport_for

Mark = tuple[tuple[int, int], str]  # a cell of the screen, and the sprite to lay over it
_SPACE = 0x20
_NO_PANEL = -1
_SMALLEST_ICON = 0.7  # how much of its room an icon keeps when it steps down to a whole multiple
_SPARSE = 8  # changed tiles are copied as one area, unless it is this many times as large

_Pixels = NDArray[np.uint8]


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


class TextMonitor(Protocol):
    """What draws the text round the tiles."""

    buffer: _Pixels

    def draw(self, screen: Screen, size: tuple[int, int], look: PictureOptions) -> list[Rect]: ...

    def cell_at(self, x: float, y: float) -> tuple[int, int] | None: ...


class TilePainter:
    """Remembers what it has drawn, and redoes only what has changed."""

    def __init__(self, text: TextMonitor) -> None:
        self._text = text
        self._setup: object = None
        self._pictures: dict[int, CellPictures] = {}  # by side
        self._map: MapPicture | None = None
        self._followed: Viewport | None = None
        self._viewport: Viewport | None = None  # the same, unless it has made way for a menu
        self._open: Sequence[Rect] = ()  # where the map shows
        self._icons: dict[Rect, CellContents] = {}
        self._pointable = False

    def draw(
        self, screen: Screen, layout: Layout, out: _Pixels, look: PictureOptions
    ) -> list[Rect]:
        """Bring `out` up to date, and return the areas of it that were redrawn."""
        view, (height, width) = screen.tiles, out.shape[:2]
        assert view
        fresh = self._setup != (view.tiles, look, out.shape)
        if fresh:
            self._setup, self._pictures, self._map = (view.tiles, look, out.shape), {}, None
        self._view, self._look, self._height = view, look, layout.down.pixels
        owners = self._owners = _owners(screen, view)
        icons = self._place_icons(layout, owners)
        codes, ink, paper = screen.codes.copy(), screen.ink.copy(), screen.paper.copy()
        text = replace(screen, codes=codes, ink=ink, paper=paper, tiles=None)
        for panel in icons.values():
            text.codes[_cells(panel, view)] = _SPACE

        before, opened, moved = self._viewport, self._open, []
        self._pointable, self._open = False, ()
        if view.map:
            self._followed = viewport_for(view, view.map, layout, width, self._followed)
            port = self._viewport = _clear_of_menus(self._followed, view, view.map)
            text = self._make_room(text, view.map, port, owners)
            moved = self._update_map(view.map, port)
            if not before or before.map_area != port.map_area:
                moved = [port.area]
            self._pointable = not any(panel.modal for panel in view.panels)

        areas = [*self._text.draw(text, (width, height), look)]
        areas += self._take_icons(screen, icons)
        if fresh:
            areas, moved = [Rect(0, 0, width, height)], []
        elif opened != self._open:
            areas, moved = [*areas, *(set(opened) - set(self._open))], [*self._open]
        for area in areas:
            out[_slices(area)] = self._text.buffer[_slices(area)]
            self._copy_icons(area, out)
        for area in areas:
            self._copy_map(area, out)
        return areas + [part for area in moved for part in self._copy_map(area, out)]

    def cell_at(self, x: float, y: float) -> tuple[int, int] | None:
        """The row and column whose tile or text is under a pixel."""
        port, cell = self._viewport, self._text.cell_at(x, y)
        if not (port and self._pointable and overlap(port.area, Rect(int(x), int(y), 1, 1))):
            return cell
        return cell if cell and self._owners[cell] != _NO_PANEL else port.cell_at(x, y)

    def _pictures_of(self, side: int) -> CellPictures:
        if side not in self._pictures:
            self._pictures[side] = CellPictures(self._view.tiles, side, self._look, self._height)
        return self._pictures[side]

    def _make_room(
        self, text: Screen, tile_map: TileMap, port: Viewport, owners: NDArray[np.intp]
    ) -> Screen:
        """Blank the text that tiles stand for, and put each label by its tile."""
        cells = _slices(port.cells)
        covered = owners != _NO_PANEL
        covered[cells] |= tile_map.text
        tiled = ~covered[cells]
        for plane, blank in ((text.codes, _SPACE), (text.ink, 0), (text.paper, 0)):
            np.copyto(plane[cells], blank, where=tiled)
        if cursor := text.cursor:
            at = Rect(cursor.column, cursor.row, 1, 1)
            if overlap(at, port.cells) and not covered[_slices(at)].all():
                text = replace(text, cursor=None)
        for label in self._view.panels:
            if label.pin and not label.icon:
                row, column = label.pin[0] - tile_map.top, label.pin[1]
                row, column = port.label_corner(label, row, column, label.row < label.pin[0])
                place = Rect(column, row, label.width, label.height)
                if overlap(place, port.cells) == place and not covered[_slices(place)].any():
                    text = compose(text, [replace(label, row=row, column=column)])
                    covered[_slices(place)] = True
        kept = [port.tile_area(row - tile_map.top, column) for row, column in tile_map.keep_clear]
        for label, tile in _edge_labels(text, tile_map, port):
            row, column = port.label_corner(label, *tile, above=False)
            rows = range(port.cells.y, port.cells.y + port.cells.height)
            for near in sorted(rows, key=lambda each: abs(each - row)):
                place = Rect(column, near, label.width, 1)
                pixels = text_area(port.layout, near, column, 1, label.width)
                hides = any(overlap(pixels, each) for each in kept)
                if not (hides or covered[_slices(place)].any()):
                    text = compose(text, [replace(label, row=near, column=column)])
                    covered[_slices(place)] = True
                    break
        self._open = open_areas(port, covered[cells].tobytes())
        return text

    def _update_map(self, tile_map: TileMap, port: Viewport) -> list[Rect]:
        pictures = self._pictures_of(port.side)
        if not self._map or not self._map.suits(pictures, tile_map):
            self._map = MapPicture(pictures, tile_map.grid.shape)
        marks = [(panel.pin, panel.icon) for panel in self._view.panels if panel.pin and panel.icon]
        rows, columns = self._map.update(tile_map, marks, port.tiles_in_view())
        if not rows:
            return []
        height, width = rows[-1] - rows[0] + 1, max(columns) - min(columns) + 1
        if height * width > _SPARSE * len(rows):
            return [port.tile_area(*tile) for tile in zip(rows, columns, strict=True)]
        x, y, side, _ = port.tile_area(rows[0], min(columns))
        return [Rect(x, y, width * side, height * side)]

    def _copy_map(self, area: Rect, out: _Pixels) -> list[Rect]:
        parts = [part for opening in self._open if (part := overlap(area, opening))]
        for part in parts:
            assert self._map and self._viewport
            source = _slices(part, self._viewport.x, self._viewport.y)
            out[_slices(part)] = self._map.pixels[source]
        return parts

    def _place_icons(self, layout: Layout, owners: NDArray[np.intp]) -> dict[Rect, Panel]:
        """The square of each icon that no later panel covers."""
        view, icons = self._view, {}
        cell_width, cell_height = (axis.cell * axis.scale for axis in layout)
        for number, panel in enumerate(view.panels):
            if panel.icon and not panel.pin and (owners[_cells(panel, view)] == number).all():
                row, column = view.origin[0] + panel.row, view.origin[1] + panel.column
                x, y, width, height = text_area(layout, row, column, panel.height, panel.width)
                # From the layout, not the rounded area, so that all icons are one size.
                side = int(min(panel.width * cell_width, panel.height * cell_height))
                if side % view.tiles.size <= side * (1 - _SMALLEST_ICON):
                    side -= side % view.tiles.size
                if side and view.tiles.find(panel.icon) is not None:
                    x, y = x + (width - side) // 2, y + (height - side) // 2
                    icons[Rect(x, y, side, side)] = panel
        return icons

    def _take_icons(self, screen: Screen, placed: dict[Rect, Panel]) -> list[Rect]:
        """Return the areas where an icon has come, gone or changed."""
        icons, look = {}, self._look
        if placed:
            colors = palette_rgb(screen.display.palette, look.palette, bright_blue=look.bright_blue)
            icons = {
                area: CellContents((panel.icon,), paper=tuple(colors[panel.paper].tolist()))
                for area, panel in placed.items()
            }
        changed = {area for area, _ in icons.items() ^ self._icons.items()}
        self._icons = icons
        return sorted(changed)

    def _copy_icons(self, area: Rect, out: _Pixels) -> None:
        for square, icon in self._icons.items():
            if part := overlap(area, square):
                picture = self._pictures_of(square.width).picture(icon, square.x)
                out[_slices(part)] = picture[_slices(part, square.x, square.y)]


def _clear_of_menus(port: Viewport, view: TileView, tile_map: TileMap) -> Viewport:
    """Menus are placed by the cells of the text, which tiles do not keep to; so the map moves."""
    tiles = [(row - tile_map.top, column) for row, column in tile_map.keep_clear]
    shown = tuple(tile for tile in tiles if not port.edge_passed(*tile))
    if len(shown) < 2 or not any(panel.modal for panel in view.panels):  # the hero is alone
        return port
    top, left = view.origin
    boxes = frozenset(
        text_area(port.layout, top + panel.row, left + panel.column, panel.height, panel.width)
        for panel in view.panels
        if not panel.pin
    )
    outermost = (box for box in boxes if sum(overlap(box, each) == box for each in boxes) == 1)
    return clear_of(port, frozenset(outermost), shown)


def _edge_labels(
    screen: Screen, tile_map: TileMap, port: Viewport
) -> Iterator[tuple[Panel, tuple[int, int]]]:
    """For each edge that cuts foes off, a label that names the nearest, and that one's tile."""
    by_edge: dict[str, list[tuple[int, int, str]]] = {}
    for row, column, name in tile_map.foes:
        if arrow := port.edge_passed(row - tile_map.top, column):
            by_edge.setdefault(arrow, []).append((row - tile_map.top, column, name))
    for arrow, ((row, column, name), *others) in by_edge.items():
        theme, more = theme_of(screen), f" +{len(others)}" * bool(others)
        yield Panel(0, 0, [f" {arrow} {name}{more} "], theme.text, theme.alarm), (row, column)


def _owners(screen: Screen, view: TileView) -> NDArray[np.intp]:
    """For each cell, the number of the panel that shows there."""
    owners = np.full(screen.codes.shape, _NO_PANEL, np.intp)
    for number, panel in enumerate(view.panels):
        if not (panel.pin and view.map):
            owners[_cells(panel, view)] = number
    return owners


def _cells(panel: Panel, view: TileView) -> tuple[slice, slice]:
    row, column = view.origin[0] + panel.row, view.origin[1] + panel.column
    return slice(row, row + panel.height), slice(column, column + panel.width)


def _slices(area: Rect, x: int = 0, y: int = 0) -> tuple[slice, slice]:
    """For an array whose corner is at `x`, `y`."""
    top, left = area.y - y, area.x - x
    return slice(top, top + area.height), slice(left, left + area.width)
