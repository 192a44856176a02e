"""The statements of BASIC 7.0 that touch the machine, as methods with BASIC's own arguments."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from retro.c128.machine import C128
from retro.c128.memory import BACKGROUND, BORDER, COLUMNS, ROWS, SIZE
from retro.c128.numbers import read_number, write_number
from retro.c128.petscii import Control, decode, encode
from retro.c128.sid import VOICES
from retro.c128.vic import SET_SIZE
from retro.video.charset import Charset

MAX_INPUT = 160
BITMAP = slice(0x2000, 0x4000)

# Frames that the interpreter spends on a SOUND statement before the note can begin.
_SOUND_FRAMES = 0.58
_SWEEP_FRAMES = 1.05


def whole(name: str, value: float, highest: int, lowest: int = 0) -> int:
    """`value` without its fraction, as in BASIC, and as Python's `int`, which cannot overflow."""
    if not lowest <= value < highest + 1:
        raise ValueError(f"{name} {value} is not between {lowest} and {highest}")
    return int(value)


class Tab(NamedTuple):
    """TAB: moves right to `column`, unless the cursor is past it."""

    column: float


class Number(NamedTuple):
    """Prints as a number does in BASIC: a sign or a space, the digits, and a step to the right."""

    value: float


Item = str | float | Tab | Number
"""Something to print. A bare number is one PETSCII code."""


class Source(IntEnum):
    """What COLOR sets."""

    BACKGROUND = 0
    BORDER = 4
    TEXT = 5


class BasicError(Exception):
    """Ends the program. Its arguments are the items that BASIC prints."""

    def __str__(self) -> str:
        return "".join(item for item in self.args if isinstance(item, str))


def _in(line: int | None) -> str:
    return "" if line is None else f" IN {line}"


def _error(name: str, line: int | None) -> BasicError:
    return BasicError(Control.RETURN, f"?{name} ERROR{_in(line)}")


