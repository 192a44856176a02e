"""The whole machine, with its three interrupts and its ports."""

import struct
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.core.clock import ROUNDING, Clock
from retro.core.keys import HeldKeys
from retro.core.program import Sound
from retro.errors import RetroError
from retro.pc.cga import FRAME_RATE, MEMORY_SIZE, STATUS_PORT, STATUSES, Cga
from retro.pc.keyboard import SHIFT_BITS, Keyboard
from retro.pc.speaker import GATE_PORT, TIMER_HZ, Speaker
from retro.pc.video import COLUMNS_BY_MODE, PAGES, Video
from retro.video.builtin import builtin_charset
from retro.video.charset import Charset
from retro.video.screen import Screen

TICK_RATE = TIMER_HZ / 65536
TICKS_A_DAY = 0x1800B0
_SHIFT_FLAGS, _TICK_COUNT = 0x417, 0x46C  # where the BIOS keeps them

_STATE_VERSION = 1
# Version, mode, page, cursor start and end, border, beeps, each page's cursor, memory.
_STATE = struct.Struct(f"<6BQ{2 * PAGES}s{MEMORY_SIZE}s")


class Registers(NamedTuple):
    """The registers after an interrupt."""

    ax: int
    bx: int = 0
    cx: int = 0
    dx: int = 0
    zero: bool = False  # the zero flag, by which int 16h function 01h says "no key"


