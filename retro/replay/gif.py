"""An animated GIF, written a picture at a time so that a long one is never held in memory."""

from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

SHORTEST_MS = 20  # viewers slow down any frame that asks for less
LONGEST_MS = 600_000
COLORS = 256
TRAILER = b";"


class GifWriter:
    """Takes RGB pictures of one size, and writes the part of each that changed."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._shown: NDArray[np.uint8] | None = None
        self._held: NDArray[np.uint8] | None = None  # its duration is known once another follows
        self._held_ms = 0.0

    def add(self, picture: NDArray[np.uint8], milliseconds: float) -> None:
        if self._held is None or not np.array_equal(picture, self._held):
            if self._held_ms >= SHORTEST_MS:
                self._write_held()
            self._held = picture
        self._held_ms += milliseconds

    def finish(self) -> None:
        self._write_held()
        self._file.write(TRAILER)

    def _write_held(self) -> None:
        assert self._held is not None
        if self._shown is None:
            image, corner = _with_palette(self._held), (0, 0)
            header, _ = GifImagePlugin.getheader(image, info={"loop": 0})
            self._file.writelines(header)
        else:
            rows, columns = _changed_area(self._shown, self._held)
            image, corner = _with_palette(self._held[rows, columns]), (columns.start, rows.start)
        # A GIF counts in hundredths of a second; what is left over goes to the next frame.
        duration, self._held_ms = self._held_ms // 10 * 10, self._held_ms % 10
        duration = min(max(duration, SHORTEST_MS), LONGEST_MS)
        self._file.writelines(
            GifImagePlugin.getdata(
                image, corner, duration=duration, disposal=1, include_color_table=True
            )
        )
        self._shown = self._held


def _changed_area(before: NDArray[np.uint8], after: NDArray[np.uint8]) -> tuple[slice, slice]:
    """The rows and the columns that hold every difference, and at least one pixel."""
    changed = before != after
    rows = np.flatnonzero(changed.any(axis=(1, 2))).tolist() or [0]
    columns = np.flatnonzero(changed.any(axis=0).any(axis=1)).tolist() or [0]
    return slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)


def _with_palette(picture: NDArray[np.uint8]) -> Image.Image:
    """Exact if it has few enough colours."""
    image = Image.fromarray(picture)
    colors = image.getcolors(COLORS)  # a shorter palette makes a smaller file
    return image.quantize(len(colors) if colors else COLORS, Image.Quantize.MAXCOVERAGE)
