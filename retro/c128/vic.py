"""The VIC-II in text mode: it makes a picture from memory and nothing else."""

import numpy as np
from numpy.typing import NDArray

from retro.c128.memory import BACKGROUND, BASES, BORDER, CELLS, COLOR_RAM, COLUMNS, ROWS
from retro.video.charset import Charset, Order
from retro.video.screen import Display, Screen

CPU_HZ = 1_022_730
FRAME_RATE = CPU_HZ / 17_095
DISPLAY = Display(palette="vic-ii", pixel_aspect=0.75, border=(32, 23, 32, 24))

_SET_SIZE = 256 * 8


class Vic:
    """Reads the registers, the cells and the glyphs from `memory`."""

    def __init__(self, memory: bytearray) -> None:
        self._memory = memory
        self._decoded: dict[int, tuple[bytes, Charset]] = {}

    @property
    def codes(self) -> NDArray[np.uint8]:
        return self._cells((self._memory[BASES] >> 4) * 0x400)

    @property
    def colors(self) -> NDArray[np.uint8]:
        return self._cells(COLOR_RAM) & np.uint8(0x0F)

    def install(self, charset: Charset, address: int) -> None:
        """Write a character set to memory.

        Memory holds 8 x 8 glyphs. A set of another size is sampled down to that, and is shown at
        its own size for as long as those bytes stay as they are.
        """
        rows = np.arange(8) * charset.height // 8
        columns = np.arange(8) * charset.width // 8
        data = np.packbits(charset.glyphs[:, rows][:, :, columns]).tobytes()
        self._memory[address : address + _SET_SIZE] = data
        self._decoded[address] = data, charset

    def screen(self) -> Screen:
        return Screen(
            codes=self.codes,
            ink=self.colors,
            paper=np.full((ROWS, COLUMNS), self._memory[BACKGROUND] & 0x0F, np.uint8),
            border=self._memory[BORDER] & 0x0F,
            cursor=None,  # the editor's cursor is a reversed character in screen RAM
            charset=self._charset(),
            display=DISPLAY,
        )

    def _cells(self, address: int) -> NDArray[np.uint8]:
        cells = self._memory[address : address + CELLS]
        return np.frombuffer(cells, np.uint8).reshape(ROWS, COLUMNS)

    def _charset(self) -> Charset:
        address = (self._memory[BASES] & 0x0E) * 0x400
        data = bytes(self._memory[address : address + _SET_SIZE])
        if address not in self._decoded or self._decoded[address][0] != data:
            glyphs = np.unpackbits(np.frombuffer(data, np.uint8)).reshape(256, 8, 8)
            self._decoded[address] = data, Charset(glyphs.astype(np.bool_), Order.SCREEN_CODE)
        return self._decoded[address][1]
