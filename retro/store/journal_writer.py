"""The written side of a game in play: its journal and snapshot, on disk or in memory."""

import sys
import tempfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from retro.errors import RetroError
from retro.files.append_log import MAX_JOURNAL_BYTES, Log
from retro.files.reading import read_if_present
from retro.files.writing import cause, unused, write_atomically, write_new
from retro.store.disk import MAX_GAME_FILE, SAVEFILE
from retro.store.folder import JOURNAL, GameFolder
from retro.store.formats import journal as journals
from retro.store.formats.journal import Title
from retro.store.formats.recording import Ending, FileEvent, Launch, Setup
from retro.store.formats.replay import Replay
from retro.store.formats.snapshot import Snapshot
from retro.store.recovery import Stored, recover


def journal_as_replay(data: bytes, source: str) -> Replay:
    """A journal's whole records, less what a replay can do without."""
    journal = journals.read_journal(data, source)
    if not (journal.title and journal.launches):
        raise RetroError(f"{source}: damaged from its start")
    after_save = False
    for launch in journal.launches:
        launch.setup = replace(launch.setup, notes=b"")
        if after_save and not launch.setup.state:  # the launch before will write the save again
            launch.files[0] = [each for each in launch.files.get(0, ()) if each.name != SAVEFILE]
        if launch.ending:
            launch.ending = launch.ending._replace(notes=b"")
        after_save = bool(launch.ending and launch.ending.saved)
    return Replay(journal.title.game, journal.launches, source)


