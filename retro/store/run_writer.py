"""Writes what a game leaves behind: its replay, its summary and its line in the win record."""

from collections.abc import Callable
from pathlib import Path

from retro.errors import RetroError
from retro.files.reading import read_if_present
from retro.files.sealed import NewerError
from retro.store.folder import GameFolder
from retro.store.formats.replay import Replay
from retro.store.formats.win_record import WinRecord
from retro.store.instance import Instance
from retro.store.journal_writer import JournalWriter
from retro.store.past_runs import read_win_record
from retro.store.programs import TITLES
from retro.store.reports import Outcome, Round


def count_round(
    writer: JournalWriter, folder: GameFolder, result: Round, notify: Callable[[str], None]
) -> None:
    """Add a round to the win record, once however often its last key is run."""
    path = folder.win_record
    try:
        record = read_win_record(path)
    except NewerError as error:
        notify(str(error))
        return
    except RetroError as error:
        try:
            kept = folder.put_away(path)
        except OSError:
            notify(str(error))
            return
        notify(f"{error}; it is kept as {kept}")
        record = WinRecord()
    mark = f"{writer.title.label} key {writer.launch.played}"
    if record.last != mark:
        record.last = mark
        if result.won:
            record.wins[result.kind][result.guesses] += 1
        else:
            record.losses[result.kind] += 1
        writer.write(path, record.to_bytes())


def leave_replay(writer: JournalWriter) -> bool:
    """Write the game so far under `runs/`."""
    if not writer.folder:
        return False
    path = writer.folder.run_file(writer.title.label, ".replay")
    try:
        replay = writer.replay()
        _make_way(writer.folder, path, replay)
    except (RetroError, OSError):  # the journal has been taken from under us, or the folder has
        return False
    return writer.write(path, replay.to_bytes())


def _make_way(folder: GameFolder, path: Path, replay: Replay) -> None:
    """Keep the file at `path`, unless it is an earlier part of `replay`.

    It may hold keys that a damaged journal has lost, or the end of a game since imported again.
    """
    try:
        if (data := read_if_present(path)) is None or replay.continues(Replay.from_bytes(data)):
            return
    except RetroError:
        folder.put_away(path)
        return
    moved = path.rename(folder.run_file(folder.free_label(path.stem), ".replay"))
    if (summary := path.with_suffix(".txt")).exists():
        summary.rename(moved.with_suffix(".txt"))


def leave_run(
    writer: JournalWriter, outcome: Outcome, instance: Instance, notify: Callable[[str], None]
) -> bool:
    """Write the replay of a finished game and, for MAG, its summary."""
    if not (writer.folder and leave_replay(writer)):
        return False
    if outcome.pack is not None:
        path = writer.folder.run_file(writer.title.label, ".txt")
        if not writer.write(path, _summary_text(writer, outcome, instance).encode()):
            return False
        notify(f"This run's summary is {path}, beside its replay.")
    return True


def _summary_text(writer: JournalWriter, outcome: Outcome, instance: Instance) -> str:
    lines = [
        f"{TITLES[writer.game]}, {writer.launch.setup.today}",
        "",
        f"Seed: {writer.title.seed}",
        f"Keys: {writer.launch.played:,}",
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
