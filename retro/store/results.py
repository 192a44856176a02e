"""Writes what a game leaves for the lists: its replay, its summary, its runs and the win record."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from retro.engine.history import History
from retro.engine.instance import Instance
from retro.engine.live_game import Notices
from retro.engine.reports import Round
from retro.engine.summary import summary_text
from retro.errors import RetroError
from retro.files.reading import read_if_present
from retro.files.sealed import NewerError
from retro.files.writing import WriteFaults, move, remove, write_atomically
from retro.store.folder import RETRIED, UNFINISHED, GameFolder
from retro.store.json_files import Entry, RunList, WinRecord
from retro.store.past_runs import read_run_list, read_win_record, runs_in_replay
from retro.store.replay import Replay
from retro.views.notices import NoticeKind

WITH_HINTS = ", with hints"


class Results:
    """What cannot be written waits, and `catch_up` tries it again.

    A game's first results keep their files for good. Those of later attempts share a second name,
    so that they take no more room however many there are.
    """

    def __init__(self, history: History, folder: GameFolder, notices: Notices) -> None:
        self._history = history
        self._folder = folder
        self._notices = notices
        self._label = history.title.label
        self._waiting: dict[Callable[[], None], Path] = {}  # each with where it writes
        self._faults = WriteFaults(notices.warn)
        self._own_replays: set[Path] = set()  # known to hold nothing that the history lacks

    @property
    def are_waiting(self) -> bool:
        return bool(self._waiting)

    def add_rounds(self, instance: Instance) -> None:
        """Enter a round that has just ended in the win record and among the past runs."""
        history = self._history
        for result in instance.take_rounds():
            hints = WITH_HINTS if len(instance.rounds) - 1 in history.hints else ""
            guesses = f"{result.guesses} guess{'' if result.guesses == 1 else 'es'}"
            fate = (f"won in {guesses}" if result.won else "lost") + hints
            if not instance.marks:
                mark = f"{self._label} key {history.played(history.head)}"
                count = partial(self._count, result, result.label + hints, mark)
                self._waiting[count] = self._folder.win_record
            self._add_run(self._entry(instance.marked(fate), result.label.capitalize()))

    def add_ending(self, instance: Instance) -> None:
        """All that an attempt leaves when it is over."""
        history, outcome = self._history, instance.outcome()
        if summary := outcome.summary:
            entry = self._entry(outcome.fate, summary.name, summary.score)
            self._add_run(entry, summary_text(instance, history.title.seed, entry.last_key))
        else:
            self._add_run(self._entry(outcome.fate), unless_listed=bool(instance.rounds))

    def add_replay(self) -> None:
        """Of the attempt so far, which is not over."""
        self._waiting[partial(self._write_unfinished, self._history.head)] = self._folder.runs

    def catch_up(self) -> None:
        """Call it once the journal is written."""
        for write, path in list(self._waiting.items()):
            if self._faults.attempt(path, write):
                del self._waiting[write]

    def _entry(self, fate: str, name: str = "", score: int | None = None) -> Entry:
        step = self._history.head
        played = self._history.played(step)
        return Entry(played, time.time(), fate, name, score, has_marks=True, step=step)

    def _add_run(self, entry: Entry, summary: str = "", unless_listed: bool = False) -> None:
        """With `unless_listed`, the entry stands for rounds that may each have their own."""
        write = partial(self._write_run, entry, self._history.head, summary, unless_listed)
        self._waiting[write] = self._folder.runs

    def _write_run(self, entry: Entry, step: int, summary: str, unless_listed: bool) -> None:
        label = self._label_for(step) or self._label + RETRIED
        is_win = self._folder.description.is_win
        listed = [each.fate for each in self._listed(label) if each.step != step]
        if any(map(is_win, listed)) and not is_win(entry.fate):
            return  # going back from a win does not take it off the list
        self._write_replay(label, step)
        if summary:
            path = self._folder.run_file(label, ".txt")
            write_atomically(path, summary.encode(errors="replace"))
            told = f"This run's summary is {path}, beside its replay."
            self._notices.tell(told, NoticeKind.SUMMARY_FILE)
        earlier = {
            each.last_key: each
            for each in (*self._listed(self._label), *self._listed(self._label + RETRIED))
            if each.last_key < entry.last_key and self._leads_to(each, step)
        }
        entries = [earlier[last_key] for last_key in sorted(earlier)]
        entries += [] if unless_listed and entries else [entry]
        run_list = RunList(self._history.title.seed, entries)
        write_atomically(self._folder.run_file(label, ".json"), run_list.to_bytes())
        remove(self._folder.run_file(self._label + UNFINISHED, ".replay"))

    def _write_unfinished(self, step: int) -> None:
        self._write_replay(self._label_for(step) or self._label + UNFINISHED, step)

    def _label_for(self, step: int) -> str | None:
        """The first under which no result is listed that the path to `step` lacks."""
        for label in (self._label, self._label + RETRIED):
            if all(self._leads_to(entry, step) for entry in self._listed(label)):
                return label
        return None

    def _leads_to(self, entry: Entry, step: int) -> bool:
        history = self._history
        path = history.path(step)
        if entry.step is not None:
            return any(entry.step in steps for steps in path)
        # An earlier release wrote it, when the history was one line of steps from its start.
        last = path[0].stop - 1
        for steps in path[1:]:
            last = steps.stop - 1 if steps.start == last + 1 else last
        return entry.last_key <= history.played(last)

    def _listed(self, label: str) -> list[Entry]:
        with suppress(RetroError):
            return read_run_list(self._folder.run_file(label, ".json")).entries
        if self._history.filed:  # the first release left no list beside a replay
            with suppress(RetroError, OSError):
                return runs_in_replay(self._folder.run_file(label, ".replay")).entries
        return []

    def _write_replay(self, label: str, step: int) -> None:
        path = self._folder.run_file(label, ".replay")
        if path not in self._own_replays:
            self._make_way(path, step)
        write_atomically(path, Replay.of(self._folder.description, self._history, step).to_bytes())
        self._own_replays.add(path)

    def _make_way(self, path: Path, step: int) -> None:
        """Keep the replay at `path` if it has keys that the history lacks, or another ending."""
        folder = self._folder
        try:
            if (data := read_if_present(path)) is None:
                return
            end = self._history.find(Replay.from_bytes(data).launches)
        except RetroError:
            folder.keep_damaged(path)
            return
        is_listed = path.with_suffix(".json").exists()
        if end is not None and (end == step or is_listed or not self._history.is_over(end)):
            return
        moved = move(path, folder.run_file(folder.free_label(path.stem), ".replay"))
        for suffix in (".txt", ".json"):
            if path.with_suffix(suffix).exists():
                move(path.with_suffix(suffix), moved.with_suffix(suffix))

    def _count(self, result: Round, row: str, mark: str) -> None:
        """Add a round to the win record, once however often its last key is run."""
        path = self._folder.win_record
        try:
            record = read_win_record(path)
        except NewerError as error:
            self._notices.warn(str(error))
            return
        except RetroError as error:
            self._notices.warn(f"{error}; it is kept as {self._folder.keep_damaged(path)}")
            record = WinRecord()
        if record.last != mark:
            record.last = mark
            if result.won:
                record.wins[row][result.guesses] += 1
            else:
                record.losses[row] += 1
            write_atomically(path, record.to_bytes())
