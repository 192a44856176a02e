"""The chips, joined by one address space and one clock."""

import numpy as np
from numpy.typing import NDArray

from retro.c128 import registers
from retro.c128.editor import Editor
from retro.c128.keyboard import Keyboard
from retro.c128.lower_case import lower_case_set
from retro.c128.memory import (
    BASES,
    BASES_SHADOW,
    BITMAP_ON,
    CHARACTER_ROM,
    CONTROL_1,
    CONTROL_2,
    GRAPHICS_MODE,
    HANDS_OFF,
    LOWER_CASE_ROM,
    MULTICOLOR,
    POWER_ON_BASES,
    RASTER_BIT_8,
    SIZE,
)
from retro.c128.sid import Sid
from retro.c128.vic import FRAME_RATE, Vic, glyph_address
from retro.core.clock import Clock
from retro.core.keys import HeldKeys
from retro.core.program import Sound
from retro.video.charset import Charset
from retro.video.screen import Screen


class C128:
    """A `Machine`. Whatever is written to `memory` shows in the next `screen()`."""

    frame_rate = FRAME_RATE

    def __init__(self, rom: Charset) -> None:
        self.clock = Clock()
        self.memory = bytearray(SIZE)
        self.keyboard = Keyboard()
        self.keys = self.keyboard.buffer
        self.held = HeldKeys()
        self.vic = Vic(self.memory)
        self.sid = Sid(self.clock)
        self.editor = Editor(self.memory, self.keyboard, self.sid, self.clock)
        self.memory[BASES_SHADOW] = POWER_ON_BASES
        for address, value in registers.POWER_ON.items():
            self.memory[address] = value
        self._interrupted_at = 0
        self.set_rom(rom)
        self._interrupt()

    @property
    def codes(self) -> NDArray[np.uint8]:
        self._interrupt()
        return self.vic.codes

    @property
    def colors(self) -> NDArray[np.uint8]:
        self._interrupt()
        return self.vic.colors

    @property
    def cursor(self) -> tuple[int, int] | None:
        page = self.editor.page
        return (page.row, page.column) if self.editor.cursor.enabled else None

    @property
    def beeps(self) -> int:
        return self.sid.count

    @property
    def in_lower_case(self) -> bool:
        """Whether the ROM's second set is on display, or will be after the next interrupt."""
        bases = BASES if self.memory[GRAPHICS_MODE] == HANDS_OFF else BASES_SHADOW
        return glyph_address(self.memory[bases]) == LOWER_CASE_ROM

    def read(self, address: int) -> int:
        """A byte, as the processor reads it."""
        self._catch_up()
        return registers.read(self.memory, address)

    def write(self, address: int, value: int) -> None:
        self._catch_up()
        self.memory[registers.decoded(address)] = value

    def set_rom(self, rom: Charset, lower_case: Charset | None = None) -> None:
        """Fit another character ROM. Without its second set, one is made from the first."""
        self.vic.install(rom, CHARACTER_ROM)
        self.vic.install(lower_case or lower_case_set(rom), LOWER_CASE_ROM)

    def press(self, key: str) -> None:
        self.keyboard.press(key)

    def screen(self) -> Screen:
        self._interrupt()
        return self.vic.screen()

    def take_sounds(self) -> list[Sound]:
        return self.sid.take_sounds()

    def _catch_up(self) -> None:
        """An interrupt comes whenever the program waits, and never between two statements."""
        if self._interrupted_at != self.clock.stops:
            self._interrupt()

    def _interrupt(self) -> None:
        """Do the 60 Hz interrupt's work on the picture. It is put off until someone looks."""
        memory, self._interrupted_at = self.memory, self.clock.stops
        if memory[GRAPHICS_MODE] != HANDS_OFF:
            memory[BASES] = memory[BASES_SHADOW] | 1  # the unused bit reads as 1
            memory[CONTROL_1] &= ~(BITMAP_ON | RASTER_BIT_8)
            memory[CONTROL_2] &= ~MULTICOLOR
        self.editor.cursor.blink()
