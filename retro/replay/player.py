"""Plays a replay on files in memory, forwards or from any key."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from retro.core.program import Sound
from retro.errors import RetroError
from retro.files.reading import read_given_file
from retro.store.disk import SAVEFILE, ReplayDisk
from retro.store.fault import describe
from retro.store.formats.journal import MARK as JOURNAL_MARK
from retro.store.formats.recording import Launch, Setup
from retro.store.formats.replay import Replay
from retro.store.instance import Instance
from retro.store.journal_writer import journal_as_replay
from retro.store.programs import (
    GAMES,
    CharsetSource,
    Looks,
    PathLike,
    RomsSource,
    change_charset,
    find_charset,
    find_roms,
    rules_version,
)
from retro.video.screen import Screen

BOOKMARK_EVERY = 500


def load_replay(path: PathLike) -> Replay:
    """Read a replay, or a journal as one."""
    data, source = read_given_file(Path(path)), str(path)
    if data.startswith(JOURNAL_MARK):
        return journal_as_replay(data, source)
    return Replay.from_bytes(data, source)


class _Bookmark(NamedTuple):
    """A point that can be gone back to without playing from the start."""

    position: int
    launch: int
    step: int
    setup: Setup
    files: dict[str, bytes]


class ReplayPlayer:
    """`position` counts the keys played. Play stops at a `problem`."""

    def __init__(
        self, replay: Replay, roms: RomsSource = None, charset: CharsetSource = None
    ) -> None:
        if replay.game not in GAMES:
            raise RetroError(f"{replay.source}: a replay of a program that this release lacks")
        self.replay = replay
        self.name = replay.game
        self.length = replay.length
        self.position = 0
        self.problem: str | None = None
        self.error: Exception | None = None  # if the problem is that the game failed
        self._looks = Looks(find_roms(roms), find_charset(self.name, charset))
        self._bookmarks = [_Bookmark(0, 0, 0, replay.launches[0].setup, {})]
        self._go_to(self._bookmarks[0])
        if not hasattr(self, "_instance"):
            raise RetroError(f"{replay.source}: {self.problem}") from self.error

    def __enter__(self) -> ReplayPlayer:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._instance.runner.close()

    @property
    def idle(self) -> bool:
        """Whether the last key has been answered."""
        return not self._unanswered

    @property
    def finished(self) -> bool:
        return self.idle and (self.position == self.length or self.problem is not None)

    @property
    def last_key(self) -> str | None:
        return self._launch.keys[self._step - 1] if self._step else None

    @property
    def rng_state(self) -> int:
        return self._instance.program.rng_state

    @property
    def frame_rate(self) -> float:
        return self._instance.machine.frame_rate

    @property
    def now(self) -> float:
        return self._instance.machine.clock.now

    def screen(self) -> Screen:
        return self._instance.machine.screen()

    def text(self) -> str:
        return self._instance.text()

    def take_sounds(self) -> list[Sound]:
        return self._instance.machine.take_sounds()

    def set_charset(self, charset: CharsetSource) -> None:
        """Draw the game in another character set; None is its usual one."""
        self._looks = replace(self._looks, charset=find_charset(self.name, charset))
        change_charset(self.name, self._instance.program, self._looks)

    def feed(self) -> None:
        """Give the next key, for `tick` to run. Whatever is left of the last key is skipped."""
        self._run(None)
        if not self.finished:
            self.position += 1
            self._step += 1
            self._unanswered = True
            self._instance.begin_step(self._launch, self._step)

    def tick(self, frames: float = 1) -> None:
        self._run(frames)

    def step(self) -> None:
        """Play one key, skipping delays."""
        self.feed()
        self._run(None)

    def seek(self, position: int, progress: Callable[[int], object] | None = None) -> None:
        """Go to where that many keys have been played. `progress` hears of each key."""
        position = max(0, min(position, self.length))
        self._run(None)
        index = bisect_right(self._bookmarks, position, key=lambda mark: mark.position) - 1
        if position < self.position or self._bookmarks[index].position > self.position:
            self._go_to(self._bookmarks[index])
        while self.position < position and not self.problem:
            self.step()
            if progress:
                progress(self.position)
        self.take_sounds()

    @property
    def _launch(self) -> Launch:
        return self.replay.launches[self._number]

    def _go_to(self, mark: _Bookmark) -> None:
        self.problem = self.error = None
        self.position = mark.position
        self._start(mark)
        self._pass_finished_launches()

    def _start(self, mark: _Bookmark) -> None:
        self._number, self._step, self._unanswered = mark.launch, mark.step, False
        disk = ReplayDisk(mark.files)
        if not mark.step:
            disk.begin_step(self._launch.files.get(0, ()))
        try:
            instance = Instance(self.name, mark.setup, disk, self._looks)
            if hasattr(self, "_instance"):
                self.close()
            self._instance = instance
            instance.runner.settle()
        except Exception as error:
            self._fail(error)
        else:
            self._verify()

    def _run(self, frames: float | None) -> None:
        if self.problem or (frames is None and self.idle):
            return
        runner = self._instance.runner
        try:
            if frames is None:
                runner.settle()
            else:
                runner.tick(frames)
            if self._unanswered and self._instance.waiting:
                self._unanswered = False
                self._verify()
                self._leave_bookmark()
                self._pass_finished_launches()
        except Exception as error:
            self._fail(error)

    def _pass_finished_launches(self) -> None:
        launches = self.replay.launches
        while not self.problem and self._step == len(self._launch.keys):
            if (number := self._number + 1) == len(launches):
                return
            setup, files = launches[number].setup, self._instance.disk.files
            saved = {SAVEFILE: files[SAVEFILE]} if SAVEFILE in files and not setup.state else {}
            self._start(_Bookmark(self.position, number, 0, setup, saved))

    def _leave_bookmark(self) -> None:
        due = self.position >= self._bookmarks[-1].position + BOOKMARK_EVERY
        if due and not self.problem and self._step < len(self._launch.keys):
            self._instance.runner.settle()
            if state := self._instance.program.snapshot():
                setup = replace(self._launch.setup, state=state)
                self._bookmarks.append(
                    _Bookmark(self.position, self._number, self._step, setup, {})
                )

    def _verify(self) -> None:
        if not self._instance.agrees(self._launch, self._step):
            self.problem = f"{self._place()} plays differently"
            recorded, rules = self._launch.setup.rules, rules_version(self.name)
            if recorded != rules:
                self.problem += f" (it was recorded under rules {recorded}; these are {rules})"

    def _fail(self, error: Exception) -> None:
        self._unanswered = False
        self.error = error
        self.problem = f"{self._place()} makes the game fail ({describe(error)})"

    def _place(self) -> str:
        if self._step:
            return f"key {self.position} ({self.last_key})"
        return f"the launch after key {self.position}" if self.position else "the start"
