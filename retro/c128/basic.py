"""The statements of BASIC 7.0 that touch the machine, as methods with BASIC's own arguments."""

import math
from collections.abc import Callable
from enum import IntEnum

from retro.c128.machine import C128
from retro.c128.memory import BACKGROUND, BORDER, COLUMNS, ROWS, SIZE
from retro.c128.numbers import read_number
from retro.c128.petscii import Control, decode, encode
from retro.video.charset import Charset

MAX_INPUT = 160
BITMAP = slice(0x2000, 0x4000)

# Frames that the interpreter spends on a SOUND statement before the note can begin.
_SOUND_FRAMES = 0.58
_SWEEP_FRAMES = 1.05

Item = str | int
"""Something to print: text, or one PETSCII code."""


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


def _checked(address: int) -> int:
    if not 0 <= address < SIZE:
        raise ValueError(f"address {address} is not between 0 and {SIZE - 1}")
    return address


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
        """Spend the time that the interpreter would."""
        self._clock.count_call()
        self._clock.wait(frames)

    def sleep(self, seconds: float) -> None:
        """SLEEP, which here takes fractions of a second too."""
        if not 0 <= seconds < math.inf:
            raise ValueError(f"cannot sleep for {seconds} seconds")
        self.work(seconds * self._machine.frame_rate)

    def poke(self, address: int, value: int) -> None:
        self._clock.count_call()
        self._machine.write(_checked(address), value)

    def peek(self, address: int) -> int:
        self._clock.count_call()
        return self._machine.read(_checked(address))

    def clear_bitmap(self) -> None:
        """GRAPHIC 1,1: GRAPHIC 0, which leaves the bitmap's 8 KB free for a character set."""
        self._machine.memory[BITMAP] = bytes(BITMAP.stop - BITMAP.start)

    def bload(self, charset: Charset, address: int) -> None:
        self._machine.vic.install(charset, address)

    def color(self, source: Source | int, color: int) -> None:
        """COLOR, but with the VIC-II's number, 0 to 15, which is BASIC's less one."""
        self._clock.count_call()
        source = Source(source)
        if source is Source.TEXT:
            self._editor.page.color = color
        else:
            self.poke(BORDER if source is Source.BORDER else BACKGROUND, color)

    def scnclr(self) -> None:
        self.print(Control.CLEAR, newline=False)

    def locate(self, column: int, row: int) -> None:
        """Place the cursor, as CHAR does with no text."""
        self._clock.count_call()
        if not (0 <= column < COLUMNS and 0 <= row < ROWS):
            raise ValueError(f"column {column}, row {row} is off the screen")
        self._editor.page.cell = row * COLUMNS + column

    def char(self, column: int, row: int, *items: Item) -> None:
        self.locate(column, row)
        self.print(*items, newline=False)

    def print(self, *items: Item, newline: bool = True) -> None:
        self._clock.count_call()
        for item in (*items, Control.RETURN) if newline else items:
            if isinstance(item, str):
                self._editor.print(encode(item, self._machine.in_lower_case))
            else:
                self._editor.print(bytes([item]))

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
        """A loop that does nothing but GET until there is a key."""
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
        self, voice: int, frequency: int, jiffies: int, *, minimum: int = 0, fall: int = 0
    ) -> None:
        """SOUND. The pitch drops by `fall` each jiffy, and starts over when it passes `minimum`."""
        self.work(_SWEEP_FRAMES if fall else _SOUND_FRAMES)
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
