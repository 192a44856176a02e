"""Plays a replay on files in memory, forwards or from any key."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from retro.catalog import DESCRIPTIONS
from retro.descriptions.base import Milestone
from retro.descriptions.looks import CharsetSource, Looks, PathLike, RomsSource, find_roms
from retro.descriptions.setup import Setup
from retro.engine.instance import Instance
from retro.errors import RetroError
from retro.files.reading import read_given_file
from retro.game_view import GameView
from retro.store.disk import ReplayDisk
from retro.store.fault import describe
from retro.store.formats.journal import MARK as JOURNAL_MARK
from retro.store.formats.replay import Replay
from retro.store.journal_writer import journal_as_replay
from retro.store.playback import Playback, StepError

HURRY = 20  # times as fast, through rests and searches
BOOKMARK_EVERY = 500  # keys, at the least
# A game's state grows with its levels. Spacing the bookmarks by it keeps their cost linear.
STATE_BYTES_PER_KEY = 10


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


class ReplayPlayer(GameView):
    """`position` counts the keys played. Play stops at a `problem`."""

    def __init__(
        self, replay: Replay, roms: RomsSource = None, charset: CharsetSource = None
    ) -> None:
        if replay.game not in DESCRIPTIONS:
            raise RetroError(f"{replay.source}: a replay of a program that this release lacks")
        self.replay = replay
        self.name = replay.game
        self.length = replay.length
        self.position = 0
        self.problem: str | None = None
        self.error: Exception | None = None  # if the problem is that the game failed
        self._description = DESCRIPTIONS[replay.game]
        self._bookmarks = [_Bookmark(0, 0, 0, replay.launches[0].setup, {})]
        self._number = 0  # of the launch that is playing
        looks = Looks(find_roms(roms), self._description.find_charset(charset))
        try:
            self._playback = self._enter(self._bookmarks[0], looks)
        except StepError as failure:
            self._stop(failure)
            raise RetroError(f"{replay.source}: {self.problem}") from failure.error
        self._run(None)

    def __enter__(self) -> ReplayPlayer:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._playback.close()

    @property
    def idle(self) -> bool:
        """Whether the last key has been answered."""
        return self._playback.answered or self.problem is not None

    @property
    def finished(self) -> bool:
        return self.idle and (self.position == self.length or self.problem is not None)

    @property
    def last_key(self) -> str | None:
        playback = self._playback
        return playback.launch.keys[playback.step - 1] if playback.step else None

    @property
    def is_idling(self) -> bool:
        """Whether the next key only goes on with a quiet rest or search."""
        keys, step = self._playback.launch.keys, self._playback.step
        repeats = 0 < step < len(keys) and keys[step] == keys[step - 1]
        return repeats and self._description.is_idling(self._instance.program, keys[step])

    def milestones(self) -> Sequence[Milestone]:
        """Each arrival on a level up to here and the start of the latest fight, in order."""
        lost = self._playback.launch.setup.played + self._playback.step - self.position
        since = self._playback.launch.setup.played if lost else 0  # in a journal that was mended
        found = self._description.milestones(self._instance.program)
        return [at._replace(key=at.key - lost) for at in found if at.label and at.key >= since]

    def twin(self) -> ReplayPlayer:
        """A second player of this replay. Each seeks quickly to wherever the other has been."""
        twin = ReplayPlayer(self.replay, self._instance.looks.roms)
        twin._bookmarks = self._bookmarks
        return twin

    def feed(self) -> None:
        """Give the next key, for `tick` to run. Whatever is left of the last key is skipped."""
        self._run(None)
        if not self.finished:
            self.position += 1
            self._playback.feed()

    def tick(self, frames: float = 1) -> None:
        self._run(frames)

    def step(self) -> None:
        """Play one key, skipping delays."""
        self.feed()
        self._run(None)

    def seek(self, position: int, progress: Callable[[int], object] | None = None) -> None:
        """Go to where that many keys have been played. `progress` hears of each key."""
        for reached in self.seeking(position):
            if progress:
                progress(reached)

    def seeking(self, position: int) -> Iterator[int]:
        """The same a key at a time, from the nearest bookmark."""
        position = max(0, min(position, self.length))
        self._run(None)
        index = bisect_right(self._bookmarks, position, key=lambda mark: mark.position) - 1
        if position < self.position or self._bookmarks[index].position > self.position:
            self._go_to(self._bookmarks[index])
        while self.position < position and not self.problem:
            self.step()
            self.take_sounds()  # what is skipped is not heard
            yield self.position
        self.take_sounds()

    @property
    def _instance(self) -> Instance:
        return self._playback.instance

    def _go_to(self, mark: _Bookmark) -> None:
        self.problem = self.error = None
        self.position = mark.position
        try:
            self._switch_to(mark)
        except StepError as failure:
            self._stop(failure)
        self._run(None)

    def _enter(self, mark: _Bookmark, looks: Looks) -> Playback:
        launch, entry = self.replay.launches[mark.launch], (mark.step, mark.setup)
        return Playback(self._description, launch, ReplayDisk(mark.files), looks, entry=entry)

    def _switch_to(self, mark: _Bookmark) -> None:
        self._number = mark.launch
        playback = self._enter(mark, self._instance.looks)
        self.close()
        self._playback = playback

    def _run(self, frames: float | None) -> None:
        self._instance.runner.check_thread()
        answered = self._playback.answered
        if self.problem or (frames is None and answered):
            return
        try:
            self._playback.run(frames)
            if self._playback.answered and not answered:
                self._leave_bookmark()
                self._pass_finished_launches()
        except StepError as failure:
            self._stop(failure)

    def _pass_finished_launches(self) -> None:
        launches, save_file = self.replay.launches, self._description.save_file
        while self._playback.at_last_step and (number := self._number + 1) < len(launches):
            setup, files = launches[number].setup, self._playback.disk.files
            saved = {name: files[name] for name in files if name == save_file and not setup.state}
            self._switch_to(_Bookmark(self.position, number, 0, setup, saved))
            self._playback.run()

    def _leave_bookmark(self) -> None:
        playback, last = self._playback, self._bookmarks[-1]
        gap = max(BOOKMARK_EVERY, len(last.setup.state) // STATE_BYTES_PER_KEY)
        if self.position >= last.position + gap and not playback.at_last_step:
            playback.run()  # a program that polls may be between two looks
            with suppress(Exception):  # a game that cannot be bookmarked still plays
                if state := self._instance.program.snapshot():
                    start = playback.launch.setup
                    setup = replace(start, state=state, played=start.played + playback.step)
                    mark = _Bookmark(self.position, self._number, playback.step, setup, {})
                    self._bookmarks.append(mark)

    def _stop(self, failure: StepError) -> None:
        launch, self.error = self.replay.launches[self._number], failure.error
        if failure.step:
            place = f"key {self.position} ({launch.keys[failure.step - 1]})"
        else:
            place = f"the launch after key {self.position}" if self.position else "the start"
        if failure.error:
            self.problem = f"{place} makes the game fail ({describe(failure.error)})"
            return
        self.problem = f"{place} plays differently"
        recorded, rules = launch.setup.rules, self._description.rules_version
        if recorded != rules:
            self.problem += f" (it was recorded under rules {recorded}; these are {rules})"
