"""MAG with `--terminal`, on a pseudo-terminal in true colour: bytes for a step, and idling."""

import os
import random
import select
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.report import Row, UnavailableError
from benchmarks.window import IDLE_SECONDS, cpu_seconds
from benchmarks.xserver import RETRO

STEPS = 60
STEP_BYTES = 300
QUIET_SECONDS = 0.15
PATIENCE_SECONDS = 60


def measure() -> Iterator[Row]:
    if sys.platform != "linux":
        raise UnavailableError("it needs Linux's pseudo-terminals")
    with _mag(columns=120) as (terminal, _):
        yield _steps("A step in a terminal with side panels", terminal)
    with _mag(columns=80) as (terminal, pid):
        yield _steps("A step in a terminal", terminal)
        yield _idle(terminal, pid)


@contextmanager
def _mag(columns: int) -> Iterator[tuple[int, int]]:
    """The terminal and the process of a game that has begun."""
    import termios  # which Windows lacks

    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (25, columns))
    environment = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
    with tempfile.TemporaryDirectory() as home:
        command = [*RETRO, "mag", "--terminal", "--seed", "7", "--home", home]
        with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=environment) as process:
            try:
                select.select([ours], [], [], PATIENCE_SECONDS)
                for keys in ("", "A\r", "s", "s"):
                    _answer(ours, keys, quiet=1)
                yield ours, process.pid
            finally:
                process.terminate()
                _answer(ours, "")
    os.close(ours)
    os.close(theirs)


def _steps(work: str, terminal: int) -> Row:
    choices = random.Random(7).choices("hjklyubn", k=STEPS)
    sizes = [size for key in choices if (size := _answer(terminal, key))]
    median, target = statistics.median(sizes), f"under {STEP_BYTES} bytes"
    measured = f"{median:.0f} bytes (at most {max(sizes)})"
    return Row(work, measured, target=target, met=median < STEP_BYTES)


def _idle(terminal: int, pid: int) -> Row:
    _answer(terminal, "", quiet=4)
    before = cpu_seconds(pid)
    time.sleep(IDLE_SECONDS)
    load = 100 * (cpu_seconds(pid) - before) / IDLE_SECONDS
    return Row("Idle terminal, MAG", f"{load:.2g} % of a core, {_answer(terminal, '')} bytes")


def _answer(terminal: int, keys: str, quiet: float = QUIET_SECONDS) -> int:
    """Type, and count the bytes that come until there is quiet."""
    os.write(terminal, keys.encode())
    count = 0
    while select.select([terminal], [], [], quiet)[0]:
        count += len(os.read(terminal, 65536))
    return count
