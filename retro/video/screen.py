"""One instant of a text display: all that is needed to draw it."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.video.charset import Charset


@dataclass(frozen=True)
class Display:
    """A video chip's geometry, in the dots of its own 8 x 8 cells."""

    palette: str  # a name in `retro.video.palettes`
    pixel_aspect: float  # a dot's width over its height
    border: tuple[int, int, int, int]  # left, top, right, bottom


class Cursor(NamedTuple):
    """A lit hardware cursor: scan lines `first` to `last` of the cell's eight."""

    row: int
    column: int
    first: int
    last: int
    color: int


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
