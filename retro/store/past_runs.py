"""Games that are over: the list of past runs, and Mindmaster's win record."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from retro.errors import RetroError
from retro.files.reading import entries, read_given_file, read_if_present
from retro.store.folder import GameFolder
from retro.store.formats.replay import Replay
from retro.store.formats.win_record import KINDS, WinRecord
from retro.store.programs import GAMES


class Run(NamedTuple):
    """A game that is over."""

    game: str
    seed: int
    keys: int
    ended: datetime
    fate: str
    replay: Path
    summary: Path | None
    name: str = ""  # the hero's, or the kind of round
    score: int | None = None
    first_key: int = 0  # keys in the replay before this run, when it is one round of several


class Tally(NamedTuple):
    """The record for one kind of Mindmaster game. `best` and `average` count guesses to a win."""

    kind: str
    played: int
    won: int
    best: int | None
    average: float | None


def past_runs(home: Path) -> list[Run]:
    """The finished games of both programs, newest first. Unreadable replays are left out."""
    found = []
    for game in GAMES:
        for path in entries(GameFolder(home, game).runs):
            with suppress(RetroError, OSError):
                if path.suffix == ".replay" and (run := _run(game, path)):
                    found.append(run)
    return sorted(found, key=lambda run: run.ended, reverse=True)


def win_record(home: Path) -> list[Tally]:
    """Mindmaster's record for normal, expert and custom games; all noughts if it is unreadable."""
    record = WinRecord()
    with suppress(RetroError):
        record = read_win_record(GameFolder(home, "mindmaster").win_record)
    tallies = []
    for kind in KINDS:
        wins = record.wins[kind]
        won = wins.total()
        average = sum(guesses * times for guesses, times in wins.items()) / won if won else None
        tallies.append(
            Tally(kind, won + record.losses[kind], won, min(wins, default=None), average)
        )
    return tallies


def read_win_record(path: Path) -> WinRecord:
    data = read_if_present(path, 1 << 20)
    return WinRecord() if data is None else WinRecord.from_bytes(data, str(path))


def _run(game: str, path: Path) -> Run | None:
    replay = Replay.from_bytes(read_given_file(path), str(path))
    ending = replay.launches[-1].ending
    if not ending or ending.saved:
        return None
    text = path.with_suffix(".txt")
    ended = datetime.fromtimestamp(path.stat().st_mtime)
    summary_path = text if text.exists() else None
    return Run(game, replay.seed, replay.length, ended, ending.fate, path, summary_path)
