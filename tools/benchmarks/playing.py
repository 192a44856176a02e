"""MAG without a window: keys a second, and memory over a long sitting."""

import io
import itertools
import json
import lzma
import os
import tempfile
import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, redirect_stderr
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

import retro
from benchmarks.report import Row, UnavailableError, megabytes
from retro.video.monitor import Monitor
from retro.video.picture_options import PictureOptions

RECORDINGS = Path(__file__).resolve().parents[3] / "shared" / "reference" / "mag"
KEYS_A_SECOND = 6000
SLOW_KEY_MS = 4

LONG_SITTING = 100_000
WARM_UP = 10_000
FLAT_MB = 5
KEYS_TO_A_FRAME = 50
# The pack and the help page take no turn, so the one game outlives the sitting.
HARMLESS_KEYS = ("i", "space", "escape", "f1", "escape")


@dataclass
class Launch:
    seed: int
    level: int
    keys: list[str] = field(default_factory=list)


@dataclass
class Recording:
    options: str | None
    launches: list[Launch] = field(default_factory=list)


def measure() -> Iterator[Row]:
    yield _growth("in one game", _one_game())
    recordings = [_read(path) for path in sorted(RECORDINGS.glob("*.jsonl.xz"))]
    if not recordings:
        raise UnavailableError("the recordings are not in ../shared/reference/mag")

    seconds = np.fromiter((_timed(*press) for press in _presses(recordings)), float)
    rate, slow = len(seconds) / seconds.sum(), float(np.percentile(seconds, 99)) * 1000
    work = f"MAG over the recordings, {len(seconds):,} keys"
    target = f"{KEYS_A_SECOND:,}"
    yield Row(work, f"{rate:,.0f} keys a second", target=target, met=bool(rate >= KEYS_A_SECOND))
    work, target = "99 % of those keys within", f"{SLOW_KEY_MS} ms"
    yield Row(work, f"{slow:.2f} ms", target=target, met=slow <= SLOW_KEY_MS)
    with closing(_presses(itertools.cycle(recordings))) as presses:
        yield _growth("of the recordings", presses)


def _timed(game: retro.Session, key: str) -> float:
    start = time.perf_counter()
    game.press(key)
    return time.perf_counter() - start


def _growth(how: str, presses: Iterator[tuple[retro.Session, str]]) -> Row:
    """How much more memory is held after a long sitting than after its first tenth."""
    monitor, look, marks = Monitor(), PictureOptions(crt=True), []
    for count, (game, key) in enumerate(itertools.islice(presses, LONG_SITTING), 1):
        game.press(key)
        if count % KEYS_TO_A_FRAME == 0:
            monitor.draw(game.screen(), (1920, 1080), look)
        if count in (WARM_UP, LONG_SITTING):
            marks.append(megabytes(os.getpid(), "VmRSS"))
    grown = marks[1] - marks[0]
    work = f"Memory gained over {LONG_SITTING:,} keys {how}"
    return Row(work, f"{grown:.1f} MB", target=f"flat: under {FLAT_MB} MB", met=grown < FLAT_MB)


def _one_game() -> Iterator[tuple[retro.Session, str]]:
    with (
        tempfile.TemporaryDirectory() as home,
        retro.start("mag", seed=1, home=Path(home)) as game,
    ):
        for key in itertools.chain(["1", "return"], itertools.cycle(HARMLESS_KEYS)):
            assert game.running
            yield game, key


def _presses(recordings: Iterable[Recording]) -> Generator[tuple[retro.Session, str], None, None]:
    """Each key with its game, which has a home and so keeps its journal as a player's does."""
    for recording in recordings:
        # One recording's options have a bad line, which the game reports.
        with tempfile.TemporaryDirectory() as folder, redirect_stderr(io.StringIO()):
            home = Path(folder)
            if recording.options:
                (home / "mag").mkdir()
                (home / "mag" / "options.mag").write_text(recording.options)
            for launch in recording.launches:
                with retro.start("mag", seed=launch.seed, level=launch.level, home=home) as game:
                    for key in launch.keys:
                        yield game, key


def _read(path: Path) -> Recording:
    with lzma.open(path, "rt") as file:
        recording = Recording(json.loads(next(file))["options"])
        for step in map(json.loads, file):
            if "launch" in step:
                recording.launches.append(Launch(**step["launch"]))
            elif step["key"]:
                recording.launches[-1].keys.append(step["key"])
    return recording
