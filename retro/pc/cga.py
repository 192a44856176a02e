"""The colour/graphics adapter in its text modes: 16 KB of memory and a 6845 that scans it."""

import numpy as np
from numpy.typing import NDArray

from retro.video.charset import Charset
from retro.video.screen import Cursor, Display, Screen

MEMORY_SIZE = 16384
ROWS = 25
FRAME_RATE = 59.92
LAST_LINE = 7
CURSOR_BLINK_FRAMES = 8
ATTRIBUTE_BLINK_FRAMES = 16

# By columns. The 200 lines fill a 4:3 tube, with the border as without it.
DISPLAYS = {
    80: Display("cga", pixel_aspect=5 / 12, border=(16, 5, 16, 5)),
    40: Display("cga", pixel_aspect=5 / 6, border=(8, 5, 8, 5)),
}


class Cga:
    """Memory and registers. Addresses count bytes; a cell is a code, then an attribute."""

    def __init__(self) -> None:
        self.memory = bytearray(MEMORY_SIZE)
        self.vram: NDArray[np.uint8] = np.frombuffer(self.memory, np.uint8)  # the same bytes
        self.columns = 80
        self.start_address = 0
        self.cursor_address = 0
        self.cursor_start = 6
        self.cursor_end = 7
        self.border = 0

    def cells(self) -> NDArray[np.uint8]:
        """A view of the displayed page: (rows, columns, 2)."""
        end = self.start_address + 2 * ROWS * self.columns
        return self.vram[self.start_address : end].reshape(ROWS, self.columns, 2)

    def cursor_lines(self) -> tuple[int, int] | None:
        """The scan lines at which the cursor is switched on and off, or None if it never shows.

        The 6845 only tests its line counter for equality. So a start below the cell is never
        met, an end below the cell leaves the cursor on for all of it, and an end above the
        start splits it in two.
        """
        start, end = self.cursor_start & 0x1F, self.cursor_end & 0x1F
        switched_off = self.cursor_start & 0x60 == 0x20
        if switched_off or start > LAST_LINE:
            return None
        return (0, LAST_LINE) if end > LAST_LINE else (start, end)

    def cursor_cell(self) -> tuple[int, int] | None:
        """The cursor's row and column, or None if it is hidden or off the page."""
        offset = (self.cursor_address - self.start_address) % MEMORY_SIZE
        row, column = divmod(offset // 2, self.columns)
        return (row, column) if row < ROWS and self.cursor_lines() else None

    def screen(self, frame: int, charset: Charset) -> Screen:
        """What the adapter shows during that frame."""
        cells = self.cells()
        attributes = cells[..., 1]
        ink = attributes & np.uint8(0x0F)
        paper = attributes >> np.uint8(4) & np.uint8(0x07)
        cursor = None
        cell, lines = self.cursor_cell(), self.cursor_lines()
        if cell and lines and _is_lit(frame, CURSOR_BLINK_FRAMES):
            cursor = Cursor(*cell, *lines, color=int(ink[cell]))
        if not _is_lit(frame, ATTRIBUTE_BLINK_FRAMES):
            ink = np.where(attributes & 0x80, paper, ink)
        codes = cells[..., 0].copy()
        return Screen(codes, ink, paper, self.border, cursor, charset, DISPLAYS[self.columns])


def _is_lit(frame: int, half_period: int) -> bool:
    return frame // half_period % 2 == 0
