"""The real window, on an X server of its own, beside DOSBox and a bare Python."""

import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from subprocess import CalledProcessError

import numpy as np

import retro
from benchmarks.report import Row, UnavailableError, against, megabytes
from benchmarks.xserver import (
    RETRO,
    SCREEN,
    Environment,
    Pixels,
    check_alive,
    desktop,
    need,
    running,
    settled,
)

STARTS = 31
POLL_SECONDS = 0.002
PATIENCE_SECONDS = 60
IDLE_SECONDS = 10
MEMORY_LIMIT = 150

BARE_PYTHON = [sys.executable, "-c", "import numpy, pygame"]
FIRST_DUNGEON = """
import os, retro
with retro.start("mag", seed=7, home=os.environ["RETRO_HOME"]) as game:
    game.press("A"), game.press("return"), game.pixels()
"""


def measure() -> Iterator[Row]:
    with desktop() as (environment, screen), tempfile.TemporaryDirectory() as home:
        with retro.start("mag", seed=7, home=home, assist=True) as game:
            game.type("A\nZZZ")
        yield from _start_up(environment, screen, home)
        yield from _memory(environment)
        yield from _idle(environment)


def _start_up(environment: Environment, screen: Pixels, home_with_game: str) -> Iterator[Row]:
    rows = screen[::53]

    def lit() -> bool:
        return bool(np.bitwise_or.reduce(rows, axis=None) & 0xFFFFFF)

    def until_exit(command: Sequence[str]) -> float:
        with running(command, environment) as (process, start):
            while process.poll() is None:
                lit()  # watching has a cost, which both sides bear
                time.sleep(POLL_SECONDS)
            if process.returncode:
                raise CalledProcessError(process.returncode, command)
            return time.perf_counter() - start

    def until_lit(name: str, *options: str) -> float:
        while lit():
            time.sleep(POLL_SECONDS)
        with running([*RETRO, name, "--crt", *options], environment) as (process, start):
            while not lit():
                check_alive(process)
                if time.perf_counter() > start + PATIENCE_SECONDS:
                    raise TimeoutError(f"{name} showed no picture")
                time.sleep(POLL_SECONDS)
            return time.perf_counter() - start

    for work, ours in {
        "first frame, launcher": partial(until_lit, "launcher"),
        "first frame, Mindmaster": partial(until_lit, "mindmaster"),
        "first frame, MAG": partial(until_lit, "mag"),
        "first frame, MAG resumed": partial(until_lit, "mag", "--home", home_with_game),
        "MAG's first dungeon, from Python": partial(
            until_exit, [sys.executable, "-c", FIRST_DUNGEON]
        ),
    }.items():
        # In pairs, since a machine's speed can change within a second.
        pairs = [(ours(), until_exit(BARE_PYTHON)) for _ in range(STARTS)]
        seconds, baseline = sorted(pairs, key=lambda pair: pair[0] / pair[1])[STARTS // 2]
        yield against(f"Start to {work}", seconds * 1000, baseline * 1000, "ms", 2)


def _memory(environment: Environment) -> Iterator[Row]:
    for name in "Mindmaster", "MAG":
        with settled([*RETRO, name.lower(), "--crt"], environment, window=SCREEN) as pid:
            peak = megabytes(pid, "VmHWM")
        work, target = f"Peak memory at 1920 x 1080, {name}", f"under {MEMORY_LIMIT} MB"
        yield Row(work, f"{peak:.0f} MB", target=target, met=peak < MEMORY_LIMIT)


def _idle(environment: Environment) -> Iterator[Row]:
    need("dosbox")
    dosbox = _load(["dosbox"], environment)
    for work, command, limit in [
        ("Idle window, launcher", "launcher", 0.25),
        ("Idle window, MAG", "mag", 0.1),
        ("Mindmaster's moving title", "mindmaster", 0.5),
    ]:
        load = _load([*RETRO, command, "--crt"], environment)
        yield against(work, load, dosbox, "% of a core", limit)


def _load(command: Sequence[str], environment: Environment) -> float:
    """The percentage of one core that a program uses when left alone."""
    with settled(command, environment) as pid:
        before, start = cpu_seconds(pid), time.monotonic()
        time.sleep(IDLE_SECONDS)
        return 100 * (cpu_seconds(pid) - before) / (time.monotonic() - start)


def cpu_seconds(pid: int) -> float:
    """Of all threads. The scheduler counts exactly, where the usual figures are sampled."""
    threads = list(Path(f"/proc/{pid}/task").glob("*/schedstat"))
    if not threads:
        raise UnavailableError("it needs Linux's scheduler statistics")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9
