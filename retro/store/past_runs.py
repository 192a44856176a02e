"""Games that are over: the list of past runs, and the win record."""

import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from retro.catalog import DESCRIPTIONS
from retro.descriptions.setup import Seed
from retro.engine.reports import with_marks
from retro.errors import RetroError
from retro.files.reading import printable, read_given_file, read_if_present
from retro.store.folder import RETRIED, GameFolder
from retro.store.json_files import LONGEST_TEXT, MAX_BYTES, Entry, RunList, WinRecord
from retro.store.replay import read_outline, read_unmarked


class Run(NamedTuple):
    """A game that is over, or one finished round of a game."""

    game: str
    seed: Seed
    keys: int
    ended: datetime
    fate: str
    replay: Path
    summary: Path | None
    name: str = ""  # the hero's, or the kind of round
    score: int | None = None
    first_key: int = 0  # keys in the replay before this run, when it is one round of several


class Tally(NamedTuple):
    """The record for one kind of round. `best` and `average` count guesses to a win."""

    kind: str
    played: int
    won: int
    best: int | None
    average: float | None


class _Listing(NamedTuple):
    """A replay, and the runs that have ended in it."""

    replay: Path
    summary: Path | None
    runs: RunList


def past_runs(home: Path) -> list[Run]:
    """The finished runs of every game, newest first. Unreadable replays are left out."""
    found: list[Run] = []
    for game in DESCRIPTIONS:
        folder, names = GameFolder(home, game).runs, set()
        with suppress(OSError):
            names = set(os.listdir(folder))  # noqa: PTH208 (thousands of paths take long to make)
        listings: dict[str, list[_Listing]] = defaultdict(list)  # by the game's label
        for name in sorted(names):
            if not (name.startswith(".") or name.endswith((".txt", ".json"))):
                with suppress(RetroError, OSError):
                    listing = _listing(folder, name, names)
                    label = name.replace(f"{RETRIED}.", ".")
                    listings[label] += [listing] if listing.runs.entries else []
        for of_one_game in filter(None, listings.values()):
            with suppress(OSError, ValueError, OverflowError):
                found += _runs(game, max(of_one_game, key=partial(_rank, game)))
    return sorted(found, key=lambda run: (run.ended, run.first_key), reverse=True)


def win_record(home: Path, game: str | None = None) -> list[Tally]:
    """The record of `game`, or of the first that has rounds; all noughts if it is unreadable."""
    game = game or next(name for name, each in DESCRIPTIONS.items() if each.has_rounds)
    record = WinRecord()
    with suppress(RetroError):
        record = read_win_record(GameFolder(home, game).win_record)
    tallies = []
    for kind in record.kinds:
        wins = record.wins[kind]
        won = wins.total()
        average = sum(guesses * times for guesses, times in wins.items()) / won if won else None
        tallies.append(
            Tally(kind, won + record.losses[kind], won, min(wins, default=None), average)
        )
    return tallies


def read_win_record(path: Path) -> WinRecord:
    data = read_if_present(path, MAX_BYTES)
    return WinRecord() if data is None else WinRecord.from_bytes(data, str(path))


def read_run_list(path: Path) -> RunList:
    return RunList.from_bytes(read_if_present(path, MAX_BYTES) or b"", str(path))


def _listing(folder: Path, name: str, names: set[str]) -> _Listing:
    """Any file that has a replay's mark is taken for one, whatever its name."""
    replay, label = folder / name, name.rpartition(".")[0]
    summary = folder / f"{label}.txt" if f"{label}.txt" in names else None
    if f"{label}.json" in names and name.lower().endswith(".replay"):
        with suppress(RetroError):
            return _Listing(replay, summary, read_run_list(folder / f"{label}.json"))
    return _Listing(replay, summary, runs_in_replay(replay))


def _rank(game: str, listing: _Listing) -> tuple[bool, float]:
    """Of a game that has ended more than once, a win is listed, and else the latest ending."""
    last = listing.runs.entries[-1]
    return DESCRIPTIONS[game].is_win(last.fate), last.ended


def _runs(game: str, listing: _Listing) -> Iterator[Run]:
    first = 0
    for entry in listing.runs.entries:
        fate = entry.fate
        if not entry.has_marks and DESCRIPTIONS[game].has_levels:
            fate = with_marks(fate, _marks_from_replay(game, listing.replay))
        yield Run(
            game=game,
            seed=listing.runs.seed,
            keys=entry.last_key - first,
            ended=datetime.fromtimestamp(entry.ended),
            fate=fate,
            replay=listing.replay,
            summary=listing.summary,
            name=entry.name,
            score=entry.score,
            first_key=first,
        )
        first = entry.last_key


def _marks_from_replay(game: str, path: Path) -> str:
    """For a run that ended before results were marked."""
    with suppress(RetroError):
        if found := read_unmarked(read_given_file(path), str(path)):
            return ", ".join(DESCRIPTIONS[game].marks_by_keys(*found))
    return ""


def runs_in_replay(path: Path) -> RunList:
    """For a replay with no list beside it: one from the first release, or from another player."""
    seed, length, fate = read_outline(read_given_file(path), str(path))
    if fate is None:
        return RunList(seed, [])
    return RunList(seed, [Entry(length, path.stat().st_mtime, printable(fate[:LONGEST_TEXT]))])
