"""Play seeded random keys in each game, and report every exception, hang or lost state.

    python tools/soak.py                      # a million keys in each game
    python tools/soak.py mag --keys 20000 --seed 5

The keys are played in episodes, each in a home of its own. MAG's episodes go through every
starting depth, in and out of wizard mode and in each screen mode. Now and then the game is
closed and resumed, and at the end the episode's replays are verified from their first key.
"""

import _thread
import argparse
import random
import re
import shutil
import signal
import string
import sys
import tempfile
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import retro
from retro.core.keys import NAMED_KEYS
from retro.replay.player import ReplayPlayer, load_replay

EPISODE_KEYS = 2500
RESUME_CHANCE = 1 / 1500
HANG_SECONDS = 20
DEPTHS = 27
SCREEN_MODES = ("color", "color", "color", "mono color", "monochrome")

ANY_KEY = [
    *string.ascii_letters,
    *string.digits,
    *string.punctuation,
    *sorted(NAMED_KEYS),
    *(f"{modifier}+{key}" for modifier in ("ctrl", "alt") for key in string.ascii_lowercase),
    *(f"{modifier}+{key}" for modifier in ("shift", "ctrl") for key in sorted(NAMED_KEYS)),
    *"éß£÷€",
]
DIRECTIONS = "hjklyubn"
ITEM_COMMANDS = [*"cdeqrptwzISWXqrzt", "ctrl+k", "ctrl+u"]
# By an item's symbol: the kinds to choose among, the numbers asked for, and commands that fit.
MAKINGS = {
    "!": (26, 1, ["q", "q", "t"]),
    "?": (26, 1, ["r"]),
    "/": (26, 2, ["z"]),
    "=": (26, 2, ["p"]),
    '"': (16, 1, ["ctrl+u", "ctrl+u", "I"]),
    ")": (16, 3, ["w", "t", "X"]),
    "%": (6, 1, ["e", "t"]),
    ",": (4, 1, ["ctrl+k"]),
    "[": (4, 2, ["S"]),
    "]": (8, 2, ["W"]),
    "*": (12, 1, ["t", "ctrl+u"]),
    "$": (4, 1, ["t"]),
}
PASSWORD = ["ctrl+w", *"frakola", "return"]


def mindmaster_phrase(rng: random.Random) -> list[str]:
    def number() -> list[str]:
        return [*str(rng.randint(0, 21) if rng.random() < 0.2 else rng.randint(2, 8)), "return"]

    phrases = [
        (60, [rng.choice(["up", "down"])] * rng.randint(0, 4) + ["space"]),
        (5, ["left"]),
        (4, [rng.choice("12ne")]),
        (3, ["c", *number(), *number(), *number()]),
        (2, [*rng.choices('0123456789+-.e, :"', k=rng.randint(1, 8)), "return"]),
        (10, [rng.choice(ANY_KEY)]),
    ]
    return _weighted(rng, phrases)


def mag_phrase(rng: random.Random, wizard: bool) -> list[str]:
    direction = rng.choice(DIRECTIONS)
    slot = rng.choice(string.ascii_lowercase[: rng.choice([6, 12, 26])])
    phrases = [
        (250, [direction] * rng.randint(1, 6)),
        (80, [direction.upper()]),
        (200, ["space"]),
        (40, ["escape"]),
        (120, [rng.choice(ITEM_COMMANDS), slot, rng.choice([direction, "r", "l", "y"]), "space"]),
        (5, ["c", slot, *rng.choices("%sdn{}\\a", k=5), "return"]),
        (20, [rng.choice("<>gs.xv")]),
        (5, [*str(rng.randint(1, 60)), rng.choice("s." + DIRECTIONS)]),
        (120, [rng.choice(ANY_KEY)]),
        (1, ["escape", "R", "y"]),
    ]
    if wizard:
        phrases += [
            (30, ["escape", "M", rng.choice(string.ascii_letters + "&@:;'")]),
            (50, ["escape", rng.choice([*"@@@#^m>><|", "ctrl+t", "ctrl+x"])]),
        ]
    return _weighted(rng, phrases)


def make_and_use(rng: random.Random, screen: Callable[[], str]) -> Iterator[str]:
    """Random letters seldom fit the command, so the wizard reads a new item's from the screen."""
    symbol = rng.choice([*MAKINGS, *'!!??//="'])
    kinds, numbers, commands = MAKINGS[symbol]
    yield from ("escape", "O", symbol, rng.choice(string.ascii_lowercase[:kinds]))
    for _ in range(numbers):
        yield from (*rng.choice(["", "", "1", "3", "-3", "40"]), "return")
    if made := re.match(r"([a-z])[)\]] ", screen()):
        target = rng.choice(DIRECTIONS + "rlabcdefgh")
        yield from ("escape", rng.choice(commands), made[1], target, "space", target, "escape")
    else:  # the pack may be full
        yield from ("escape", "t", rng.choice(string.ascii_lowercase[:20]), "h", "escape")


def _weighted(rng: random.Random, phrases: list[tuple[int, list[str]]]) -> list[str]:
    return rng.choices([keys for _, keys in phrases], [weight for weight, _ in phrases])[0]


def random_keys(
    game: str, rng: random.Random, wizard: bool, screen: Callable[[], str]
) -> Iterator[str]:
    """Endless keys for one launch: mostly phrases that get somewhere, and some noise."""
    while game == "mindmaster":
        yield from mindmaster_phrase(rng)
    yield from ("return", "escape", "escape")
    if wizard:
        yield from (*PASSWORD, "escape", "m", "escape")
    while True:
        if wizard and rng.random() < 0.2:
            yield from make_and_use(rng, screen)
        yield from mag_phrase(rng, wizard)


