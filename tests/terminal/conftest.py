"""The real program on a real pseudo-terminal, with pyte as the terminal's screen."""

import os
import select
import struct
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 60
USUAL = {"TERM": "xterm-256color", "LANG": "C.UTF-8", "PYTHONPATH": str(ROOT)}
# It makes the pseudo-terminal the program's own, so that closing it is a hang-up. A checkout's
# roms/ may hold a player's originals, which would change the words.
START = """
import fcntl, sys, termios
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
from retro.ui import context
context.rom_folders = lambda home: [home / "roms"]
{before}
from retro.cli.startup import main
sys.exit(main())
"""


class Pty:
    """`output` has every byte that the program has sent. `before` is code to run first."""

    def __init__(self, home, words, size=(25, 80), before="", **environment):
        import termios

        import pyte

        self.master, self.slave = os.openpty()
        self.screen = pyte.Screen(size[1], size[0])
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.resize(*size)
        self.modes = termios.tcgetattr(self.slave)
        self.process = subprocess.Popen(
            [sys.executable, "-c", START.format(before=before), *map(str, words)],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=USUAL | {"RETRO_HOME": str(home)} | environment,
            start_new_session=True,
        )

    @property
    def lines(self):
        return self.screen.display

    @property
    def text(self):
        return "\n".join(self.lines)

    def resize(self, rows, columns):
        import fcntl
        import termios

        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def read(self, seconds):
        """Take what comes until there is none for so long, and return it."""
        start = len(self.output)
        while self._read_once(seconds):
            pass
        return self.output[start:]

    def send(self, text):
        os.write(self.master, text if isinstance(text, bytes) else text.encode())

    def until(self, wanted):
        """Wait for a text on the screen, or for a function to be true."""
        deadline = time.monotonic() + PATIENCE
        while not (wanted() if callable(wanted) else wanted in self.text):
            assert time.monotonic() < deadline, f"no {wanted!r} in\n{self.text}"
            self._read_once(0.02)

    def type(self, text, until):
        self.send(text)
        self.until(until)

    def click(self, row, column, button=0):
        self.send(f"\x1b[<{button};{column + 1};{row + 1}M\x1b[<{button};{column + 1};{row + 1}m")

    def find(self, text):
        self.until(text)
        return next((row, line.index(text)) for row, line in enumerate(self.lines) if text in line)

    def end(self):
        """Wait for the program to end, and return its status."""
        self.until(lambda: self.process.poll() is not None)
        self.read(0)
        return self.process.returncode

    def hang_up(self):
        os.close(self.master)
        self.master = None

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.slave)
        if self.master is not None:
            self.hang_up()

    def _read_once(self, seconds):
        if not select.select([self.master], [], [], seconds)[0]:
            return False
        data = os.read(self.master, 65536)
        self.output += data
        self._stream.feed(data)
        return True


@pytest.fixture
def pty(home):
    """Starts `retro` with the given words."""
    if sys.platform == "win32":
        pytest.skip("needs a pseudo-terminal")
    started = []

    def start(*words, **options):
        started.append(Pty(home, words, **options))
        return started[-1]

    yield start
    for each in started:
        each.close()
