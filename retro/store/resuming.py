"""Bringing a new instance of a game to the end of its journal, or as near to it as it plays."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from retro.descriptions.base import AnyDescription
from retro.descriptions.looks import Looks
from retro.engine.instance import Instance
from retro.engine.recording import UNCHECKED
from retro.errors import FileError, RetroError
from retro.files.sealed import NewerError
from retro.store.disk import RecordingDisk
from retro.store.fault import describe, report_fault
from retro.store.journal_writer import JournalWriter
from retro.store.playback import Playback, StepError
from retro.store.rewinding import SNAPSHOT_EVERY, CheckpointSchedule

MAX_ATTEMPTS = 2  # at a key that was never answered; after them it is taken to hang the game
UNTOUCHED = "it is untouched, and --new sets it aside"


class Resumed(NamedTuple):
    """A game at its journal's end, and the disk that records for it from there on."""

    instance: Instance
    disk: RecordingDisk


class Resumer:
    """Makes the instances of the game that `writer` records."""

    def __init__(
        self,
        description: AnyDescription,
        writer: JournalWriter,
        assist: bool,
        notify: Callable[[str], None],
    ) -> None:
        self.description = description
        self.writer = writer
        self._assist = assist
        self._notify = notify

    def resume(self, looks: Looks) -> Resumed:
        """Raises `RetroError`, and changes no file, if the game cannot even be started."""
        writer = self.writer
        if writer.attempts >= MAX_ATTEMPTS and writer.launch.checks[-1] == UNCHECKED:
            self._go_back(len(writer.launch.keys), "its last key never got an answer")
        try:
            return self._play(looks)
        except StepError as failure:
            return self._without_snapshot(looks, failure) or self._before(looks, failure)

    def _without_snapshot(self, looks: Looks, failure: StepError) -> Resumed | None:
        """The snapshot may be what is wrong. The journal alone is slower, but may hold good."""
        writer = self.writer
        if isinstance(failure.error, NewerError) or not (whole := writer.stretch_in_journal()):
            return None
        from_snapshot, writer.stretch = writer.stretch, whole
        try:
            resumed = self._play(looks)
        except StepError as second:
            if failure.step:  # the snapshot did restore, and so reaches further
                writer.stretch = from_snapshot
                return None
            resumed = self._before(looks, second)
        if writer.folder:
            with suppress(OSError):
                writer.keep_damaged_snapshot(f"{writer.folder.snapshot}: does not restore the game")
        return resumed

    def _before(self, looks: Looks, failure: StepError) -> Resumed:
        """Go back to the last key that holds good."""
        while True:
            step, error = failure.step, failure.error
            key = f"key {self.writer.launch.setup.played + step:,}"
            if error is None:
                self._go_back(step, f"{key} no longer plays as it did{self._change_of_rules()}")
            elif step:
                self._notify(str(report_fault(self.description, self.writer, error)))
                self._go_back(step, f"{key} makes the game fail")
            else:
                raise self._refusal(error) from error
            try:
                return self._play(looks)
            except StepError as again:
                failure = again

    def _go_back(self, step: int, why: str) -> None:
        writer = self.writer
        kept = writer.go_back(max(step, 1), keep=True)
        if step == 0:  # not even the start holds good, so it is taken as it now comes out
            writer.launch.checks[0] = UNCHECKED
        self._notify(
            f"{writer.source}: {why}; resumed after key {writer.launch.played:,}"
            + (f"; the whole journal is kept as {kept}" if kept else "")
        )

    def _play(self, looks: Looks, with_notes: bool = True) -> Resumed:
        """Run the journal's last stretch, or raise `StepError`."""
        writer, launch = self.writer, self.writer.launch
        home = writer.folder.path if writer.folder else None
        disk = RecordingDisk(
            home, writer.add_file_event, writer.secure, self._notify, self.description.save_file
        )
        # A step that was never answered may not have reached the real files yet.
        live_step = len(launch.keys) if launch.checks[-1] == UNCHECKED else None
        launching = disk.live = live_step == 0 and not launch.setup.state
        playback = Playback(self.description, launch, disk, looks, self._assist)
        instance = playback.instance
        if with_notes and not self._restore_notes(instance, launch.setup.notes):
            return self._play(looks, with_notes=False)
        # So long a stretch lacks its checkpoints, and would be as slow the next time.
        schedule = CheckpointSchedule(instance) if len(launch.keys) > 2 * SNAPSHOT_EVERY else None
        try:
            playback.run()
            while not playback.at_last_step:
                instance.after_key()
                if schedule:
                    offset = writer.stretch.offsets[playback.step]
                    schedule.keep_up(writer, launch.setup.played + playback.step, offset)
                if playback.step + 1 == live_step:
                    instance.take_rounds()
                    disk.live = True
                    writer.add_attempt()
                    writer.flush()
                playback.feed()
                playback.run()
        except StepError:
            playback.close()
            raise
        # What an earlier run has counted or printed must not be so again.
        if not disk.live:
            instance.take_rounds()
        if not launching:
            instance.take_complaints()
        instance.machine.take_sounds()
        disk.live = True
        disk.begin_step()
        return Resumed(instance, disk)

    def _restore_notes(self, instance: Instance, notes: bytes) -> bool:
        try:
            if notes:
                instance.assistant.restore(notes)
        except RetroError as error:
            self._notify(str(error))
            return False
        return True

    def _change_of_rules(self) -> str:
        then, now = self.writer.launch.setup.rules, self.description.rules_version
        return "" if then == now else f" (rules {then}, now {now})"

    def _refusal(self, error: Exception) -> RetroError:
        """Why the game does not start, naming the file that it was to start from."""
        folder = self.writer.folder
        if folder and self.writer.launch.setup.state:
            reason = error.reason if isinstance(error, FileError) else describe(error)
            return RetroError(f"{folder.snapshot}: {reason}; {UNTOUCHED}")
        if folder and isinstance(error, FileError) and error.source == self.description.save_file:
            return RetroError(f"{folder.savefile}: {error.reason}; {UNTOUCHED}")
        if isinstance(error, RetroError):
            return error
        return report_fault(self.description, self.writer, error)
