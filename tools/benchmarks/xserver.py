"""An X server of the benchmark's own, and the programs that run on it."""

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
from subprocess import DEVNULL

import numpy as np
from numpy.typing import NDArray

from benchmarks.report import UnavailableError

SCREEN = (1920, 1080)
SETTLE_SECONDS = 4
RETRO = [sys.executable, "-m", "retro"]

Environment = dict[str, str]
Pixels = NDArray[np.uint32]
Size = tuple[int, int]


@contextmanager
def desktop() -> Iterator[tuple[Environment, Pixels]]:
    """The environment that leads to a new X server, and a live view of that server's screen."""
    need("Xvfb")
    with tempfile.TemporaryDirectory() as folder, _server(folder) as environment:
        # Compiled modules are kept between starts, as they are once a package is installed.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        environment["PYTHONPYCACHEPREFIX"] = folder
        subprocess.run(
            [*RETRO, "shot", "mag", f"{folder}/mag.png"], env=environment, stdout=DEVNULL
        )
        width, height = SCREEN
        file = np.memmap(Path(folder, "Xvfb_screen0"), np.uint8, "r")
        screen = np.asarray(file[-width * height * 4 :])  # after its header
        yield environment, screen.view(np.uint32).reshape(height, width)


@contextmanager
def settled(
    command: Sequence[str], environment: Environment, window: Size | None = None
) -> Iterator[int]:
    """The id of a program that has had time to start, and is still running afterwards."""
    with running(command, environment, window) as (process, _):
        time.sleep(SETTLE_SECONDS)
        check_alive(process)
        yield process.pid
        check_alive(process)


@contextmanager
def running(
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


def check_alive(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is not None:
        raise subprocess.CalledProcessError(process.returncode, process.args)


@contextmanager
def _server(folder: str) -> Iterator[Environment]:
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


def need(program: str) -> None:
    if not shutil.which(program):
        raise UnavailableError(f"{program} is not installed")
