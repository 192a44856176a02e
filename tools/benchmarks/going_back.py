"""Going back to a level in a long game, in a process that has only just resumed it."""

import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

import retro
from benchmarks.report import Row

KEYS, LEVELS = 100_000, 25
LIMIT_MS = 200
RUNS = 3
# A wizard cannot die. These take a turn now and then, and fill the history of messages.
WIZARD = ("A", "return", "ctrl+w", *"frakola", "return", "space", "m", "escape")
FILLER = ("s", "escape", "T", "escape", "A", "escape", "h", "escape", "V", "escape", "l", "escape")
GO_BACK = """
import sys, time, retro
with retro.start("mag", home=sys.argv[1], assist=True) as game:
    start = time.perf_counter()
    game.rewind(next(at.key for at in game.milestones() if at.depth == int(sys.argv[2])))
    print(time.perf_counter() - start)
"""


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder, "home")
        _play(home)
        times = [
            1000 * statistics.median(_go_back(home, depth) for _ in range(RUNS))
            for depth in range(1, LEVELS + 1)
        ]
        for which, milliseconds in ("median", statistics.median(times)), ("slowest", max(times)):
            work = f"Going back to a level of {LEVELS}, {KEYS:,} keys, after a restart: {which}"
            target, met = f"under {LIMIT_MS} ms", milliseconds < LIMIT_MS
            yield Row(work, f"{milliseconds:.0f} ms", target=target, met=met)
        files = [home / "mag" / "current" / name for name in ("checkpoints", "journal")]
        stored, journal = (path.stat().st_size / 1e6 for path in files)
        figures = f"{stored:.2f} MB", f"{journal:.2f} MB", f"{stored / journal:.2f}"
        yield Row("Its checkpoints, beside its journal", *figures)


def _play(home: Path) -> None:
    with retro.start("mag", seed="s7", home=home, assist=True) as game:
        for key in WIZARD:
            game.press(key)
        for depth in range(1, LEVELS + 1):
            for key in islice(cycle(FILLER), KEYS // LEVELS + 37 * depth):
                game.press(key)
            while depth < LEVELS and not any(at.depth == depth + 1 for at in game.milestones()):
                for key in ("escape", ">", "escape"):
                    game.press(key)


def _go_back(home: Path, depth: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copytree(home, Path(folder, "home"))
        return float(subprocess.check_output([sys.executable, "-c", GO_BACK, copy, str(depth)]))
