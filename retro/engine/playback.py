"""Playing recorded steps again, and checking each. Resuming, going back and replays all do this."""

import errno
import os
from collections.abc import Iterable, Sequence
from dataclasses import replace

from retro.core.disk import MemoryDisk
from retro.descriptions.base import AnyDescription
from retro.descriptions.looks import Looks
from retro.descriptions.setup import Setup
from retro.engine.history import History
from retro.engine.instance import Instance
from retro.engine.recording import UNCHECKED, Access, FileEvent
from retro.errors import RetroError


class ReplayDisk(MemoryDisk):
    """Files in memory that answer as the real ones did."""

    def __init__(self) -> None:
        super().__init__()
        self.live = False  # whether the step is new, and no recording answers for it
        self._written: dict[str, bytes] = {}
        self._known: set[str] = set()
        self._refused: set[str] = set()

    def begin_step(self, events: Iterable[FileEvent] = ()) -> None:
        """Take on what was recorded for the step that is about to run."""
        self.files = self._written.copy()  # whatever a step reads is recorded with that step
        self._known.clear()
        self._refused.clear()
        for access, name, data in events:
            if access is Access.REFUSED:
                self._refused.add(name)
            else:
                self._see(name, data if access is Access.READ else None)

    def write(self, name: str, data: bytes) -> None:
        if name in self._refused:
            raise OSError(errno.EIO, os.strerror(errno.EIO))
        self._written[name] = data
        self._see(name, data)

    def remove(self, name: str) -> None:
        self._written.pop(name, None)
        self._see(name, None)

    def _see(self, name: str, data: bytes | None) -> None:
        self._known.add(name)
        if data is None:
            self.files.pop(name, None)
        else:
            self.files[name] = data


class StepError(Exception):
    """A recorded step raised `error` or, if that is None, played differently."""

    def __init__(self, step: int, error: Exception | None = None) -> None:
        super().__init__(step, error)
        self.step = step
        self.error = error


class Playback:
    """Goes through `steps` of a history, from `entry`: the first one's launch, or a state after it.

    Making one, `feed` and `run` raise `StepError`.
    """

    def __init__(
        self,
        description: AnyDescription,
        history: History,
        steps: Sequence[int],
        entry: Setup,
        disk: ReplayDisk,
        looks: Looks,
        assist: bool = False,
    ) -> None:
        self.disk = disk
        self.step = steps[0]
        self.answered = False
        self.notes_fault: RetroError | None = None  # why the comforts have begun afresh
        self._description, self._history, self._assist = description, history, assist
        self._steps, self._place = steps, 0
        disk.begin_step(() if entry.state else history.files.get(self.step, ()))
        self.instance = self._launch(entry, looks)

    @property
    def next_step(self) -> int | None:
        return self._steps[self._place + 1] if self._place + 1 < len(self._steps) else None

    def feed(self) -> None:
        """Begin the next step, without running."""
        self._place += 1
        self.step, self.answered = self._steps[self._place], False
        events = self._history.files.get(self.step, ())
        if key := self._history.keys[self.step]:
            self.disk.begin_step(events)
            self.instance.runner.give(key)
        else:
            self._relaunch(self._history.setups[self.step], events)

    def run(self, frames: float | None = None) -> None:
        """Let `frames` pass; with None, skip ahead to where the program wants a key."""
        runner = self.instance.runner
        try:
            runner.run(frames)
        except Exception as error:
            raise StepError(self.step, error) from error
        if not self.answered and runner.waiting:
            self.answered = True
            if not self._agrees():
                raise StepError(self.step)

    def run_to_end(self) -> None:
        self.run()
        while self.next_step is not None:
            self.feed()
            self.run()

    def close(self) -> None:
        self.instance.runner.close()

    def _relaunch(self, setup: Setup, events: Iterable[FileEvent]) -> None:
        """It gets the save and the notes that were just made, which a replay leaves out."""
        before, name = self.instance, self._description.save_file
        if name and name in self.disk.files and not setup.state:
            events = (*events, FileEvent(Access.READ, name, self.disk.files[name]))
            setup = replace(setup, notes=setup.notes or before.assistant.snapshot())
        self.disk.begin_step(events)
        self.instance = self._launch(setup, before.looks)
        before.runner.close()

    def _launch(self, setup: Setup, looks: Looks) -> Instance:
        setup = self._history.completed(setup, self._steps[-1])
        try:
            instance = Instance(self._description, setup, self.disk, looks, self._assist)
        except Exception as error:
            raise StepError(self.step, error) from error
        try:
            if setup.notes:
                instance.assistant.restore(setup.notes)
        except RetroError as error:
            self.notes_fault = error
            return self._launch(replace(setup, notes=b""), looks)
        return instance

    def _agrees(self) -> bool:
        history, following = self._history, self.next_step
        if self.instance.runner.running:
            if self.step in history.endings:
                return False
        elif following is not None and history.keys[following]:
            return False
        return history.checks[self.step] in (UNCHECKED, self.instance.check)
