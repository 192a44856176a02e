"""The terminal itself: taken over for as long as we play, and put back however that ends."""

import codecs
import contextlib
import os
import sys
import time
from collections.abc import Iterator
from functools import cached_property

import blessed
from blessed.terminal import TermcapResponse  # type: ignore[attr-defined]

from retro.errors import RetroError

NO_TERMINAL = "{option} needs a terminal as its input and output; over ssh, use `ssh -t`"
# They make a pasted text known as such, so that it is not taken for commands.
MARK_PASTES, UNMARK_PASTES = "\x1b[?2004h", "\x1b[?2004l"
STANDARD_INPUT, STANDARD_OUTPUT = 0, 1


class Terminal(blessed.Terminal):
    """blessed's terminal, made without asking the real one anything.

    One that does not answer would hold up the start for ten seconds, or print the questions.
    """

    def __init__(self) -> None:
        # blessed takes NO_COLOR to forbid moving the cursor too.
        no_color = os.environ.pop("NO_COLOR", "")
        try:
            super().__init__(_xtgettcap_data=TermcapResponse(supported=False))
        finally:
            if no_color:
                os.environ["NO_COLOR"] = no_color
        if no_color:
            self.number_of_colors = 0
        if sys.platform != "win32":
            self._keyboard_decoder = codecs.getincrementaldecoder("utf-8")("replace")

    @cached_property
    def erases_in_color(self) -> bool:
        """Whether cells that it erases get the paper that is set, as spaces would."""
        if not (self.number_of_colors and self.ech):
            return False
        return bool(self._jinxed_term.tigetflag("bce") == 1)

    def detect_term_program(self, timeout: float = 0, force: bool = False) -> str:
        return ""


class Device:
    """While it is `taken`, keys come one by one and unseen, and a line ends in CR LF."""

    def __init__(self, option: str) -> None:
        """`option` is the one that asked for a terminal. Raises `RetroError` if there is none."""
        if not (sys.__stdout__ and os.isatty(STANDARD_INPUT) and os.isatty(STANDARD_OUTPUT)):
            raise RetroError(NO_TERMINAL.format(option=option))
        self.terminal = Terminal()
        # Unbuffered, so that Python has nothing left to flush into a terminal that has hung up.
        self._output = open(STANDARD_OUTPUT, "wb", buffering=0, closefd=False)  # noqa: SIM115
        self._raw = contextlib.ExitStack()
        self._entering = self._leaving = ""
        self._is_taken = False
        self.written_at = 0.0  # by `time.perf_counter`

    def write(self, text: str) -> None:
        """Send `text` as it is. After a hang-up it goes nowhere, and reading raises `EOFError`."""
        if data := text.encode(errors="replace"):
            self.written_at = time.perf_counter()
        with contextlib.suppress(OSError):
            while data:
                data = data[self._output.write(data) or 0 :]

    @contextlib.contextmanager
    def taken(self, entering: str = "", leaving: str = "") -> Iterator[None]:
        """`entering` is sent at the start, and `leaving` is to undo it."""
        self._entering, self._leaving = entering, leaving
        try:
            self.take()
            yield
        finally:
            self.put_back()

    def take(self) -> None:
        self._raw.enter_context(self.terminal.raw())
        self._is_taken = True
        self.write(self._entering)

    def put_back(self) -> None:
        if self._is_taken:
            self._is_taken = False
            self.write(self._leaving)
            # After a hang-up there is nothing to put back, and termios has an error of its own.
            with contextlib.suppress(Exception), self._raw:
                self.terminal.flushinp()  # keys meant for the game must not reach the shell
