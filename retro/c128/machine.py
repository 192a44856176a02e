"""The chips, joined by one address space and one clock."""

import numpy as np
from numpy.typing import NDArray

from retro.c128.editor import Editor
from retro.c128.keyboard import Keyboard
from retro.c128.memory import (
    BACKGROUND,
    BASES,
    BASES_SHADOW,
    BORDER,
    CHARACTER_ROM,
    POWER_ON_BASES,
    SIZE,
)
from retro.c128.sid import Sid
from retro.c128.vic import FRAME_RATE, Vic
from retro.core.clock import Clock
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
        self.vic = Vic(self.memory)
        self.sid = Sid(self.clock)
        self.editor = Editor(self.memory, self.keyboard, self.sid, self.clock)
        self.memory[BASES_SHADOW] = POWER_ON_BASES
        self.memory[BORDER], self.memory[BACKGROUND] = 13, 11  # light green round dark grey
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

    def set_rom(self, rom: Charset) -> None:
        """Fit another character ROM."""
        self.vic.install(rom, CHARACTER_ROM)

    def press(self, key: str) -> None:
        self.keyboard.press(key)

    def screen(self) -> Screen:
        self._interrupt()
        return self.vic.screen()

    def take_sounds(self) -> list[Sound]:
        return self.sid.take_sounds()

    def _interrupt(self) -> None:
        """Do the 60 Hz interrupt's work on the picture. It is put off until someone looks."""
        self.memory[BASES] = self.memory[BASES_SHADOW] | 1  # the unused bit reads as 1
        self.editor.cursor.blink()
