"""A character set as a video chip uses it."""

from dataclasses import dataclass
from enum import Enum

import numpy as np
from numpy.typing import NDArray


class Order(Enum):
    """Which character each of the 256 codes stands for."""

    SCREEN_CODE = "screencode"  # Commodore's upper-case/graphics set; 128-255 are reversed
    CP437 = "cp437"


@dataclass(frozen=True, eq=False)
class Charset:
    """256 glyphs of one size. Sets compare by identity, so drawing can cache on them."""

    glyphs: NDArray[np.bool_]  # (256, height, width), True where there is ink
    order: Order
    name: str = ""
    square_pixels: bool = False  # else the picture keeps the machine's shape
    filled: frozenset[int] = frozenset()  # the codes whose glyphs are not from its file
    note: str = ""  # a line for the player, if something is amiss with the file
    lower_case: bool = False  # it is Commodore's second set, with capitals from code 65
    derived: frozenset[int] = frozenset()  # made from other glyphs: reversed, or in the other case
    replaced: frozenset[int] = frozenset()  # the codes where the file's own glyphs were set aside
    # The text format holds these, to give them back when it is converted to a Commodore's file.
    count: int = 256  # of that file's glyphs
    address: int | None = None  # where that file loads

    @property
    def height(self) -> int:
        """The rows of dots in each glyph."""
        return int(self.glyphs.shape[1])

    @property
    def width(self) -> int:
        """The dots in each row of a glyph."""
        return int(self.glyphs.shape[2])
