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

INDEX_PORTS = (0x3D0, 0x3D2, 0x3D4, 0x3D6)  # the card decodes only one of the low three bits
DATA_PORTS = (0x3D1, 0x3D3, 0x3D5, 0x3D7)
MODE_PORT, COLOR_PORT, STATUS_PORT = 0x3D8, 0x3D9, 0x3DA
WIDE, GRAPHICS, VIDEO_ON, BLINK = 0x01, 0x02, 0x08, 0x20  # bits of the mode port
# The status port through a frame: the vertical retrace, then each line and the gap after it.
STATUSES = (0x09, *(0x00, 0x01) * 200)

# The 6845's registers. Its addresses count cells, and have 14 bits.
CURSOR_START, CURSOR_END, START_HIGH, START_LOW, CURSOR_HIGH, CURSOR_LOW = range(10, 16)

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
        self.start_address = self.cursor_address = 0
        self.cursor_start, self.cursor_end = 6, 7
        self.border = 0
        self.video_on = True
        self.blinks = True  # else an attribute's top bit brightens its background
        self._register = 0

    def write_port(self, port: int, value: int) -> None:
        """What is not modelled, such as the 6845's timing, is ignored."""
        if port in INDEX_PORTS:
            self._register = value & 0x1F
        elif port in DATA_PORTS:
            self._write_register(value)
        elif port == COLOR_PORT:
            self.border = value & 0x0F
        elif port == MODE_PORT:
            if value & GRAPHICS:
                raise ValueError(f"port 3D8h: {value:02X}h selects graphics, which is not modelled")
            self.columns = 80 if value & WIDE else 40
            self.video_on, self.blinks = bool(value & VIDEO_ON), bool(value & BLINK)

    def read_port(self, port: int) -> int:
        """Of the 6845's registers only the cursor's address can be read; the others give 0."""
        if port not in DATA_PORTS:
            raise ValueError(f"port {port:X}h: only 61h, 3D5h and 3DAh can be read")
        high, low = divmod(self.cursor_address // 2, 256)
        return {CURSOR_HIGH: high, CURSOR_LOW: low}.get(self._register, 0)

    def _write_register(self, value: int) -> None:
        register = self._register
        if register == CURSOR_START:
            self.cursor_start = value & 0x7F
        elif register == CURSOR_END:
            self.cursor_end = value & 0x1F
        elif register in (START_HIGH, START_LOW):
            self.start_address = _with_byte(self.start_address, value, register == START_HIGH)
        elif register in (CURSOR_HIGH, CURSOR_LOW):
            self.cursor_address = _with_byte(self.cursor_address, value, register == CURSOR_HIGH)

    def cells(self) -> NDArray[np.uint8]:
        """The displayed page: (rows, columns, 2). A view, unless it wraps round memory's end."""
        start, size = self.start_address % MEMORY_SIZE, 2 * ROWS * self.columns
        memory = self.vram if start + size <= MEMORY_SIZE else np.tile(self.vram, 2)
        return memory[start : start + size].reshape(ROWS, self.columns, 2)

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
        attributes = cells[..., 1] if self.video_on else np.zeros_like(cells[..., 1])
        ink = attributes & np.uint8(0x0F)
        paper = attributes >> np.uint8(4) & np.uint8(0x07 if self.blinks else 0x0F)
        cursor = None
        cell, lines = self.cursor_cell(), self.cursor_lines()
        if cell and lines and _is_lit(frame, CURSOR_BLINK_FRAMES):
            cursor = Cursor(*cell, *lines, color=int(ink[cell]))
        if self.blinks and not _is_lit(frame, ATTRIBUTE_BLINK_FRAMES):
            ink = np.where(attributes & 0x80, paper, ink)
        codes = cells[..., 0].copy()
        return Screen(codes, ink, paper, self.border, cursor, charset, DISPLAYS[self.columns])


def _with_byte(address: int, byte: int, high: bool) -> int:
    """An address in bytes, after half of the 6845's count of cells has been written."""
    cell = address // 2
    return 2 * ((byte & 0x3F) << 8 | cell & 0xFF if high else cell & 0x3F00 | byte)


def _is_lit(frame: int, half_period: int) -> bool:
    return frame // half_period % 2 == 0
