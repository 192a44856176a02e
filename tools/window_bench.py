#!/usr/bin/env python3
"""Measure the window beside its baselines: time to the first frame, idle CPU and memory.

For Linux, with Xvfb and DOSBox installed. It starts a display of its own.
"""

import argparse
import contextlib
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

SCENES = ("launcher", "mindmaster", "mag")
# Each of these prints a line when it has got that far, so neither pays for Python's own exit.
BASELINE = "import numpy, pygame; print('!', flush=True)"
FIRST_FRAME = """
import os, sys, time, retro.cli
def first_rest(seconds):  # the main loop rests only once a frame is on the screen
    print('!', flush=True)
    os._exit(0)
time.sleep = first_rest
retro.cli.main(sys.argv[1:])
"""


@contextlib.contextmanager
def running(*command: str) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


def seconds_to_mark(*arguments: str) -> float:
    began = time.perf_counter()
    with running(sys.executable, "-c", *arguments) as process:
        assert process.stdout
        if b"!\n" not in process.stdout:
            sys.exit(f"{arguments[1:]} did not start")
        return time.perf_counter() - began


def start_up(scenes: list[str], rounds: int) -> None:
    commands = {"import numpy, pygame": [BASELINE]} | {name: [FIRST_FRAME, name] for name in scenes}
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(rounds + 1):
        for name, command in commands.items():
            times[name].append(seconds_to_mark(*command))
    medians = {name: statistics.median(each[1:]) for name, each in times.items()}
    print(f"Start to first frame, median of {rounds}")
    for name, median in medians.items():
        print(f"  {name:<22}{median * 1000:6.0f} ms {median / medians[next(iter(medians))]:6.2f} x")


def cpu_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def load(command: list[str], server: int, seconds: float) -> tuple[float, float, float]:
    """The share of a core that the command takes, the X server's, and the peak memory in MB."""
    with running(*command) as process:
        time.sleep(4)
        if process.poll() is not None:
            sys.exit(f"{command} did not start")
        before = cpu_seconds(process.pid), cpu_seconds(server)
        time.sleep(seconds)
        status = Path(f"/proc/{process.pid}/status").read_text()
        return (
            (cpu_seconds(process.pid) - before[0]) / seconds,
            (cpu_seconds(server) - before[1]) / seconds,
            int(status.partition("VmHWM:")[2].split()[0]) / 1024,
        )


def idle(scenes: list[str], server: int, seconds: float, home: Path) -> None:
    (home / "settings.json").write_text('{"crt": true, "window": [1440, 1080]}')
    commands = {"dosbox": ["dosbox"]}
    commands |= {name: [sys.executable, "-m", "retro", name] for name in scenes}
    loads = {name: load(command, server, seconds) for name, command in commands.items()}
    print(f"Idle for {seconds:g} s, CRT on, 1440 x 1080")
    for name, (own, display, memory) in loads.items():
        print(
            f"  {name:<12}{own:7.2%} of a core {own / loads['dosbox'][0]:5.2f} x"
            f"   X server {display:6.2%}   {memory:4.0f} MB"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scene", action="append", choices=SCENES, help="default: all")
    parser.add_argument("--rounds", type=int, default=15, help="0 skips the start-up part")
    parser.add_argument("--seconds", type=float, default=10, help="0 skips the idle part")
    args = parser.parse_args()
    if missing := [name for name in ("Xvfb", "dosbox") if not shutil.which(name)]:
        sys.exit(f"This needs {' and '.join(missing)}.")
    xvfb = "Xvfb -displayfd 1 -screen 0 1920x1080x24 -nolisten tcp -noreset"
    with tempfile.TemporaryDirectory() as home, running(*xvfb.split()) as server:
        assert server.stdout
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program is compiled
        os.environ.update(
            DISPLAY=f":{int(server.stdout.readline())}",
            SDL_VIDEODRIVER="x11",
            SDL_AUDIODRIVER="dummy",
            HOME=home,
            RETRO_HOME=home,
        )
        if args.rounds:
            start_up(args.scene or list(SCENES), args.rounds)
        if args.seconds:
            idle(args.scene or list(SCENES), server.pid, args.seconds, Path(home))


if __name__ == "__main__":
    main()
