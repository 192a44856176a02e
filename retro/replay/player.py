"""Plays a replay on files in memory, forwards or from any key."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from retro.catalog import DESCRIPTIONS
from retro.descriptions.base import Milestone
from retro.descriptions.looks import CharsetSource, Looks, PathLike, RomsSource, find_roms
from retro.descriptions.setup import Setup
from retro.engine.fault import describe
from retro.engine.instance import Instance
from retro.engine.playback import Playback, ReplayDisk, StepError
from retro.errors import RetroError
from retro.files.reading import read_given_file
from retro.game_view import GameView
from retro.store import journal
from retro.store.replay import Replay
from retro.store.stored_game import GameBytes, StoredGame

HURRY = 20  # times as fast, through rests and searches
BOOKMARK_EVERY = 500  # keys, at the least
# A game's state grows with its levels. Spacing the bookmarks by it keeps their cost linear.
STATE_BYTES_PER_KEY = 10


def load_replay(path: PathLike) -> Replay:
    """Read a replay, or a journal as the replay of the attempt that was played last."""
    data, source = read_given_file(Path(path)), str(path)
    if not data.startswith(journal.MARK.letters):
        return Replay.from_bytes(data, source)
    if not (stored := StoredGame.parse(GameBytes(data), source)):
        raise RetroError(f"{source}: damaged from its start")
    if not (description := DESCRIPTIONS.get(stored.journal.title.game)):
        raise RetroError(f"{source}: a game of a program that this release lacks")
    return Replay.of(description, stored.journal, stored.journal.head, source)


class _Bookmark(NamedTuple):
    """A point that can be gone back to without playing from the start."""

    position: int
    step: int
    setup: Setup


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
        self._history = replay.history()
        self._bookmarks = [_Bookmark(0, 0, replay.launches[0].setup)]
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
        """Stop playing. The screen stays readable."""
        self._playback.close()

    @property
    def idle(self) -> bool:
        """Whether the last key has been answered."""
        return self._playback.answered or self.problem is not None

    @property
    def finished(self) -> bool:
        """Whether every key has been played and answered, or a `problem` has stopped it."""
        return self.idle and (self.position == self.length or self.problem is not None)

    @property
    def last_key(self) -> str | None:
        """The key that was played last, or None before the first."""
        return self._history.keys[self._playback.step] or None

    @property
    def is_idling(self) -> bool:
        """Whether the next key only goes on with a quiet rest or search."""
        key, following = self.last_key, self._playback.next_step
        if not (key and following and key == self._history.keys[following]):
            return False
        return self._description.is_idling(self._instance.program, key)

    def milestones(self) -> Sequence[Milestone]:
        """Each arrival on a level up to here and the start of the latest fight, in order."""
        history, step = self._history, self._playback.step
        lost = history.played(step) - self.position
        since = history.launch_of(step).played if lost else 0  # in a journal that was mended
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
        """Let emulated frames pass."""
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
            playback = self._enter(mark, self._instance.looks)
        except StepError as failure:
            self._stop(failure)
        else:
            self.close()
            self._playback = playback
            self._run(None)

    def _enter(self, mark: _Bookmark, looks: Looks) -> Playback:
        steps = range(mark.step, len(self._history.keys))
        return Playback(self._description, self._history, steps, mark.setup, ReplayDisk(), looks)

    def _run(self, frames: float | None) -> None:
        self._instance.runner.check_thread()
        answered = self._playback.answered
        if self.problem or (frames is None and answered):
            return
        try:
            self._playback.run(frames)
            if self._playback.answered and not answered:
                self._leave_bookmark()
                self._pass_launches()
        except StepError as failure:
            self._stop(failure)

    def _pass_launches(self) -> None:
        playback = self._playback
        while playback.next_step in self._history.setups:
            playback.feed()
            playback.run()

    def _leave_bookmark(self) -> None:
        playback, last = self._playback, self._bookmarks[-1]
        gap = max(BOOKMARK_EVERY, len(last.setup.state) // STATE_BYTES_PER_KEY)
        if self.position >= last.position + gap and self._instance.runner.running:
            with suppress(Exception):  # a game that cannot be bookmarked still plays
                if setup := self._instance.point(self._history.played(playback.step)):
                    self._bookmarks.append(_Bookmark(self.position, playback.step, setup))

    def _stop(self, failure: StepError) -> None:
        self.error = failure.error
        if key := self._history.keys[failure.step]:
            place = f"key {self.position} ({key})"
        else:
            place = f"the launch after key {self.position}" if self.position else "the start"
        if failure.error:
            self.problem = f"{place} makes the game fail ({describe(failure.error)})"
            return
        self.problem = f"{place} plays differently"
        recorded, rules = (
            self._history.launch_of(failure.step).rules,
            self._description.rules_version,
        )
        if recorded != rules:
            self.problem += f" (it was recorded under rules {recorded}; these are {rules})"
