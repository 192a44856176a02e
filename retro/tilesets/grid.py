"""The grid in which a sheet's tiles lie."""

import re
from collections.abc import Mapping
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from retro.files.reading import FormatError

SIZES = range(4, 65)
USUAL_SIZE = 16
SPACES = range(1000)
_PAIR = re.compile(r"([0-9]{1,9})(?: ?[x×] ?([0-9]{1,9}))?")


class Grid(NamedTuple):
    """Each is in dots, across and down."""

    size: tuple[int, int] = (USUAL_SIZE, USUAL_SIZE)
    margin: tuple[int, int] = (0, 0)  # before the first tile
    gap: tuple[int, int] = (0, 0)  # between two tiles

    def changed(self, values: Mapping[str, str]) -> Self:
        """With fields set by name to texts such as `16` or `8x16`."""
        return self._replace(**{name: _pair(name, value) for name, value in values.items()})

    def settings(self) -> list[str]:
        """As the lines of a table.

        >>> Grid((8, 16), gap=(1, 1)).settings()
        ['size = 8x16', 'margin = 0', 'gap = 1']
        """
        pairs = self._asdict().items()
        return [f"{name} = {x}" + f"x{y}" * (x != y) for name, (x, y) in pairs]

    def places_in(self, dots: NDArray[np.uint8]) -> tuple[int, int]:
        """The whole columns and rows in a picture."""
        columns, rows = (
            max(room - margin + gap, 0) // (size + gap)
            for room, size, margin, gap in zip(dots.shape[1::-1], *self, strict=True)
        )
        return columns, rows

    def fills(self, dots: NDArray[np.uint8]) -> bool:
        """Whether no more than a margin or a gap is left after the last column and row."""
        return all(
            (room - margin + gap) % (size + gap) <= max(margin, gap)
            for room, size, margin, gap in zip(dots.shape[1::-1], *self, strict=True)
        )

    def tile(self, dots: NDArray[np.uint8], column: int, row: int) -> NDArray[np.uint8]:
        """Stretched to a square, as the map's cells are, so that walls and floors still join."""
        side = max(self.size)
        xs, ys = (
            margin + place * (size + gap) + (2 * np.arange(side) + 1) * size // (2 * side)
            for place, size, margin, gap in zip((column, row), *self, strict=True)
        )
        square: NDArray[np.uint8] = dots[ys[0] : ys[-1] + 1].take(xs, 1).take(ys - ys[0], 0)
        return square


def _pair(name: str, value: str) -> tuple[int, int]:
    allowed = SIZES if name == "size" else SPACES
    match = _PAIR.fullmatch(value.strip().lower())
    pair = (int(match[1]), int(match[2] or match[1])) if match else (-1, -1)
    if not all(number in allowed for number in pair):
        wanted = f"a number from {allowed[0]} to {allowed[-1]}, or two such as 8x16"
        raise FormatError(f"the {name} is {wanted}, not {value[:30]!r}")
    return pair
