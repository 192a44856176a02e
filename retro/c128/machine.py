"""The chips, joined by one address space and one clock."""

from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from retro.c128 import memory as layout
from retro.c128 import registers
from retro.c128.editor import VARIABLES, Editor
from retro.c128.jiffies import JiffyClock
from retro.c128.keyboard import INPUTS, KEYS_WAITING, Keyboard
from retro.c128.petscii import REVERSED
from retro.c128.sid import Sid
from retro.c128.vic import FRAME_RATE, LINES, Vic, glyph_address
from retro.core.clock import Clock
from retro.core.program import Sound
from retro.fonts.fitting import fitted
from retro.video.builtin import builtin_font
from retro.video.charset import Charset
from retro.video.screen import Screen

_LETTERS = slice(1, 27)
_CAPITALS = slice(65, 91)


class C128:
    """A `Machine`. Whatever is written to `memory` shows in the next `screen()`."""

    frame_rate = FRAME_RATE

    def __init__(self, rom: Charset, lower_case: Charset | None = None) -> None:
        self.clock = Clock()
        self.memory = bytearray(layout.SIZE)
        self.keyboard = Keyboard()
        self.keys, self.held = self.keyboard.buffer, self.keyboard.held
        self.vic = Vic(self.memory)
        self.sid = Sid(self.clock)
        self.editor = Editor(self.memory, self.keyboard, self.sid, self.clock)
        for address, value in registers.POWER_ON.items():
            self.memory[address] = value
        self._interrupted_at = self._line = 0
        self._jiffies = JiffyClock(self.memory, self.clock)
        self._read_in_line: set[int] = set()
        self.set_rom(rom, lower_case)
        self._interrupt()

    @property
    def codes(self) -> NDArray[np.uint8]:
        """The screen code of each cell, by row and column."""
        self._interrupt()
        return self.vic.codes

    @property
    def colors(self) -> NDArray[np.uint8]:
        """The colour of each cell, by row and column."""
        self._interrupt()
        return self.vic.colors

    @property
    def cursor(self) -> tuple[int, int] | None:
        """The cursor's row and column, or None while it is hidden."""
        page = self.editor.page
        return (page.row, page.column) if self.editor.cursor.enabled else None

    @property
    def beeps(self) -> int:
        """How many sounds have been started."""
        return self.sid.count

    @property
    def in_lower_case(self) -> bool:
        """Whether the ROM's second set is on display, or will be after the next interrupt."""
        hands_off = self.memory[layout.GRAPHICS_MODE] == layout.HANDS_OFF
        bases = layout.BASES if hands_off else layout.BASES_SHADOW
        return glyph_address(self.memory[bases]) == layout.LOWER_CASE_ROM

    def read(self, address: int) -> int:
        """A byte, as the processor reads it."""
        address = registers.decoded(address)
        if address in INPUTS:
            self.clock.look(address)
            return self.keyboard.scan(address)
        if address in VARIABLES:
            return self.editor.read(address)
        if address in (layout.CONTROL_1, layout.RASTER):
            return self._read_raster(address)
        if address in layout.JIFFIES:
            self._jiffies.before_read(address)
        self._catch_up()
        return registers.read(self.memory, address)

    def write(self, address: int, value: int) -> None:
        """Store a byte, as the processor does."""
        self._catch_up()
        if address in VARIABLES:
            self.editor.write(address, value)
        elif address in layout.JIFFIES:
            self._jiffies.catch_up()
        elif address == KEYS_WAITING and value == 0:
            self.keys.clear()
        self.memory[registers.decoded(address)] = value

    def set_rom(self, rom: Charset, lower_case: Charset | None = None) -> None:
        """Fit another character ROM. Without its second set, one is made from the first."""
        self.vic.install(rom, layout.CHARACTER_ROM)
        self.vic.install(lower_case or lower_case_set(rom), layout.LOWER_CASE_ROM)

    def press(self, key: str) -> None:
        """Put a key, by its name, in the keyboard's buffer."""
        self.keyboard.press(key)

    def screen(self) -> Screen:
        """What the monitor shows now."""
        self._interrupt()
        return self.vic.screen()

    def take_sounds(self) -> list[Sound]:
        """The sounds started since the last call."""
        return self.sid.take_sounds()

    def _read_raster(self, address: int) -> int:
        """The line's number is in two registers. It lasts until one of them is read again."""
        if address in self._read_in_line:
            self._line = self.clock.move_beam(LINES)
            self._read_in_line.clear()
        self._read_in_line.add(address)
        self._catch_up()
        control = self.memory[layout.CONTROL_1] & 0x7F | self._line >> 8 << 7
        return self._line & 0xFF if address == layout.RASTER else control

    def _catch_up(self) -> None:
        """An interrupt comes whenever the program waits, and never between two statements."""
        if self._interrupted_at != self.clock.stops:
            self._interrupt()

    def _interrupt(self) -> None:
        """Do the 60 Hz interrupt's work on the picture. It is put off until someone looks."""
        memory, self._interrupted_at = self.memory, self.clock.stops
        if memory[layout.GRAPHICS_MODE] != layout.HANDS_OFF:
            memory[layout.BASES] = memory[layout.BASES_SHADOW] | 1  # the unused bit reads as 1
            memory[layout.CONTROL_1] &= ~(layout.BITMAP_ON | layout.RASTER_BIT_8)
            memory[layout.CONTROL_2] &= ~layout.MULTICOLOR
        memory[layout.KEY_LINES] = 0  # as the keyboard's scan leaves them
        self.editor.cursor.blink()


@lru_cache(maxsize=8)  # drawing caches on a set's identity
def lower_case_set(first: Charset) -> Charset:
    """The second set to go with `first`: its capitals and graphics, and our small letters."""
    ours = builtin_font("c128-lower-case")
    codes = sorted(code for code in ours.codes if code < REVERSED)
    glyphs = first.glyphs.copy()
    plain, reverse = glyphs[:REVERSED], glyphs[REVERSED:]
    plain[_CAPITALS], reverse[_CAPITALS] = plain[_LETTERS], reverse[_LETTERS]
    plain[codes] = fitted(ours.charset.glyphs, first.order, first.height, first.width)[codes]
    reverse[codes] = ~plain[codes]
    glyphs.flags.writeable = False
    return replace(first, glyphs=glyphs, lower_case=True)