class Basic:
    """What a program calls. `line` is the number to report if a statement stops it."""

    def __init__(self, machine: C128) -> None:
        self._machine = machine
        self._clock = machine.clock
        self._editor = machine.editor

    def run(self, program: Callable[[], None]) -> None:
        """RUN: play `program` to its end or its first error, then say READY."""
        try:
            program()
        except BasicError as error:
            self.print(*error.args, newline=False)
        self.print(Control.RETURN, "READY.")
        self._editor.cursor.enable()

    def work(self, frames: float) -> None:
        """Let `frames` pass, as the interpreter's own work would. A second has 59.83."""
        self._clock.count_call()
        self._clock.wait(float(frames))

    def sleep(self, seconds: float) -> None:
        """SLEEP, which here takes fractions of a second too."""
        self.work(float(seconds) * self._machine.frame_rate)

    def poke(self, address: float, value: float) -> None:
        """POKE: write a byte, 0 to 255, to memory or to a register of the VIC-II."""
        self._clock.count_call()
        self._machine.write(whole("address", address, SIZE - 1), whole("value", value, 255))

    def peek(self, address: float) -> int:
        """PEEK: the byte at an address from 0 to 65535."""
        self._clock.count_call()
        return self._machine.read(whole("address", address, SIZE - 1))

    def clear_bitmap(self) -> None:
        """GRAPHIC 1,1: GRAPHIC 0, which leaves the bitmap's 8 KB free for a character set."""
        self._machine.memory[BITMAP] = bytes(BITMAP.stop - BITMAP.start)

    def bload(self, charset: Charset, address: float) -> None:
        """BLOAD: write a set's 2,048 bytes at `address`. Poke 2604 to show the glyphs there."""
        self._machine.vic.install(charset, whole("address", address, SIZE - SET_SIZE))

    def color(self, source: Source | float, color: float) -> None:
        """COLOR, but with the VIC-II's number, 0 to 15, which is BASIC's less one."""
        self._clock.count_call()
        source, color = whole("source", source, 5), whole("colour", color, 15)
        if source == Source.TEXT:
            self._editor.page.color = color
        else:
            self.poke(BORDER if Source(source) is Source.BORDER else BACKGROUND, color)

    def scnclr(self) -> None:
        """SCNCLR: clear the screen, and put the cursor at its top left."""
        self.print(Control.CLEAR, newline=False)

    def locate(self, column: float, row: float) -> None:
        """Place the cursor, as CHAR does with no text."""
        self._clock.count_call()
        if not (0 <= column < COLUMNS and 0 <= row < ROWS):
            raise ValueError(f"column {column}, row {row} is off the screen")
        self._editor.page.cell = int(row) * COLUMNS + int(column)

    def char(self, column: float, row: float, *items: Item) -> None:
        """CHAR: print at a column from 0 to 39 and a row from 0 to 24, with no Return."""
        self.locate(column, row)
        self.print(*items, newline=False)

    def print(self, *items: Item, newline: bool = True) -> None:
        """PRINT: each item is text, a `Number`, a `Tab`, or a PETSCII code as with CHR$.

        `newline=False` is BASIC's closing semicolon. A character that the C128 lacks raises
        `ValueError`.
        """
        self._clock.count_call()
        for item in (*items, Control.RETURN) if newline else items:
            if isinstance(item, str):
                self._editor.print(encode(item, self._machine.in_lower_case))
            elif isinstance(item, Tab):
                steps = whole("TAB", item.column, 255) - self._editor.page.column
                self._editor.print(bytes([Control.RIGHT] * steps))
            elif isinstance(item, Number):
                self._editor.print(encode(write_number(item.value)) + bytes([Control.RIGHT]))
            else:
                self._editor.print(bytes([whole("code", item, 255)]))

    def get(self, line: int | None = None) -> int | None:
        """GET: the PETSCII code of the next key, or None. RUN/STOP breaks the program."""
        self._clock.count_call()
        keyboard = self._machine.keyboard
        if (code := keyboard.read()) is None:
            self._clock.poll()
            code = keyboard.read()  # a poll takes no time, so a key pressed during it is in time
        if code == Control.STOP:
            raise BasicError(Control.RETURN, Control.LINE_FEED, f"BREAK{_in(line)}")
        return code

    def getkey(self, line: int | None = None) -> int:
        """GETKEY: wait for a key, and give its PETSCII code. RUN/STOP breaks the program."""
        while (code := self.get(line)) is None:
            self._clock.wait_for_key()
        return code

    def input(self, value: float = 0, line: int | None = None) -> float:
        """INPUT for one numeric variable that holds `value`, which Return alone keeps."""
        while True:
            if not (text := self._ask(line)):
                return value
            try:
                # The variable changes before BASIC looks at what follows the number.
                value, rest = read_number(text)
            except OverflowError:
                raise _error("OVERFLOW", line) from None
            if not rest:
                return value
            if rest.startswith((b",", b":")):
                self.print("?EXTRA IGNORED")
                return value
            self.print("?REDO FROM START")

    def input_text(self, line: int | None = None) -> str:
        """INPUT for a string: the whole line, with its commas and quotes."""
        return decode(self._ask(line), self._machine.in_lower_case).strip(" ")

    def sound(
        self, voice: float, frequency: float, jiffies: float, *, minimum: float = 0, fall: float = 0
    ) -> None:
        """SOUND: start a note on voice 1 to 3, once that voice is free, and return at once.

        A step of `frequency` is 0.061 Hz. The note lasts for `jiffies` frames, and 0 stops the
        voice. Its pitch drops by `fall` each frame, and starts over when it passes `minimum`.
        """
        voice, jiffies = whole("voice", voice, VOICES, 1), whole("jiffies", jiffies, 0x7FFF)
        frequency, fall = whole("frequency", frequency, 0xFFFF), whole("fall", fall, 0xFFFF)
        minimum = whole("minimum", minimum, frequency if fall else 0xFFFF)
        self.work(_SWEEP_FRAMES if fall else _SOUND_FRAMES)
        if jiffies == 0:
            self._machine.sid.stop(voice)
            return
        sweep = range(frequency, minimum - 1, -fall) if fall else [frequency]
        frequencies = tuple(sweep[jiffy % len(sweep)] for jiffy in range(jiffies + 1))
        self._machine.sid.play(voice, frequencies)

    def _ask(self, line: int | None) -> bytes:
        self.print("? ", newline=False)
        text = self._editor.read_line()
        if len(text) > MAX_INPUT:
            raise _error("STRING TOO LONG", line)
        self.print()
        return text
