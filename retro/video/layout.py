"""Where the picture lies in a window, and how large its dots are."""

from math import ceil, floor
from typing import NamedTuple

from retro.video.screen import MACHINE_CELL, Screen

_SMALLEST_FIT = 0.9  # how much of its size the picture keeps when it steps down to a whole multiple
_SHAPE_ERROR = 0.01  # how far its shape may be bent for one


class Rect(NamedTuple):
    """An area of the window, in pixels."""

    x: int
    y: int
    width: int
    height: int


class Axis(NamedTuple):
    """The picture along one direction: border, cells, border."""

    cells: int
    cell: int  # dots in a cell
    before: int  # dots of border
    after: int
    scale: float = 1.0  # pixels to a dot
    offset: int = 0  # pixels between the window's edge and the picture's

    @property
    def dots(self) -> int:
        return self.before + self.cells * self.cell + self.after

    @property
    def pixels(self) -> int:
        return max(1, round(self.dots * self.scale))

    def placed(self, scale: float, room: int) -> "Axis":
        """This axis at `scale`, in the middle of `room` pixels."""
        offset = (room - max(1, round(self.dots * scale))) // 2
        return self._replace(scale=scale, offset=offset)

    def divided(self, cell: int) -> "Axis":
        """The same stretch of the window in finer dots, `cell` of them to a cell."""
        parts = cell // self.cell
        before, after = self.before * parts, self.after * parts
        return Axis(self.cells, cell, before, after, self.scale / parts, self.offset)

    def pixels_near(self, start: int, end: int) -> tuple[int, int]:
        """The picture's pixels that show dots `start` up to `end`, with their soft edges."""
        first, last = floor((start - 0.5) * self.scale) - 1, ceil((end + 0.5) * self.scale) + 1
        return max(first, 0), min(last, self.pixels)

    def cell_at(self, pixel: float) -> int | None:
        dot = (floor(pixel) + 0.5 - self.offset) / self.scale
        cell = floor((dot - self.before) / self.cell)
        return cell if 0 <= cell < self.cells else None


class Layout(NamedTuple):
    """A picture placed in a window."""

    across: Axis
    down: Axis

    @property
    def area(self) -> Rect:
        """The picture with its border."""
        return Rect(self.across.offset, self.down.offset, self.across.pixels, self.down.pixels)

    def cell_at(self, x: float, y: float) -> tuple[int, int] | None:
        """The row and column under a pixel, or None on the border and beyond."""
        row, column = self.down.cell_at(y), self.across.cell_at(x)
        return None if row is None or column is None else (row, column)


def fit(screen: Screen, size: tuple[int, int], border: bool, square_pixels: bool) -> Layout:
    """The largest picture of the right shape, or a slightly smaller whole multiple."""
    across, down, aspect = _measure(screen, border, square_pixels)
    width, height = size
    tall = min(height / down.dots, width / across.dots / aspect)
    whole = floor(tall + 1e-9)
    if whole >= tall * _SMALLEST_FIT:
        tall = whole
    wide = tall * aspect
    if abs(round(wide) - wide) <= wide * _SHAPE_ERROR and round(wide) * across.dots <= width:
        wide = round(wide)
    lines, dots = screen.cell
    return Layout(
        across.placed(wide, width).divided(dots), down.placed(tall, height).divided(lines)
    )


def size_for(screen: Screen, scale: float, border: bool, square_pixels: bool) -> tuple[int, int]:
    """The smallest window with `scale` rows to each of the machine's own scan lines."""
    across, down, aspect = _measure(screen, border, square_pixels)
    tall = scale * MACHINE_CELL / down.cell
    return ceil(across.dots * tall * aspect - 1e-9), ceil(down.dots * tall - 1e-9)


def _measure(screen: Screen, border: bool, square_pixels: bool) -> tuple[Axis, Axis, float]:
    """Both axes in the character set's dots, and such a dot's width over its height."""
    rows, columns = screen.codes.shape
    width, height = screen.charset.width, screen.charset.height
    left, top, right, bottom = screen.display.border if border else (0, 0, 0, 0)

    def axis(cells: int, cell: int, before: int, after: int) -> Axis:
        return Axis(cells, cell, before * cell // MACHINE_CELL, after * cell // MACHINE_CELL)

    aspect = 1.0 if square_pixels else screen.display.pixel_aspect * height / width
    return axis(columns, width, left, right), axis(rows, height, top, bottom), aspect


def edge(axis: Axis, cell: int) -> int:
    """The pixel at which a row or column of text begins."""
    return axis.offset + round((axis.before + cell * axis.cell) * axis.scale)


def text_area(layout: Layout, row: int, column: int, height: int, width: int) -> Rect:
    """The pixels of a block of text cells."""
    x, y = edge(layout.across, column), edge(layout.down, row)
    return Rect(x, y, edge(layout.across, column + width) - x, edge(layout.down, row + height) - y)


def overlap(first: Rect, second: Rect) -> Rect | None:
    x, y = max(first.x, second.x), max(first.y, second.y)
    width = min(first.x + first.width, second.x + second.width) - x
    height = min(first.y + first.height, second.y + second.height) - y
    return Rect(x, y, width, height) if width > 0 and height > 0 else None
