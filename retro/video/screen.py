"""One instant of a text display: all that is needed to draw it."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.video.charset import Charset, Order
from retro.video.codepages import UNICODE, characters_of
from retro.video.tiles.view import TileView

MACHINE_CELL = 8  # dots a side
GUEST_COLORS = 16  # the palette number of the first colour of `Display.guest`


class Display(NamedTuple):
    """A video chip's geometry, in the dots of its own 8 x 8 cells."""

    palette: str  # a name in `retro.video.palettes`
    pixel_aspect: float  # a dot's width over its height
    border: tuple[int, int, int, int]  # left, top, right, bottom
    guest: str | None = None  # another chip, whose colours have the numbers 16 to 31


class Cursor(NamedTuple):
    """A lit hardware cursor: scan lines `first` to `last` of the cell's eight."""

    row: int
    column: int
    first: int
    last: int
    color: int


class Multicolor(NamedTuple):
    """The cells that the VIC-II draws in four colours, with dots of double width.

    In them each pair of a glyph's dots picks a colour: 00 the cell's paper, 01 `first` ($D022),
    10 `second` ($D023) and 11 the cell's ink. The chip works out `cells` from bit 3 of colour
    RAM, and clears that bit in the ink.
    """

    cells: NDArray[np.bool_]  # (rows, columns)
    first: int
    second: int


class PanelFonts(NamedTuple):
    """The cells that panels have written in other fonts than the screen's."""

    cells: NDArray[np.uint8]  # (rows, columns): 0 for the screen's font, else 1 + a place in `sets`
    sets: tuple[Charset | None, ...]  # None is the built-in font, in the order of CP437


class Inset(NamedTuple):
    """A screen whose rows are squeezed into `height` rows of another. Its columns stay as wide."""

    row: int
    column: int
    height: int
    screen: "Screen"


@dataclass(frozen=True, eq=False)
class Screen:
    """Cells with their colours as palette numbers. Blinking is already resolved."""

    codes: NDArray[np.uint8]  # (rows, columns), as are ink and paper
    ink: NDArray[np.uint8]
    paper: NDArray[np.uint8]
    border: int
    cursor: Cursor | None
    charset: Charset
    display: Display
    multicolor: Multicolor | None = None
    fonts: PanelFonts | None = None
    tiles: TileView | None = None  # to show the map as sprites
    inset: Inset | None = None

    @property
    def cell(self) -> tuple[int, int]:
        """A cell's height and width in dots."""
        return self.panel_cell if self.fonts else (self.charset.height, self.charset.width)

    @property
    def panel_cell(self) -> tuple[int, int]:
        """The same under panels, for whose letters a small font is enlarged."""
        _, height, width = self.charset.glyphs.shape
        return height * ceil(MACHINE_CELL / height), width * ceil(MACHINE_CELL / width)

    def lines(self) -> list[str]:
        """Each row in Unicode."""
        cells, sets = self.fonts or (np.zeros_like(self.codes), ())
        fonts = (self.charset, *sets)
        letters = [characters_of(font) if font else UNICODE[Order.CP437] for font in fonts]
        table = np.frombuffer("".join(letters).encode("utf-32-le"), "<u4").reshape(len(fonts), -1)
        text, width = table[cells, self.codes].tobytes().decode("utf-32-le"), self.codes.shape[1]
        return [text[start : start + width] for start in range(0, len(text), width)]