class JournalWriter:
    """Records what happens. `launch` is the part since the last snapshot, kept in memory too."""

    title: Title
    launch: Launch

    def __init__(self, game: str, folder: GameFolder | None, notify: Callable[[str], None]) -> None:
        self.game = game
        self.folder = folder
        self.source = str(folder.journal) if folder else "the game in memory"
        self.attempts = 0
        self.mended = False  # the journal was found damaged, so its last keys may be missing
        self._notify = notify
        self._log = Log(folder.journal, claim=folder.claim) if folder else Log()
        self._offsets: list[int] = []  # of `launch`'s keys
        self._failing = False

    def load(self) -> bool:
        """Take up the folder's journal, mending it if need be. False if it holds no game."""
        if not (folder := self.folder):
            return False
        data = read_if_present(folder.journal, MAX_JOURNAL_BYTES) or b""
        stored = read_if_present(folder.snapshot)
        snapshot = None if stored is None else Stored(stored, str(folder.snapshot))
        found = recover(self.game, Stored(data, self.source), snapshot)
        if found and found.snapshot_fault:
            self._put_away_snapshot(folder, found.snapshot_fault)
        self._log = Log(folder.journal, data, folder.claim)
        if (whole := found.data if found else b"") != data:
            self.mended = True
            kept = folder.kept_file(JOURNAL)
            self._log.replace(whole, keep_as=kept)
            outcome = f"resumed after key {found.launch.played:,}" if found else "it held no game"
            self._notify(f"{self.source}: damaged or cut short; {outcome}; it is kept as {kept}")
        if found:
            self.title, self.launch = found.title, found.launch
            self._offsets, self.attempts = found.offsets, found.attempts
        return found is not None

    def save_is_intact(self) -> bool:
        """Whether the folder holds the very save that ended the last launch."""
        data = read_if_present(self.folder.savefile, MAX_GAME_FILE) if self.folder else None
        ending = self.launch.ending
        return bool(data and ending and ending.saved and zlib.crc32(data) == ending.save_crc)

    def begin_game(self, setup: Setup) -> None:
        label = self.folder.new_label(setup.seed) if self.folder else f"seed-{setup.seed}"
        self.title = Title(self.game, label, setup.seed)
        self._log.replace(journals.heading(self.title))
        self.begin_launch(setup)

    def begin_launch(self, setup: Setup) -> None:
        self._log.append(journals.launch_record(setup))
        self.launch, self._offsets, self.attempts = Launch(setup), [], 0

    def add_key(self, key: str) -> None:
        self._offsets.append(len(self._log))
        self._log.append(journals.key_record(key))
        self.launch.add_key(key)
        self.attempts = 0

    def add_check(self, check: int) -> None:
        self._log.append(journals.check_record(check))
        self.launch.checks[-1] = check

    def add_file_event(self, event: FileEvent) -> None:
        self._log.append(journals.file_record(event))
        self.launch.add_file_event(event)

    def add_attempt(self) -> None:
        self._log.append(journals.attempt_record())

    def add_ending(self, ending: Ending) -> None:
        self._log.append(journals.ending_record(ending))
        self.launch.ending = ending

    def go_back(self, step: int, keep: bool) -> Path | None:
        """Drop `step` and all after it. With `keep`, returns the name of the journal's copy."""
        kept = self.folder.kept_file(JOURNAL) if self.folder and keep else None
        end = self._offsets[step - 1] if self._offsets else len(self._log)
        self._log.replace(self._log.contents()[:end], kept)
        self.launch = self.launch.before(step)
        del self._offsets[step - 1 :]
        self.attempts = 0
        return kept

    def secure(self) -> None:
        """Put the journal on the disk itself, or raise `OSError`."""
        self._log.flush(durably=True)

    def flush(self, durably: bool = False) -> bool:
        """Write the journal. The player hears when that stops working, and when it works again."""
        try:
            self._log.flush(durably)
        except OSError as error:
            if not self._failing:
                self._notify(
                    f"{self.source}: cannot be written ({cause(error)}); "
                    "play goes on, and is saved as soon as it can be"
                )
            self._failing = True
            return False
        if self._failing:
            self._failing = False
            self._notify("The game is being saved again.")
        return True

    def take_snapshot(self, setup: Setup) -> None:
        """From now on the game is resumed at `setup`, which is the state at the journal's end."""
        self.launch, self._offsets = Launch(setup, checks=self.launch.checks[-1:]), []
        if self.folder and self.flush(durably=True):
            snapshot = Snapshot(self.title, len(self._log), self._log.crc, setup)
            self.write(self.folder.snapshot, snapshot.to_bytes())

    def drop_snapshot(self) -> None:
        if self.folder:
            with suppress(OSError):
                self.folder.snapshot.unlink()

    def write(self, path: Path, data: bytes) -> bool:
        """Write another of the game's files, and tell the player if that fails."""
        try:
            write_atomically(path, data)
        except OSError as error:
            if not self._failing:
                self._notify(f"{path}: cannot be written ({cause(error)})")
            return False
        return True

    def replay(self) -> Replay:
        return journal_as_replay(self._log.contents(), self.source)

    def discard(self) -> None:
        """Delete the files of a game that is over. `replay` goes on working."""
        contents = self._log.contents()
        self._log.close()
        self._log = Log()
        self._log.append(contents)
        self.drop_snapshot()
        if self.folder:
            with suppress(OSError):
                self.folder.journal.unlink()

    def rescue(self) -> None:
        """As a last resort, export the game to the system's folder for temporary files."""
        from retro.store.formats.exported_game import Exported  # no start needs it

        message = f"{self.source}: the latest keys could not be saved"
        with suppress(OSError, RetroError):
            path = unused(Path(tempfile.gettempdir(), f"retro-{self.game}-{self.title.seed}.save"))
            write_new(path, Exported(self.game, self._log.contents()).to_bytes())
            message += f" there; `retro saves import {path}` brings them back"
        print(message, file=sys.stderr)

    def close(self) -> None:
        self._log.close()

    def _put_away_snapshot(self, folder: GameFolder, error: RetroError) -> None:
        try:
            kept = folder.put_away(folder.snapshot)
        except OSError:
            raise error from None
        self._notify(f"{error}; the journal is used instead, and it is kept as {kept}")
