"""The VIC-II in text mode: it makes a picture from memory and nothing else."""

import numpy as np
from numpy.typing import NDArray

from retro.c128 import memory as layout
from retro.video.charset import Charset, Order
from retro.video.screen import Display, Multicolor, Screen

CPU_HZ = 1_022_730
LINES = 263
FRAME_RATE = CPU_HZ / (65 * LINES)
DISPLAY = Display(palette="vic-ii", pixel_aspect=0.75, border=(32, 23, 32, 24))

SET_SIZE = 256 * 8
_COLORS = slice(layout.BORDER, layout.BACKGROUND + 4)
_BLACK = 0


class Vic:
    """Reads the registers, the cells and the glyphs from `memory`."""

    def __init__(self, memory: bytearray) -> None:
        self._memory = memory
        self._decoded: dict[int, tuple[bytes, Charset]] = {}

    @property
    def codes(self) -> NDArray[np.uint8]:
        return self._cells((self._memory[layout.BASES] >> 4) * 0x400)

    @property
    def colors(self) -> NDArray[np.uint8]:
        return self._cells(layout.COLOR_RAM) & np.uint8(0x0F)

    def install(self, charset: Charset, address: int) -> None:
        """Write a character set to memory.

        Memory holds 8 x 8 glyphs. A set of another size is sampled down to that, and is shown at
        its own size for as long as those bytes stay as they are.
        """
        rows = np.arange(8) * charset.height // 8
        columns = np.arange(8) * charset.width // 8
        data = np.packbits(charset.glyphs[:, rows][:, :, columns]).tobytes()
        self._memory[address : address + SET_SIZE] = data
        self._decoded[address] = data, charset

    def screen(self) -> Screen:
        memory = self._memory
        codes, ink, multicolor = self.codes, self.colors, None
        border, *backgrounds = (color & 0x0F for color in memory[_COLORS])
        paper = _all_in(backgrounds[0])
        extended = memory[layout.CONTROL_1] & layout.EXTENDED_BACKGROUND
        four_colors = memory[layout.CONTROL_2] & layout.MULTICOLOR
        if not memory[layout.CONTROL_1] & layout.DISPLAY_ON:
            ink = paper = _all_in(border)
        elif extended and four_colors:  # the chip has no such mode
            ink = paper = _all_in(_BLACK)
        elif extended:
            paper = np.array(backgrounds, np.uint8)[codes >> 6]
            codes = codes & np.uint8(0x3F)
        elif four_colors:
            multicolor = Multicolor(ink >= 8, backgrounds[1], backgrounds[2])
            ink = ink & np.uint8(0x07)
        # The editor's cursor is a reversed character in screen RAM, not the chip's.
        return Screen(codes, ink, paper, border, None, self._charset(), DISPLAY, multicolor)

    def _cells(self, address: int) -> NDArray[np.uint8]:
        cells = self._memory[address : address + layout.CELLS]
        return np.frombuffer(cells, np.uint8).reshape(layout.ROWS, layout.COLUMNS)

    def _charset(self) -> Charset:
        address = glyph_address(self._memory[layout.BASES])
        data = bytes(self._memory[address : address + SET_SIZE])
        if address not in self._decoded or self._decoded[address][0] != data:
            glyphs = np.unpackbits(np.frombuffer(data, np.uint8)).reshape(256, 8, 8)
            lower_case = address == layout.LOWER_CASE_ROM
            charset = Charset(glyphs.astype(np.bool_), Order.SCREEN_CODE, lower_case=lower_case)
            self._decoded[address] = data, charset
        return self._decoded[address][1]


def glyph_address(bases: int) -> int:
    return (bases & 0x0E) * 0x400


def _all_in(color: int) -> NDArray[np.uint8]:
    return np.full((layout.ROWS, layout.COLUMNS), color, np.uint8)
