"""The written side of a game in play: its journal and snapshot, on disk or in memory."""

import tempfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from retro.catalog import DESCRIPTIONS
from retro.descriptions.setup import Origin, Setup
from retro.engine.recording import MAX_PLAYED, Ending, FileEvent, Launch
from retro.errors import RetroError
from retro.files.append_log import MAX_JOURNAL_BYTES, Log
from retro.files.reading import read_if_present
from retro.files.streams import warn
from retro.files.writing import WriteFaults, cause, remove, unused, write_atomically, write_new
from retro.store.disk import MAX_GAME_FILE
from retro.store.folder import JOURNAL, GameFolder
from retro.store.formats import journal as journals
from retro.store.formats.checkpoints import Checkpoints
from retro.store.formats.exported_game import Exported
from retro.store.formats.journal import Title
from retro.store.formats.replay import Replay
from retro.store.formats.snapshot import Snapshot
from retro.store.recovery import Stored, recover, with_save_rebuilt


def journal_as_replay(data: bytes, source: str) -> Replay:
    """A journal's whole records, less what a replay can do without."""
    journal = journals.read_journal(data, source)
    if not (journal.title and journal.launches):
        raise RetroError(f"{source}: damaged from its start")
    description = DESCRIPTIONS.get(journal.title.game)
    save_file = description and description.save_file
    after_save = False
    for launch in journal.launches:
        launch.setup = replace(launch.setup, notes=b"")
        if after_save and not launch.setup.state:  # the launch before will write the save again
            launch.files[0] = [each for each in launch.files.get(0, ()) if each.name != save_file]
        if launch.ending:
            launch.ending = launch.ending._replace(notes=b"")
        after_save = bool(launch.ending and launch.ending.saved)
    return Replay(journal.title.game, journal.launches, source)


class Stretch(NamedTuple):
    """The last part of a journal: a point to run the game from, and all since."""

    launch: Launch
    offsets: list[int]  # of its keys in the journal


class Course(NamedTuple):
    """A journal that is yet to be written, with the way into it."""

    title: Title
    data: bytes
    stretch: Stretch
    snapshot: bytes


