"""The real window, on an X server of its own, beside DOSBox and a bare Python."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL

import numpy as np

from benchmarks.report import Row, UnavailableError, against, megabytes

STARTS = 15
POLL_SECONDS = 0.002
PATIENCE_SECONDS = 60
SETTLE_SECONDS = 4
IDLE_SECONDS = 10
MEMORY_LIMIT = 150
SCREEN = (1920, 1080)

RETRO = [sys.executable, "-m", "retro"]
BARE_PYTHON = [sys.executable, "-c", "import numpy, pygame"]

Environment = dict[str, str]
Size = tuple[int, int]


def measure() -> Iterator[Row]:
    _need("Xvfb")
    with tempfile.TemporaryDirectory() as folder, _desktop(folder) as environment:
        # Compiled modules are kept between starts, as they are once a package is installed.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        environment["PYTHONPYCACHEPREFIX"] = folder
        yield from _start_up(environment, Path(folder, "Xvfb_screen0"))
        yield from _memory(environment)
        yield from _idle(environment)


def _start_up(environment: Environment, framebuffer: Path) -> Iterator[Row]:
    width, height = SCREEN
    screen = np.memmap(framebuffer, np.uint8, "r")[-width * height * 4 :]  # after its header
    rows = screen.view("<u4").reshape(height, width)[::53]

    def lit() -> bool:
        return bool(np.bitwise_or.reduce(rows, axis=None) & 0xFFFFFF)

    bare: list[float] = []
    ours: dict[str, list[float]] = {"launcher": [], "Mindmaster": [], "MAG": []}
    for _ in range(STARTS):
        with _running(BARE_PYTHON, environment) as (process, start):
            while process.poll() is None:
                lit()  # watching has a cost, which both sides bear
                time.sleep(POLL_SECONDS)
            bare.append(time.perf_counter() - start)
        for name, times in ours.items():
            while lit():
                time.sleep(POLL_SECONDS)
            with _running([*RETRO, name.lower(), "--crt"], environment) as (process, start):
                while not lit():
                    _check_alive(process)
                    if time.perf_counter() > start + PATIENCE_SECONDS:
                        raise TimeoutError(f"{name} showed no picture")
                    time.sleep(POLL_SECONDS)
                times.append(time.perf_counter() - start)
    for name, times in ours.items():
        milliseconds, baseline = (statistics.median(each) * 1000 for each in (times, bare))
        yield against(f"Start to first frame, {name}", milliseconds, baseline, "ms", 1.5)


def _memory(environment: Environment) -> Iterator[Row]:
    for name in "Mindmaster", "MAG":
        with _settled([*RETRO, name.lower(), "--crt"], environment, window=SCREEN) as pid:
            peak = megabytes(pid, "VmHWM")
        work, target = f"Peak memory at 1920 x 1080, {name}", f"under {MEMORY_LIMIT} MB"
        yield Row(work, f"{peak:.0f} MB", target=target, met=peak < MEMORY_LIMIT)


def _idle(environment: Environment) -> Iterator[Row]:
    _need("dosbox")
    dosbox = _load(["dosbox"], environment)
    for work, command, limit in [
        ("Idle window, launcher", "launcher", 0.25),
        ("Idle window, MAG", "mag", 0.25),
        ("Mindmaster's moving title", "mindmaster", 1),
    ]:
        load = _load([*RETRO, command, "--crt"], environment)
        yield against(work, load, dosbox, "% of a core", limit)


def _load(command: Sequence[str], environment: Environment) -> float:
    """The percentage of one core that a program uses when left alone."""
    with _settled(command, environment) as pid:
        before, start = _cpu_seconds(pid), time.monotonic()
        time.sleep(IDLE_SECONDS)
        return 100 * (_cpu_seconds(pid) - before) / (time.monotonic() - start)


def _cpu_seconds(pid: int) -> float:
    """Of all threads. The scheduler counts exactly, where the usual figures are sampled."""
    threads = list(Path(f"/proc/{pid}/task").glob("*/schedstat"))
    if not threads:
        raise UnavailableError("it needs Linux's scheduler statistics")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


@contextmanager
def _settled(
    command: Sequence[str], environment: Environment, window: Size | None = None
) -> Iterator[int]:
    """The id of a program that has had time to start, and is still running afterwards."""
    with _running(command, environment, window) as (process, _):
        time.sleep(SETTLE_SECONDS)
        _check_alive(process)
        yield process.pid
        _check_alive(process)


@contextmanager
def _running(
    command: Sequence[str], environment: Environment, window: Size | None = None
) -> Iterator[tuple[subprocess.Popen[bytes], float]]:
    """A program and when it began, in a new home that keeps the player's own files out of it."""
    with tempfile.TemporaryDirectory() as home:
        if window:
            Path(home, "settings.json").write_text(json.dumps({"window": window}))
        fresh = environment | {"HOME": home, "RETRO_HOME": home}
        start = time.perf_counter()
        with subprocess.Popen(command, env=fresh, stdout=DEVNULL, stderr=DEVNULL) as process:
            try:
                yield process, start
            finally:
                process.kill()


def _check_alive(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is not None:
        raise subprocess.CalledProcessError(process.returncode, process.args)


@contextmanager
def _desktop(folder: str) -> Iterator[Environment]:
    """An X server on a free display, with its screen in a file in `folder`."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{SCREEN[0]}x{SCREEN[1]}x24"]
    command += ["-fbdir", folder, "-nocursor", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=DEVNULL) as server:
        try:
            assert server.stdout
            if not (number := server.stdout.readline().decode().strip()):
                raise UnavailableError("Xvfb did not start")
            yield dict(
                os.environ, DISPLAY=f":{number}", SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy"
            )
        finally:
            server.terminate()


def _need(program: str) -> None:
    if not shutil.which(program):
        raise UnavailableError(f"{program} is not installed")
