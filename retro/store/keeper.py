"""Keeps the files of a game in play up with it, so that it is never lost."""

import tempfile
import zlib
from contextlib import suppress
from pathlib import Path

from retro.engine.fault import describe
from retro.engine.history import Back, Filed
from retro.engine.instance import Instance
from retro.engine.live_game import Notices
from retro.engine.playback import ReplayDisk
from retro.engine.recording import Ending
from retro.engine.storage import Storage
from retro.errors import FileError, RetroError
from retro.files.reading import read_if_present
from retro.files.streams import warn
from retro.files.writing import WriteFaults, cause, remove, unused, write_atomically, write_new
from retro.store import state_file
from retro.store.disk import MAX_GAME_FILE, RecordingDisk
from retro.store.exported_game import Exported
from retro.store.folder import JOURNAL, STATES, GameFolder
from retro.store.journal import heading
from retro.store.replay import Replay
from retro.store.results import Results
from retro.store.stored_game import StoredGame

CATCH_UP_EVERY = 300  # frames; with no key pressed, what could not be written is tried again
SYNC_EVERY = 1000  # keys, at the least; waiting for the disk delays the key that does it
UNTOUCHED = "it is untouched, and --new sets it aside"


def save_that_ended(ending: Ending | None, path: Path | None) -> bytes | None:
    """The file at `path`, if it is the very save with which a launch has ended."""
    if ending and ending.saved and path:
        with suppress(RetroError):
            save = read_if_present(path, MAX_GAME_FILE)
            if save is not None and zlib.crc32(save) == ending.save_crc:
                return save
    return None