class JournalWriter:
    """Records what happens, once `load` has found a game or `begin_game` has been called."""

    title: Title
    stretch: Stretch  # since the last snapshot or launch

    def __init__(self, game: str, folder: GameFolder | None, notify: Callable[[str], None]) -> None:
        self.game = game
        self.folder = folder
        self.source = str(folder.journal) if folder else "the game in memory"
        self.attempts = 0
        self.checkpoints = Checkpoints()
        self.mended = False  # the journal was found damaged, so its last keys may be missing
        self._notify = notify
        self._log = self._new_log()
        self._faults = WriteFaults(notify, "; play goes on, and is saved as soon as it can be")

    @property
    def launch(self) -> Launch:
        return self.stretch.launch

    @property
    def game_is_over(self) -> bool:
        return self.launch.ending is not None and not self.launch.ending.saved

    def load(self) -> bool:
        """Take up the folder's journal, mending it if need be. False if it holds no game."""
        if not (folder := self.folder):
            return False
        data = read_if_present(folder.journal, MAX_JOURNAL_BYTES) or b""
        stored = read_if_present(folder.snapshot)
        snapshot = None if stored is None else Stored(stored, str(folder.snapshot))
        found = recover(self.game, Stored(data, self.source), snapshot)
        if found and found.snapshot_fault:
            try:
                self.keep_damaged_snapshot(str(found.snapshot_fault))
            except OSError:
                raise found.snapshot_fault from None
        if (
            found
            and not folder.has_save()
            and (rebuilt := with_save_rebuilt(folder.description, found, data))
        ):
            found = recover(self.game, Stored(rebuilt, self.source), None)
        self._log = self._new_log(data)
        if (whole := found.data if found else b"") != data:
            self.mended = True
            kept = folder.kept_file(JOURNAL)
            self._log.replace(whole, keep_as=kept)
            outcome = f"resumed after key {found.launch.played:,}" if found else "it held no game"
            self._notify(f"{self.source}: damaged or cut short; {outcome}; it is kept as {kept}")
        if found:
            self.title, self.attempts = found.title, found.attempts
            # In version 1, a launch that restored a save did not repeat the game's first level.
            for first in journals.read_journal(whole, self.source, keys=0).launches[:1]:
                found.launch.setup = replace(found.launch.setup, level=first.setup.level)
            self.stretch = Stretch(found.launch, found.offsets)
            with suppress(RetroError):
                self.checkpoints = Checkpoints(read_if_present(folder.checkpoints) or b"")
        return found is not None

    def stretch_in_journal(self) -> Stretch | None:
        """The longer stretch that the journal holds by itself, if `stretch` needs a snapshot."""
        if not self.launch.setup.state:
            return None
        with suppress(RetroError):
            journal = journals.read_journal(self.contents(), self.source)
            if journal.end == len(self._log) and journal.launches[-1].setup != self.launch.setup:
                return Stretch(journal.launches[-1], journal.offsets)
        return None

    def save_is_intact(self) -> bool:
        """Whether the folder holds the very save that ended the last launch."""
        ending, path = self.launch.ending, self.folder and self.folder.savefile
        if not (ending and ending.saved and path):
            return False
        return zlib.crc32(read_if_present(path, MAX_GAME_FILE) or b"") == ending.save_crc

    def new_title(self, origin: Origin) -> Title:
        label = self.folder.new_label(*origin) if self.folder else f"seed-{origin.seed}"
        return Title(self.game, label, *origin)

    def begin_game(self, setup: Setup, keep_as: Path | None = None) -> None:
        """With `keep_as`, the journal that is there now is copied first."""
        self.title, self.checkpoints = self.new_title(setup.origin), Checkpoints()
        self._log.replace(journals.heading(self.title), keep_as)
        self.begin_launch(setup)

    def begin_launch(self, setup: Setup) -> None:
        setup = self.title.applied_to(setup)
        self._log.append(journals.launch_record(setup))
        self.stretch, self.attempts = Stretch(Launch(setup), []), 0

    def add_key(self, key: str) -> None:
        launch, offsets = self.stretch
        offsets.append(len(self._log))
        self._log.append(journals.key_record(key))
        launch.add_key(key)
        self.attempts = 0

    def add_check(self, check: int) -> None:
        self._log.append(journals.check_record(check))
        self.stretch.launch.checks[-1] = check

    def add_file_event(self, event: FileEvent) -> None:
        self._log.append(journals.file_record(event))
        self.launch.add_file_event(event)

    def add_attempt(self) -> None:
        self._log.append(journals.attempt_record())

    def add_ending(self, ending: Ending) -> None:
        """Only a save is recorded: a journal that outlives its game is to finish it again."""
        if ending.saved:
            self._log.append(journals.ending_record(ending))
        self.launch.ending = ending

    def go_back(self, step: int, keep: bool) -> Path | None:
        """Drop `step` and all after it. With `keep`, returns the name of the journal's copy."""
        kept = self.folder.kept_file(JOURNAL) if self.folder and keep else None
        launch, offsets = self.stretch
        end = offsets[step - 1] if offsets else len(self._log)
        self._log.replace(self.contents()[:end], kept)
        self.stretch = Stretch(launch.before(step), offsets[: step - 1])
        self.attempts = 0
        return kept

    def secure(self) -> None:
        """Put the journal on the disk itself, or raise `OSError`."""
        self._log.flush(durably=True)

    def flush(self, durably: bool = False, just_flushed: bool = False) -> bool:
        """Write the journal. The player hears when that stops working, and when it works again."""
        was_failing = bool(self._faults.failing)
        written = self._faults.attempt(self.source, self._log.flush, durably, just_flushed)
        if written and was_failing:
            self._notify("The game is being saved again.")
        return written

    def take_snapshot(self, setup: Setup) -> None:
        """From now on the game is resumed at `setup`, which is the state at the journal's end."""
        self.stretch = Stretch(Launch(setup, checks=self.launch.checks[-1:]), [])
        if self.folder and self.flush(durably=True):
            snapshot = Snapshot(
                self.title, len(self._log), journals.digest(self._log.view()), setup
            )
            try:
                write_atomically(self.folder.snapshot, snapshot.to_bytes())
            except OSError as error:
                self._notify(f"{self.folder.snapshot}: cannot be written ({cause(error)})")

    def add_checkpoint(self, setup: Setup, offset: int | None = None) -> None:
        """`setup` is the state at that offset in the journal, or else at its end."""
        written = len(self.checkpoints.data)
        self.checkpoints.add(journals.launches_of(self._log.view()[:offset]), setup)
        self._write_checkpoints(written)

    def contents(self) -> bytes:
        return self._log.contents()

    def course(self, data: bytes, keys: int = MAX_PLAYED) -> Course:
        """The journal `data`, of this game, up to where it has answered `keys`."""
        launches = journals.launches_of(data)
        heading = data[: len(data) - len(launches)]
        journal, snapshot = journals.read_journal(heading, self.source), b""
        assert journal.title
        if point := self.checkpoints.latest(launches, keys):
            journal.end += point.offset
            journal.launches.append(Launch(journal.title.applied_to(point.setup)))
            digest = journals.digest(data[: journal.end])
            snapshot = Snapshot(journal.title, journal.end, digest, point.setup).to_bytes()
        journals.read_on(journal, data, self.source, keys=keys)
        stretch = Stretch(journal.launches[-1], journal.offsets)
        return Course(journal.title, data[: journal.end], stretch, snapshot)

    def switch_to(self, course: Course) -> None:
        """Put another journal in this one's place, or raise `RetroError` and change nothing."""
        self._log.close()
        if folder := self.folder:
            try:
                folder.claim()
                write_atomically(folder.journal, course.data)
            except OSError as error:
                raise RetroError(f"{self.source}: cannot be written ({cause(error)})") from error
            # One that is left over is of another title, and so is passed over.
            self.drop_snapshot()
            with suppress(OSError):
                if course.snapshot:
                    write_atomically(folder.snapshot, course.snapshot)
            self._write_checkpoints()
        self._log = self._new_log(course.data)
        self.title, self.stretch, self.attempts = course.title, course.stretch, 0

    def drop_snapshot(self) -> None:
        if self.folder:
            with suppress(OSError):
                remove(self.folder.snapshot)

    def keep_damaged_snapshot(self, why: str) -> None:
        """Keep a snapshot that is of no use where nothing reads it, or raise `OSError`."""
        if self.folder:
            kept = self.folder.keep_damaged(self.folder.snapshot)
            self._notify(f"{why}; the journal is used instead, and it is kept as {kept}")

    def replay(self) -> Replay:
        replay = journal_as_replay(self.contents(), self.source)
        if self.game_is_over:
            replay.launches[-1].ending = self.launch.ending
        return replay

    def discard(self) -> None:
        """Delete the files of a game that is over. `replay` goes on working."""
        if (folder := self.folder) and self._log.path:
            self._log.close()
            self._log = Log(None, self.contents())
            for path in (folder.checkpoints, folder.snapshot, folder.journal, folder.progress):
                with suppress(OSError):
                    remove(path)

    def rescue(self) -> None:
        """As a last resort, put the game aside, or in the system's folder for temporary files."""
        data = self.contents()
        message = f"{self.source}: the latest keys could not be saved"
        with suppress(OSError):
            if self.folder:
                place = self.folder.free_place()
                write_atomically(place / JOURNAL, data)
                warn(f"{message} there; `retro saves resume {place.name}` brings them back")
                return
        with suppress(OSError):
            path = unused(Path(tempfile.gettempdir(), f"retro-{self.game}-{self.title.seed}.save"))
            write_new(path, Exported(self.game, data).to_bytes())
            message += f" there; `retro saves import {path}` brings them back"
        warn(message)

    def close(self) -> None:
        self._log.close()

    def _write_checkpoints(self, written: int = 0) -> None:
        """Only what is new, if the file still has the `written` bytes."""
        if self.folder and (data := self.checkpoints.data) and not self._faults.failing:
            path = self.folder.checkpoints
            with suppress(OSError):
                if path.is_file() and path.stat().st_size == written:
                    with path.open("ab") as file:
                        file.write(data[written:])
                else:
                    write_atomically(path, bytes(data), durably=False)

    def _new_log(self, on_disk: bytes = b"") -> Log:
        if not self.folder:
            return Log(None, on_disk)
        return Log(self.folder.journal, on_disk, self.folder.claim, self._make_way)

    def _make_way(self, journal: bytes) -> None:
        """Set aside a journal that another window or a sync program has put in this one's place."""
        assert self.folder
        ours = self.contents()
        if journal.startswith(ours.removesuffix(journals.launches_of(ours))):
            self.drop_snapshot()  # it may be ours, and would then overrule that journal
        save_is_ours = False
        with suppress(RetroError):
            save_is_ours = self.save_is_intact()
        place = self.folder.set_aside(with_save=not save_is_ours)
        self._notify(f"{self.source}: held another game, which is set aside in {place}")
