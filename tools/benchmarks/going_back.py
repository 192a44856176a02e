"""Going back, closing and cloning in a long game with many retries, each in a fresh process."""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from typing import cast

import retro
from benchmarks.report import Row, UnavailableError, against
from retro.games.mag import Mag

KEYS, LEVELS, RETRIES = 300_000, 25, 500
RETRY_KEYS = 36
GOING_BACK_MS, CLOSING_MS, STARTS_TO_A_CLONE = 200, 500, 5
# A wizard cannot die. His commands fill the history of messages.
WIZARD = ("A", "return", "ctrl+w", *"frakola", "return", "space", "m", "escape")
# They take no turn, or wandering monsters would gather into a mob that never lets him go.
FILLER = ("T", "escape", "A", "escape", "V", "escape")
MOST_KEYS_TO_A_PROMPT = 1000
SITTING = """
import json, statistics, sys, time, retro

def timed(act):
    start = time.perf_counter()
    act()
    return 1000 * (time.perf_counter() - start)

def arrival(depth):
    return next(at.key for at in game.milestones() if at.depth == depth)

game = retro.start("mag", home=sys.argv[1], assist=True)
times = {
    "clone": statistics.median(timed(game.clone) for _ in range(9)),
    "start": statistics.median(timed(lambda: retro.start("mag", seed="s7")) for _ in range(9)),
    "level": timed(lambda: game.rewind(arrival(int(sys.argv[2])))),
    "undo": timed(game.undo_rewind),
    "command": timed(lambda: game.rewind(game.last_command())),
}
game.press("s")
times["close"] = timed(game.close)
print(json.dumps(times))
"""


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder, "home")
        play(home)
        yield from rows(home)


def play(home: Path) -> None:
    with retro.start("mag", seed="s7", home=home, assist=True) as game:
        for key in WIZARD:
            game.press(key)
        for depth in range(1, LEVELS + 1):
            for _ in range(RETRIES // LEVELS):
                _fill(game, KEYS // RETRIES + RETRY_KEYS)
                game.rewind(max(each.keys for each in game.attempts() if each.current) - RETRY_KEYS)
            _reach_prompt(game, min(depth + 1, LEVELS))
        _fill(game, RETRY_KEYS)
        _reach_prompt(game, LEVELS)


def rows(home: Path) -> Iterator[Row]:
    sittings = [_sitting(home, depth) for depth in range(1, LEVELS + 1)]
    times = {name: [each[name] for each in sittings] for name in sittings[0]}
    game = f"{RETRIES} retries in {KEYS:,} keys"
    for work, milliseconds, limit in [
        (
            f"Going back to a level, {game}: median",
            statistics.median(times["level"]),
            GOING_BACK_MS,
        ),
        (f"The same: slowest of {LEVELS} levels", max(times["level"]), GOING_BACK_MS),
        ("Taking back a command there", statistics.median(times["command"]), GOING_BACK_MS),
        ("Undoing a going back there", statistics.median(times["undo"]), GOING_BACK_MS),
        ("Closing that game", statistics.median(times["close"]), CLOSING_MS),
    ]:
        target, met = f"under {limit} ms", milliseconds < limit
        yield Row(work, f"{milliseconds:.0f} ms", target=target, met=met)
    clone, start = (statistics.median(times[name]) for name in ("clone", "start"))
    yield against(
        "Cloning that game, beside starting a new one", clone, start, "ms", STARTS_TO_A_CLONE
    )
    files = [home / "mag" / "current" / name for name in ("states", "journal")]
    states, journal = (path.stat().st_size / 1e6 for path in files)
    yield against("Its saved states, beside its journal", states, journal, "MB")


def _fill(game: retro.Session, keys: int) -> None:
    for key in islice(cycle(FILLER), keys):
        game.press(key)


def _reach_prompt(game: retro.Session, depth: int) -> None:
    """On that level, which is this one or the next."""
    program = cast(Mag, game.program)
    for _ in range(MOST_KEYS_TO_A_PROMPT):
        if program.at_prompt and program.game.depth == depth:
            return
        game.press(">" if program.at_prompt else "escape")
    raise UnavailableError(f"the game did not reach a prompt on level {depth}")


def _sitting(home: Path, depth: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copytree(home, Path(folder, "home"))
        output = subprocess.check_output([sys.executable, "-c", SITTING, copy, str(depth)])
    times: dict[str, float] = json.loads(output)
    return times
