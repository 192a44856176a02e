"""Runs a game so that it is never lost: every key is in the journal before the game acts on it."""

import gc
import threading
import zlib
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from retro.core.disk import MemoryDisk
from retro.descriptions.base import AnyDescription
from retro.descriptions.looks import Looks
from retro.descriptions.setup import Seed, Setup
from retro.engine.instance import Instance
from retro.engine.recording import UNCHECKED, Ending
from retro.errors import RetroError
from retro.files.streams import warn
from retro.originals.roms import Roms
from retro.store.fault import describe, report_fault
from retro.store.formats.replay import Replay
from retro.store.resuming import Resumer
from retro.store.rewinding import SNAPSHOT_EVERY, CheckpointSchedule, Rewinder
from retro.store.run_writer import RunWriter, summary_text

CATCH_UP_EVERY = 300  # frames; with no key pressed, what could not be written is tried again


class LiveGame:
    """A program in play with nothing recorded. Its exceptions reach the caller as they are.

    `Keeper` is the kind that has a journal.
    """

    resumed = False
    stored = False  # whether it outlasts the session

    def __init__(self, instance: Instance, seed: Seed, notices: list[str] | None = None) -> None:
        self.instance = instance
        self.seed = seed
        self.notices = [] if notices is None else notices
        self.active = True  # false once closed or interrupted

    @staticmethod
    def of(description: AnyDescription, looks: Looks) -> "LiveGame":
        """A program that takes no seed and keeps no file, not yet run."""
        setup = Setup(description.rules_version, 0, date.today(), 1, ())
        return LiveGame(Instance(description, setup, MemoryDisk(), looks), setup.seed)

    def run(self, frames: float | None = None) -> None:
        """Let `frames` pass; with None, skip ahead to where the game wants a key."""
        if self.active:
            self.instance.runner.run(frames)

    def set_roms(self, roms: Roms | None) -> None:
        """Take on the originals' letters. Their words need the program to be launched again."""
        instance = self.instance
        instance.looks = replace(instance.looks, roms=roms)
        instance.set_charset(instance.looks.charset)

    def replay(self) -> Replay:
        raise RetroError(f"{self.instance.description.title}: no replay is recorded")

    def close(self) -> None:
        self.active = False
        self.instance.runner.close()