class Bios:
    """An IBM PC in 80-column colour text mode.

    >>> bios = Bios()
    >>> _ = bios.int10(ax=0x0E41)
    >>> bytes(bios.cga.vram[:2]), bios.cursor
    (b'A\\x07', (0, 1))
    >>> bios.press("ctrl+k")
    >>> hex(bios.int16(ax=0).ax)
    '0x250b'
    """

    frame_rate = FRAME_RATE

    def __init__(self, charset: Charset | None = None) -> None:
        self.charset = charset  # None is the built-in CGA set
        self.clock = Clock()
        self.cga = Cga()
        self.speaker = Speaker(self.clock)
        self.video = Video(self.cga, self.speaker)
        self.keyboard = Keyboard(self.clock, self.speaker)
        self.keys = self.keyboard.buffer
        self.held = HeldKeys()
        self._midnight = 0  # when the tick count was 0, in ticks since the start

    def int10(self, ax: int, bx: int = 0, cx: int = 0, dx: int = 0) -> Registers:
        """Video services. A function that does not apply to text modes changes nothing."""
        ax, bx, cx, dx = self._enter(ax, bx, cx, dx)
        video = self.video
        (ah, al), (bh, bl), (ch, cl), (dh, dl) = map(_halves, (ax, bx, cx, dx))
        match ah:
            case 0x00:
                video.set_mode(al)
            case 0x01:
                video.set_cursor_shape(ch, cl)
            case 0x02:
                video.set_cursor(bh, dh, dl)
            case 0x03:
                cx = _word(*video.cursor_shape)
                dx = _word(*video.cursors[bh % PAGES])
            case 0x05:
                video.select_page(al)
            case 0x06:
                video.scroll_up(al, bh, ch, cl, dh, dl)
            case 0x07:
                video.scroll_down(al, bh, ch, cl, dh, dl)
            case 0x08:
                code, attribute = video.read_cell(bh)
                ax = _word(attribute, code)
            case 0x09:
                video.write_cell(bh, al, bl, _word(ch, cl))
            case 0x0A:
                video.write_code(bh, al, _word(ch, cl))
            case 0x0B if bh == 0:
                video.set_border(bl)
            case 0x0E:
                video.teletype(al)
            case 0x0F:
                ax, bx = _word(video.columns, video.mode), _word(video.page, bl)
        return Registers(ax, bx, cx, dx)

    def int16(self, ax: int, bx: int = 0, cx: int = 0, dx: int = 0) -> Registers:
        """Keyboard services. Function 00h waits for a key, under `retro.run` or `retro.start`."""
        ax, bx, cx, dx = self._enter(ax, bx, cx, dx)
        zero = False
        match _halves(ax)[0]:
            case 0x00:
                ax = self.keyboard.read()
            case 0x01:
                if self.clock.paced and not self.keys:
                    self.clock.poll()
                word = self.keyboard.peek()
                ax, zero = (ax, True) if word is None else (word, False)
            case 0x02:
                self.clock.look(_SHIFT_FLAGS)
                ax = self.keyboard.shift_state | self.held.bits(SHIFT_BITS)  # IBM's leaves AH 0
        return Registers(ax, bx, cx, dx, zero)

    def int1a(self, ax: int, bx: int = 0, cx: int = 0, dx: int = 0) -> Registers:
        """Function 00h reads the tick count into CX:DX, and 01h sets it from there."""
        ax, bx, cx, dx = self._enter(ax, bx, cx, dx)
        self.clock.watch(_TICK_COUNT)
        ticks = int(self.clock.now * TICK_RATE / FRAME_RATE + ROUNDING)
        if ax >> 8 == 0x00:
            days, count = divmod(ticks - self._midnight, TICKS_A_DAY)
            self._midnight += days * TICKS_A_DAY
            ax, cx, dx = min(days, 1), count >> 16, count & 0xFFFF
        elif ax >> 8 == 0x01:
            self._midnight = ticks - (cx << 16 | dx)
        return Registers(ax, bx, cx, dx)

    def outb(self, port: int, value: int) -> None:
        """Write a byte to a port. Only the CGA's and the speaker's are there.

        >>> bios = Bios()
        >>> bios.cga.vram[1] = 0xE0
        >>> bios.outb(0x3D8, 0x09)  # 80 columns, video on, no blinking
        >>> int(bios.screen().paper[0, 0])
        14
        """
        port, value = self._enter(port, int(value) & 0xFF)
        self.cga.write_port(port, value)
        self.speaker.write_port(port, value)

    def inb(self, port: int) -> int:
        """Read a byte from a port. Raises `ValueError` for one that is not modelled."""
        [port] = self._enter(port)
        if port == STATUS_PORT:
            return STATUSES[self.clock.move_beam(len(STATUSES))]
        return self.speaker.gate if port == GATE_PORT else self.cga.read_port(port)

    def wait_ticks(self, ticks: float) -> None:
        """Let ticks of the 18.2 Hz timer pass."""
        self.clock.count_call()
        self.clock.wait(float(ticks) * FRAME_RATE / TICK_RATE)

    def press(self, key: str) -> None:
        """Put a key, by its name, in the keyboard's buffer."""
        self.keyboard.press(key)

    @property
    def codes(self) -> NDArray[np.uint8]:
        """The CP437 code of each cell on display, by row and column."""
        return self.cga.cells()[..., 0].copy()

    @property
    def colors(self) -> NDArray[np.uint8]:
        """The attribute of each cell on display, by row and column."""
        return self.cga.cells()[..., 1].copy()

    @property
    def cursor(self) -> tuple[int, int] | None:
        """The cursor's row and column, or None while it is hidden."""
        return self.cga.cursor_cell()

    @property
    def beeps(self) -> int:
        """How many sounds have been started."""
        return self.speaker.beeps

    def screen(self) -> Screen:
        """What the monitor shows now."""
        return self.cga.screen(int(self.clock.now), self.charset or builtin_charset("cga"))

    def take_sounds(self) -> list[Sound]:
        """The sounds started since the last call."""
        return self.speaker.take_sounds()

    def snapshot(self) -> bytes:
        """The video state and the count of beeps. It has no type-ahead, time or port settings."""
        video, cga = self.video, self.cga
        cursors = bytes(number for cursor in video.cursors for number in cursor)
        registers = (video.mode, video.page, cga.cursor_start, cga.cursor_end, cga.border)
        return _STATE.pack(_STATE_VERSION, *registers, self.beeps, cursors, cga.memory)

    def restore(self, data: bytes) -> None:
        """Take on what `snapshot` gave, or raise `RetroError` and change nothing."""
        if len(data) != _STATE.size or data[0] != _STATE_VERSION or data[1] >= len(COLUMNS_BY_MODE):
            raise RetroError("saved game: its picture of the screen is damaged")
        _, mode, page, start, end, border, beeps, cursors, memory = _STATE.unpack(data)
        self.video.set_mode(mode)
        self.video.cursors = list(zip(cursors[::2], cursors[1::2], strict=True))
        self.video.select_page(page)
        self.video.set_cursor_shape(start, end)
        self.video.set_border(border)
        self.cga.memory[:] = memory
        self.speaker.beeps = beeps

    def _enter(self, *words: int) -> list[int]:
        """As in C, a number loses the bits that its register has no room for."""
        self.clock.count_call()
        return [int(word) & 0xFFFF for word in words]


def _halves(word: int) -> tuple[int, int]:
    return word >> 8 & 0xFF, word & 0xFF


def _word(high: int, low: int) -> int:
    return high << 8 | low
