"""What games leave behind: replays, summaries and Mindmaster's win record."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, Protocol

from retro.core.program import Program
from retro.errors import RetroError
from retro.formats.replay import Replay
from retro.formats.sealed import NewerError
from retro.formats.win_record import KINDS, WinRecord
from retro.store.files import entries, read_file, read_given_file
from retro.store.folder import GameFolder
from retro.store.instance import Instance
from retro.store.ledger import Ledger
from retro.store.programs import GAMES, TITLES

WIN_RECORD = "record.json"


class Round(Protocol):
    """One game of Mindmaster."""

    @property
    def kind(self) -> str: ...

    @property
    def won(self) -> bool: ...

    @property
    def guesses(self) -> int: ...


class Outcome(NamedTuple):
    """How a launch ended. Only MAG has a pack, and can be saved."""

    fate: str
    pack: Sequence[str] | None = None
    saved: bool = False


class Run(NamedTuple):
    """A game that is over."""

    game: str
    seed: int
    keys: int
    ended: datetime
    fate: str
    replay: Path
    summary: Path | None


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
        record = _read_win_record(home / "mindmaster" / WIN_RECORD)
    tallies = []
    for kind in KINDS:
        wins = record.wins[kind]
        won = wins.total()
        average = sum(guesses * times for guesses, times in wins.items()) / won if won else None
        tallies.append(
            Tally(kind, won + record.losses[kind], won, min(wins, default=None), average)
        )
    return tallies


def rounds(program: Program) -> Sequence[Round]:
    return getattr(program, "results", ())


def complaints(program: Program) -> Sequence[str]:
    return getattr(program, "complaints", ())


def summary(program: Program) -> Outcome:
    if summarise := getattr(program, "summary", None):
        told = summarise()
        return Outcome(told.fate, told.pack, told.saved)
    played = rounds(program)
    return Outcome(f"won {sum(each.won for each in played)} of {len(played)}")


def count_round(
    ledger: Ledger, folder: GameFolder, result: Round, notify: Callable[[str], None]
) -> None:
    """Add a round to the win record, once however often its last key is run."""
    path = folder.path / WIN_RECORD
    try:
        record = _read_win_record(path)
    except NewerError as error:
        notify(str(error))
        return
    except RetroError as error:
        kept = folder.kept_file(WIN_RECORD)
        try:
            kept.parent.mkdir(exist_ok=True)
            path.rename(kept)
        except OSError:
            notify(str(error))
            return
        notify(f"{error}; it is kept as {kept}")
        record = WinRecord()
    mark = f"{ledger.title.label} key {ledger.launch.played}"
    if record.last != mark:
        record.last = mark
        if result.won:
            record.wins[result.kind][result.guesses] += 1
        else:
            record.losses[result.kind] += 1
        ledger.write(path, record.to_bytes())


def leave_replay(ledger: Ledger) -> bool:
    """Write the game so far under `runs/`."""
    if not ledger.folder:
        return False
    path = ledger.folder.run_file(ledger.title.label, ".replay")
    try:
        return ledger.write(path, ledger.replay().to_bytes())
    except RetroError:  # the journal has been taken from under us
        return False


def leave_run(
    ledger: Ledger, outcome: Outcome, instance: Instance, notify: Callable[[str], None]
) -> bool:
    """Write the replay of a finished game and, for MAG, its summary."""
    if not (ledger.folder and leave_replay(ledger)):
        return False
    if outcome.pack is not None:
        path = ledger.folder.run_file(ledger.title.label, ".txt")
        if not ledger.write(path, _summary_text(ledger, outcome, instance).encode()):
            return False
        notify(f"This run's summary is {path}, beside its replay.")
    return True


def _summary_text(ledger: Ledger, outcome: Outcome, instance: Instance) -> str:
    lines = [
        f"{TITLES[ledger.game]}, {ledger.launch.setup.today}",
        "",
        f"Seed: {ledger.title.seed}",
        f"Keys: {ledger.launch.played:,}",
        f"Fate: {outcome.fate}",
        "",
        *_picture("Before the last command:", instance.text_at_last_prompt()),
        *_picture("Last screen:", instance.text()),
        "Pack:",
        *(f"  {item}" for item in outcome.pack or ["nothing"]),
    ]
    return "\n".join(lines) + "\n"


def _picture(heading: str, screen: str) -> list[str]:
    picture = "\n".join(line.rstrip() for line in screen.split("\n")).strip("\n")
    return [heading, "", picture, ""] if picture else []


def _read_win_record(path: Path) -> WinRecord:
    data = read_file(path, 1 << 20)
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