class HangError(Exception):
    """One key took longer than `HANG_SECONDS`."""


class Watchdog:
    """Raises `HangError` in the main thread when `beat` has not been called for too long."""

    def __init__(self) -> None:
        self._last = time.monotonic()
        self._stop = threading.Event()

    def __enter__(self) -> "Watchdog":
        self._handler = signal.signal(signal.SIGABRT, self._bark)
        threading.Thread(target=self._watch, daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stop.set()
        signal.signal(signal.SIGABRT, self._handler)

    def beat(self, *_: object) -> None:
        self._last = time.monotonic()

    def _watch(self) -> None:
        while not self._stop.wait(1):
            if time.monotonic() - self._last > HANG_SECONDS:
                self.beat()
                _thread.interrupt_main(signal.SIGABRT)

    def _bark(self, *_: object) -> None:
        raise HangError(f"no answer in {HANG_SECONDS} s")


@dataclass
class Episode:
    """What one episode's number decides, and what came of it."""

    game: str
    number: int
    size: int
    keys: int = 0
    launches: int = 0
    resumes: int = 0
    faults: list[str] = field(default_factory=list)

    def play(self, home: Path, watchdog: Watchdog) -> None:
        rng = random.Random(f"{self.game} {self.number}")
        level, wizard = 1 + self.number // 2 % DEPTHS, self.number % 2 == 1
        if self.game == "mag":
            (home / "mag").mkdir()
            (home / "mag" / "options.mag").write_text(f"Screen mode={rng.choice(SCREEN_MODES)}\n")
        while self.keys < self.size:
            self.launches += 1
            start = partial(
                retro.start, self.game, seed=rng.getrandbits(32), level=level, home=home
            )
            self._launch(start, rng, wizard, watchdog)

    def _launch(
        self,
        start: Callable[[], retro.Session],
        rng: random.Random,
        wizard: bool,
        watchdog: Watchdog,
    ) -> None:
        session = start()
        try:
            keys = random_keys(self.game, rng, wizard, lambda: session.text())
            while session.running and self.keys < self.size:
                watchdog.beat()
                self.keys += 1
                session.press(next(keys))
                if session.running and rng.random() < RESUME_CHANCE:
                    before = _state(session)
                    session.close()
                    session = start()
                    self.resumes += 1
                    if _state(session) != before:
                        self.faults.append(f"resumed differently after key {self.keys}")
        finally:
            session.close()

    def verify(self, home: Path, watchdog: Watchdog) -> None:
        for path in sorted(home.glob("*/runs/*.replay")):
            with ReplayPlayer(load_replay(path)) as player:
                player.seek(player.length, watchdog.beat)
                if player.problem:
                    self.faults.append(f"{path.name}: {player.problem}")


def _state(session: retro.Session) -> tuple[object, ...]:
    # Mindmaster's colours and cursor move with time, so only its characters are compared.
    if session.name == "mindmaster":
        return session.rng_state, (session.codes & 0x7F).tobytes()
    cells = session.codes.tobytes(), session.colors.tobytes()
    return session.rng_state, cells, session.cursor, session.beeps


def run_episode(episode: Episode, out: Path) -> Episode:
    """The home of an episode that goes wrong is kept in `out`, with its crash replay."""
    with tempfile.TemporaryDirectory() as folder, Watchdog() as watchdog:
        home = Path(folder)
        try:
            episode.play(home, watchdog)
            episode.verify(home, watchdog)
        except Exception as error:
            episode.faults.append(
                "".join(traceback.format_exception(error.__cause__ or error, limit=-4))
            )
        if episode.faults:
            shutil.copytree(home, out / f"{episode.game}-{episode.number}", dirs_exist_ok=True)
    return episode


def soak(game: str, keys: int, first: int, size: int, jobs: int, out: Path) -> bool:
    sizes = [min(size, keys - done) for done in range(0, keys, size)]
    planned = [Episode(game, number, each) for number, each in enumerate(sizes, first)]
    began, done = time.monotonic(), []
    with ProcessPoolExecutor(jobs) as pool:
        for episode in pool.map(partial(run_episode, out=out), planned):
            done.append(episode)
            for fault in episode.faults:
                print(f"FAULT in {out / f'{game}-{episode.number}'}\n{fault}", flush=True)
    faults = sum(len(episode.faults) for episode in done)
    print(
        f"{game}: {sum(e.keys for e in done):,} keys, {sum(e.launches for e in done):,} launches,"
        f" {sum(e.resumes for e in done):,} resumes, {faults} faults,"
        f" {time.monotonic() - began:.0f} s"
    )
    return not faults


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game", nargs="?", choices=retro.GAMES, help="(default: both)")
    parser.add_argument("--keys", type=int, default=1_000_000, help="in each game")
    parser.add_argument("--seed", type=int, default=0, help="the number of the first episode")
    parser.add_argument("--episode", type=int, default=EPISODE_KEYS, help="keys in an episode")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    kept = Path(tempfile.gettempdir(), "retro-soak")
    parser.add_argument("--out", type=Path, default=kept, help="for the homes of failed episodes")
    args = parser.parse_args()
    games = [args.game] if args.game else retro.GAMES
    passed = [soak(game, args.keys, args.seed, args.episode, args.jobs, args.out) for game in games]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
