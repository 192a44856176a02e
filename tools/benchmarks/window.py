"""The real window, on an X server of its own, beside DOSBox and a bare Python."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from benchmarks.report import Row, UnavailableError, against, megabytes

STARTS = 15
SETTLE_SECONDS = 4
IDLE_SECONDS = 10
MEMORY_LIMIT = 150
SCREEN = (1920, 1080)

RETRO = [sys.executable, "-m", "retro"]
BARE_PYTHON = [sys.executable, "-c", "import numpy, pygame"]
# The command, ending the moment its first picture has been handed to the display.
UNTIL_FIRST_FRAME = """
import os, sys
from retro.cli import main
from retro.desktop.window import Window
show = Window.show
Window.show = lambda *arguments: (show(*arguments), os._exit(0))
main(sys.argv[1:])
sys.exit("no frame was shown")
"""

Environment = dict[str, str]
Size = tuple[int, int]


def measure() -> Iterator[Row]:
    _need("Xvfb")
    with _desktop() as environment:
        yield from _start_up(environment)
        yield from _memory(environment)
        yield from _idle(environment)


def _start_up(environment: Environment) -> Iterator[Row]:
    first_frame = [sys.executable, "-c", UNTIL_FIRST_FRAME]
    commands = {
        "": BARE_PYTHON,
        "launcher": [*first_frame, "--crt"],
        "Mindmaster": [*first_frame, "mindmaster", "--crt"],
        "MAG": [*first_frame, "mag", "--crt"],
    }
    best = dict.fromkeys(commands, float("inf"))
    for _ in range(STARTS):
        for name, command in commands.items():
            with _new_home(environment) as fresh:
                start = time.perf_counter()
                subprocess.run(command, env=fresh, check=True)
                best[name] = min(best[name], (time.perf_counter() - start) * 1000)
    baseline = best.pop("")
    for name, milliseconds in best.items():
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
    with (
        _new_home(environment, window) as fresh,
        subprocess.Popen(command, env=fresh, stdout=subprocess.DEVNULL) as process,
    ):
        try:
            time.sleep(SETTLE_SECONDS)
            if process.poll() is None:
                yield process.pid
            if process.poll() is not None:
                raise subprocess.CalledProcessError(process.returncode, command)
        finally:
            process.kill()


@contextmanager
def _new_home(environment: Environment, window: Size | None = None) -> Iterator[Environment]:
    """Keeps the player's own games and settings, and DOSBox's, out of it."""
    with tempfile.TemporaryDirectory() as home:
        if window:
            Path(home, "settings.json").write_text(json.dumps({"window": window}))
        yield environment | {"HOME": home, "RETRO_HOME": home}


@contextmanager
def _desktop() -> Iterator[Environment]:
    """An X server on a free display, which it names once it is ready."""
    screen = f"{SCREEN[0]}x{SCREEN[1]}x24"
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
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