class Keeper(Storage):
    """The storage of the current game in a locked folder. Closing it lets go of the lock."""

    lasts = True

    def __init__(self, folder: GameFolder, game: StoredGame, notices: Notices) -> None:
        super().__init__(game.journal, game.states, notices)
        self.source = str(folder.journal)
        self._folder = folder
        self._game = game
        self._results = Results(game.journal, folder, notices)
        self._faults = WriteFaults(
            notices.warn, "; play goes on, and is saved as soon as it can be"
        )
        self._disks: list[RecordingDisk] = []  # the one in play last, after any that owe a file
        self._unfiled: set[int] = set()  # the steps of endings whose results are on their way
        self._idle_frames = 0.0
        self._synced_steps = len(game.journal.keys)
        game.keep_in(folder.current, folder.claim, self._make_way)

    @property
    def owes_files(self) -> bool:
        return bool(self._disks[-1].retired or self._disks[-1].deferred)

    def new_disk(self) -> RecordingDisk:
        return RecordingDisk(
            self._folder.path,
            record=self.history.add,
            secure=lambda: self._game.write_journal(durably=True),
            notify=self.notices.warn,
            save_file=self._folder.description.save_file,
        )

    def refusal(self, error: Exception, from_state: bool) -> RetroError | None:
        if from_state:
            reason = error.reason if isinstance(error, FileError) else describe(error)
            return RetroError(f"{self.source}: {reason}; {UNTOUCHED}")
        if isinstance(error, FileError) and error.source == self._folder.description.save_file:
            return RetroError(f"{self._folder.savefile}: {error.reason}; {UNTOUCHED}")
        return None

    def take_over(self, disk: ReplayDisk) -> None:
        assert isinstance(disk, RecordingDisk)
        if self.history.head in self.history.filed:
            disk.deferred.clear()  # an ending that is seen again enters no high score again
        self._disks = [*(each for each in self._disks if each.deferred), disk]
        if self._write():
            self._game.write_states()

    def write(self) -> None:
        self._write()

    def before_check(self, instance: Instance) -> None:
        if instance.description.has_rounds:
            self._results.add_rounds(instance)
            if self._results.are_waiting:
                self.catch_up()

    def after_step(self, instance: Instance) -> None:
        history = self.history
        step, noted = history.head, history.standing(history.head)
        if step in history.tips and (noted.line, noted.marks) != instance.progress():
            history.add(instance.standing(step))
        if history.ending and history.ending.saved:
            self._results.add_replay()
        elif history.ending and step not in history.filed | self._unfiled:
            self._results.add_ending(instance)
            self._unfiled.add(step)
        if self.owes_files or self._results.are_waiting:
            self.catch_up(durably=history.ending is not None)
        else:
            self._write(just_written=True)

    def after_saving_state(self) -> None:
        steps = len(self.history.keys)
        durably = steps >= self._synced_steps + SYNC_EVERY
        if self._write(durably):
            self._game.write_states()
            self._synced_steps = steps if durably else self._synced_steps

    def pass_time(self, instance: Instance, frames: float) -> None:
        self._idle_frames += frames
        if self._idle_frames >= CATCH_UP_EVERY:
            self._idle_frames = 0
            self.catch_up()

    def go_back(self, back: Back) -> None:
        try:
            self._game.write_journal()
            self._game.journal.add_once_written(back, self._game.write_journal)
        except OSError as error:
            raise RetroError(f"{self.source}: cannot be written ({cause(error)})") from error

    def keep_crash(self) -> Path | None:
        history = self.history
        suffix = f"-crash-{history.played(history.head)}.replay"
        path = self._folder.run_file(history.title.label, suffix)
        replay = Replay.of(self._folder.description, history, history.head)
        with suppress(OSError):
            write_atomically(path, replay.to_bytes())
            return path
        return None

    def catch_up(self, durably: bool = False) -> bool:
        """Write all that waits to be written. False if not even the journal can be."""
        if not self._write(durably or any(disk.retired for disk in self._disks)):
            return False
        for disk in self._disks:
            disk.remove_retired()
            disk.write_deferred()
        self._results.catch_up()
        is_owed = self._results.are_waiting or any(disk.deferred for disk in self._disks)
        if self._unfiled and not is_owed:
            while self._unfiled:
                self.history.add(Filed(self._unfiled.pop()))
            self._write()
        return True

    def close(self) -> None:
        ending = self.history.ending
        try:
            if not ending:
                self._results.add_replay()
            is_written = self.catch_up(durably=True)
            if not is_written and not (ending and ending.saved):
                self._rescue()
            self._game.close()
            if is_written and self._game.is_finished:
                with suppress(OSError):  # then the next start puts it away
                    self._folder.put_away(self.history.title.label)
        finally:
            self._game.close()
            self._folder.unlock()

    def _write(self, durably: bool = False, just_written: bool = False) -> bool:
        """Write the journal. The player hears when that stops working, and when it works again."""
        was_failing = bool(self._faults.failing)
        written = self._faults.attempt(self.source, self._game.write_journal, durably, just_written)
        if written and was_failing:
            self.notices.tell("The game is being saved again.")
        return written

    def _make_way(self) -> None:
        """Set aside a journal that another window or a sync program has put in this one's place."""
        folder, states = self._folder, self._folder.current / STATES
        ours = heading(state_file.MARK, self.history.title)
        with suppress(RetroError):
            if (read_if_present(states) or b"").startswith(ours):
                remove(states)  # they would be taken to mend that journal
        folder.set_aside(with_save=not save_that_ended(self.history.ending, folder.savefile))
        self.notices.warn(f"{self.source}: held another game, which is kept under Unfinished games")

    def _rescue(self) -> None:
        """As a last resort, put the game aside, or in the system's folder for temporary files."""
        data, title = bytes(self._game.journal.data), self.history.title
        message = f"{self.source}: the latest keys could not be saved"
        with suppress(OSError):
            place = self._folder.free_place()
            write_atomically(place / JOURNAL, data)
            warn(f"{message} there; `retro saves resume {place.name}` brings them back")
            return
        with suppress(OSError):
            path = unused(Path(tempfile.gettempdir(), f"retro-{title.game}-{title.seed}.save"))
            write_new(path, Exported(title.game, data).to_bytes())
            message += f" there; `retro saves import {path}` brings them back"
        warn(message)
