"""Writes what the launcher lists: a game's progress, replay, summary, runs and win record."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import starmap
from pathlib import Path

from retro.descriptions.setup import Seed
from retro.engine.instance import Instance
from retro.engine.recording import Launch
from retro.engine.reports import Outcome, Round, Summary
from retro.errors import RetroError
from retro.files.reading import read_if_present
from retro.files.sealed import NewerError
from retro.files.writing import WriteFaults, move, overwrite, write_atomically
from retro.store.folder import GameFolder
from retro.store.formats.json_file import Entry, RunList, WinRecord
from retro.store.formats.replay import Replay
from retro.store.journal_writer import JournalWriter
from retro.store.past_runs import read_run_list, read_win_record
from retro.store.saves import read_progress

WITH_HINTS = ", with hints"
SUMMARY_NOTICE = "This run's summary is"


class RunWriter:
    """What cannot be written waits, and `catch_up` tries it again."""

    def __init__(
        self, writer: JournalWriter, folder: GameFolder, notify: Callable[[str], None]
    ) -> None:
        self._writer = writer
        self._folder = folder
        self._notify = notify
        self._label = writer.title.label
        self._progress = read_progress(folder.current, self._label)
        self._progress_is_written = True
        self._waiting: dict[Callable[[], None], Path] = {}  # each with the file that it writes
        self._faults = WriteFaults(notify)

    @property
    def behind(self) -> bool:
        """Whether anything waits to be written."""
        return bool(self._waiting) or not self._progress_is_written

    @property
    def has_waiting(self) -> bool:
        """The same, but for the progress, which may be lost."""
        return bool(self._waiting)

    def note_step(self, instance: Instance) -> None:
        """Take in the progress, and any round that has ended."""
        line, marks = instance.description.progress(instance.program), ", ".join(instance.marks)
        if line != self._progress.line or marks != self._progress.marks:
            self._progress = self._progress._replace(line=line, marks=marks)
            self._progress_is_written = False
        if instance.description.has_rounds:
            self._count_rounds(instance)

    def rewrite_progress(self) -> None:
        """In case its file has been deleted."""
        self._progress_is_written = False

    def note_hint(self, instance: Instance) -> None:
        """A hint is no key of the game, so the journal knows nothing of it."""
        if instance.hinted_round not in (None, self._progress.hinted_round):
            self._progress = self._progress._replace(hinted_round=instance.hinted_round)
            self._progress_is_written = False
            if self._writer.flush():
                self.catch_up()

    def _count_rounds(self, instance: Instance) -> None:
        """Enter a round that has just ended in the win record and among the past runs."""
        self.note_hint(instance)
        for result in instance.take_rounds():
            hints = WITH_HINTS if self._progress.hinted_round == len(instance.rounds) - 1 else ""
            guesses = f"{result.guesses} guess{'' if result.guesses == 1 else 'es'}"
            fate = (f"won in {guesses}" if result.won else "lost") + hints
            mark = f"{self._label} key {self._writer.launch.played}"
            count = partial(self._count, result, result.label + hints, mark)
            if not instance.marks:
                self._waiting[count] = self._folder.win_record
            self._add_run(self._entry(instance.marked(fate), result.label.capitalize()))
            if self._writer.flush():
                self.catch_up()

    def leave_replay(self) -> None:
        """Have the game so far written under `runs/`."""
        self._waiting[self._write_replay] = self._run_file(".replay")

    def leave_run(self, outcome: Outcome, instance: Instance) -> None:
        """Have all that a finished game leaves written."""
        if summary := outcome.summary:
            self._add_run(self._entry(outcome.fate, summary.name, summary.score))
            text = summary_text(summary, instance, self._writer.title.seed, self._writer.launch)
            self._waiting[partial(self._write_summary, text)] = self._run_file(".txt")
        else:
            # After going back, the earlier rounds are in the list of the course that was left.
            rounds = instance.rounds[: 1 if instance.marks else None]
            self._add_run(self._entry(outcome.fate), unless_listed=len(rounds))

    def catch_up(self) -> bool:
        """Write what waits, once the journal is flushed. False if some of it must wait on."""
        if not (self._progress_is_written or self._writer.game_is_over):
            with suppress(OSError):  # lists fall back on the count of keys
                overwrite(self._folder.progress, self._progress.to_bytes())
                self._progress_is_written = True
        # The replay goes first, since an earlier one may have to take its files out of the way.
        if self._write_replay in self._waiting and not self._try(self._write_replay):
            return False
        for write in list(self._waiting):
            self._try(write)
        return not self._waiting

    def _try(self, write: Callable[[], None]) -> bool:
        if written := self._faults.attempt(self._waiting[write], write):
            del self._waiting[write]
        return written

    def _run_file(self, suffix: str) -> Path:
        return self._folder.run_file(self._label, suffix)

    def _entry(self, fate: str, name: str = "", score: int | None = None) -> Entry:
        return Entry(self._writer.launch.played, time.time(), fate, name, score, has_marks=True)

    def _add_run(self, entry: Entry, unless_listed: int = 0) -> None:
        self.leave_replay()
        self._waiting[partial(self._write_run, entry, unless_listed)] = self._run_file(".json")

    def _write_run(self, entry: Entry, unless_listed: int) -> None:
        """Add `entry`, unless it stands for that many rounds and each is listed by itself."""
        path = self._run_file(".json")
        try:
            listed = read_run_list(path).entries
        except NewerError:
            return
        except RetroError:
            listed = []
        earlier = [each for each in listed if each.last_key < entry.last_key]
        if not 0 < unless_listed <= len(listed):
            write_atomically(path, RunList(self._writer.title.seed, [*earlier, entry]).to_bytes())

    def _write_summary(self, text: str) -> None:
        path = self._run_file(".txt")
        write_atomically(path, text.encode(errors="replace"))
        self._notify(f"{SUMMARY_NOTICE} {path}, beside its replay.")

    def _count(self, result: Round, row: str, mark: str) -> None:
        """Add a round to the win record, once however often its last key is run."""
        path = self._folder.win_record
        try:
            record = read_win_record(path)
        except NewerError as error:
            self._notify(str(error))
            return
        except RetroError as error:
            self._notify(f"{error}; it is kept as {self._folder.keep_damaged(path)}")
            record = WinRecord()
        if record.last != mark:
            record.last = mark
            if result.won:
                record.wins[row][result.guesses] += 1
            else:
                record.losses[row] += 1
            write_atomically(path, record.to_bytes())

    def _write_replay(self) -> None:
        path = self._run_file(".replay")
        with suppress(RetroError):  # the front of the journal is unreadable: there is no replay
            replay = self._writer.replay()
            self._make_way(path, replay)
            write_atomically(path, replay.to_bytes())

    def _make_way(self, path: Path, replay: Replay) -> None:
        """Keep the file at `path`, unless it is an earlier part of `replay`.

        It may hold keys that a damaged journal has lost, or the end of a game since imported again.
        """
        folder = self._folder
        try:
            if (data := read_if_present(path)) is None or replay.continues(Replay.from_bytes(data)):
                return
        except RetroError:
            folder.keep_damaged(path)
            return
        moved = move(path, folder.run_file(folder.free_label(path.stem), ".replay"))
        for suffix in (".txt", ".json"):
            if path.with_suffix(suffix).exists():
                move(path.with_suffix(suffix), moved.with_suffix(suffix))


def summary_text(summary: Summary, instance: Instance, seed: Seed, launch: Launch) -> str:
    """What a finished run leaves beside its replay, for people to read and share."""
    facts = [
        f"Name: {summary.name}",
        f"Fate: {instance.marked(summary.fate)}",
        f"Score: {summary.score:,}",
        f"Turns: {summary.turns:,}",
        f"Keys: {launch.played:,}",
        f"Seed: {seed}",
    ]
    sections = [
        f"{instance.description.title}, {launch.setup.today}",
        "\n".join(facts),
        _listing("What the unknown items were:", summary.revealed),
        *starmap(_listing, instance.description.summary_lists(instance.program).items()),
        _listing("Last messages:", summary.messages),
        _picture("Before the last command:", instance.text_at_last_prompt()),
        _listing("Pack:", summary.pack or ["nothing"]),
    ]
    return "\n\n".join(filter(None, sections)) + "\n"


def _listing(heading: str, lines: Iterable[str]) -> str:
    listed = "".join(f"\n  {line.rstrip()}" for line in lines)
    return listed and heading + listed


def _picture(heading: str, screen: str) -> str:
    picture = "\n".join(line.rstrip() for line in screen.split("\n")).strip("\n")
    return picture and f"{heading}\n\n{picture}"