class Keeper(LiveGame):
    """A game with a journal. `instance` is made anew whenever it is rebuilt from that."""

    def __init__(self, resumer: Resumer, looks: Looks, notices: list[str]) -> None:
        self.writer = writer = resumer.writer
        instance, self._disk = resumer.resume(looks)
        super().__init__(instance, writer.title.seed, notices)
        self.stored = writer.folder is not None
        self._resumer = resumer
        self._rewinder = Rewinder(writer)
        self._results = self._new_results()
        self._in_step = threading.RLock()  # another thread may close the game, between steps
        self._idle_frames = 0.0
        self._unanswered = False
        self._take_over()

    def run(self, frames: float | None = None) -> None:
        with self._in_step:
            if not self.active:
                return
            self.active = False  # it stays so if Ctrl-C lands in the middle of a step
            try:
                self.instance.runner.run(frames)
            except Exception as error:
                fault = report_fault(self.instance.description, self.writer, error)
                if self._unanswered:
                    self.writer.go_back(len(self.writer.launch.keys), keep=False)
                self._rebuild(self.instance.looks)
                raise fault from error
            if not self._unanswered:
                self._pass_time(frames or 0)
            elif self.instance.runner.waiting:
                self._answered()
            self.active = True

    def set_roms(self, roms: Roms | None) -> None:
        self.run()
        if self.active and self.instance.runner.running and roms is not self.instance.looks.roms:
            self._rebuild(replace(self.instance.looks, roms=roms))
        else:
            super().set_roms(roms)

    def replay(self) -> Replay:
        return self.writer.replay()

    def summary(self) -> str:
        instance, writer = self.instance, self.writer
        summary = instance.outcome().summary
        return summary_text(summary, instance, self.seed, writer.launch) if summary else ""

    def rewind(self, keys: int) -> None:
        self.run()
        played = self.writer.launch.played
        if not 0 <= keys <= played:
            raise ValueError(f"cannot go back to key {keys:,} of {played:,}")
        if keys < played:
            self._change_course(partial(self._rewinder.rewind, keys))

    @property
    def can_undo_rewind(self) -> bool:
        return self._rewinder.undoable is not None

    def undo_rewind(self) -> None:
        self.run()
        self._change_course(self._rewinder.undo)

    def close(self) -> None:
        with self._in_step:
            try:
                if self._results:
                    self._store_all(self._results)
            finally:
                super().close()
                self.writer.close()
                if self.writer.folder:
                    self.writer.folder.unlock()

    def _new_results(self) -> RunWriter | None:
        writer = self.writer
        return RunWriter(writer, writer.folder, self.notices.append) if writer.folder else None

    def _change_course(self, change: Callable[..., None]) -> None:
        with self._in_step:
            if not self.active:
                raise RetroError(f"{self.writer.source}: the game is closed")
            self._catch_up()
            waiting = self._disk.deferred or (self._results and self._results.has_waiting)
            change(results_written=not waiting)
            self._results = self._new_results()
            self._rebuild(self.instance.looks)

    def _store_all(self, results: RunWriter) -> None:
        writer, runner = self.writer, self.instance.runner
        ending = writer.launch.ending
        if self.active and not ending:
            if writer.launch.keys and runner.waiting and runner.in_its_thread:
                self._snapshot()
            results.rewrite_progress()
            results.leave_replay()
        if not self._catch_up(durably=True) and not (ending and ending.saved):
            writer.rescue()
        self._rewinder.shrink_old_courses()

    def _rebuild(self, looks: Looks) -> None:
        self.active = False
        self.instance.runner.close()
        self.instance, self._disk = self._resumer.resume(looks)
        self._take_over()

    def _take_over(self) -> None:
        """Record the keys of a new instance, which stands at the journal's end."""
        # A restored save is about to be deleted, and the journal must not have the only copy.
        self._snapshot_due = 0 if self._disk.retired else SNAPSHOT_EVERY
        self._schedule = CheckpointSchedule(self.instance)
        self.instance.machine.keys.on_take = self._take
        self._answered()
        self.active = True

    def _take(self, key: str) -> None:
        self._unanswered = True
        self._disk.begin_step()
        self.writer.add_key(key)
        self.writer.flush()

    def _answered(self) -> None:
        writer, instance, results = self.writer, self.instance, self._results
        launch, disk = writer.launch, self._disk
        self._unanswered = False
        for line in instance.take_complaints():
            warn(line)
        if results:  # before the check is written, so that a kill in between runs the key again
            results.note_step(instance)
        if launch.checks[-1] == UNCHECKED:
            writer.add_check(instance.check)
        instance.after_key()
        if not instance.runner.running:
            self._finish()
            self._catch_up()
            return
        if disk.retired or disk.deferred or (results and results.behind):
            self._catch_up()
        else:
            writer.flush(just_flushed=True)
        if len(launch.keys) >= self._snapshot_due:
            self._snapshot()
        elif self._schedule.is_due(launch.played):
            self._checkpoint()

    def _pass_time(self, frames: float) -> None:
        if self._results:
            self._results.note_hint(self.instance)
            self._idle_frames += frames
            if self._idle_frames >= CATCH_UP_EVERY:
                self._idle_frames = 0
                self._catch_up()

    def _catch_up(self, durably: bool = False) -> bool:
        """Write all that waits to be written. False if not even the journal can be."""
        writer, disk, results = self.writer, self._disk, self._results
        if not writer.flush(durably or bool(disk.retired)):
            return False
        disk.remove_retired()
        disk.write_deferred()
        if results and results.catch_up() and writer.game_is_over and not disk.deferred:
            writer.discard()
        return True

    def _snapshot(self) -> None:
        if point := self._checkpoint():
            self.writer.take_snapshot(point)
            self._snapshot_due = SNAPSHOT_EVERY
            self._rewinder.shrink_old_courses()

    def _checkpoint(self) -> Setup | None:
        if self._disk.retired or self._disk.deferred:
            return None  # a game that is resumed from here would not know of them
        try:
            point = self.instance.point(self.writer.launch.played)
        except Exception as error:  # the journal alone still holds the game
            self.notices.append(f"No snapshot could be taken ({describe(error)}).")
            self._snapshot_due += SNAPSHOT_EVERY
            self._schedule.taken(replace(self.instance.setup, played=self.writer.launch.played))
            return None
        if point:
            self.writer.add_checkpoint(point)
            self._schedule.taken(point)
            gc.collect(0)  # construct leaves its input in cycles, and keys start no collection
        return point

    def _finish(self) -> None:
        instance, results = self.instance, self._results
        outcome = instance.outcome()
        if outcome.saved:
            save = self._disk.files.get(instance.description.save_file or "", b"")
            notes = instance.assistant.snapshot()
            self.writer.add_ending(Ending(outcome.fate, True, zlib.crc32(save), notes))
            self.writer.flush(durably=True)
            if results:
                results.leave_replay()
        else:
            self.writer.add_ending(Ending(outcome.fate))
            if results:
                results.leave_run(outcome, instance)
