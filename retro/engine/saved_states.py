"""States of a game after some of its steps, from which resuming and going back are quick.

They are a cache: without them, the game is played from its launch.
"""

from bisect import bisect_left, insort
from collections.abc import Callable
from copy import copy

from retro.descriptions.setup import Setup
from retro.engine.instance import Instance

SAVE_EVERY = 400  # keys; playing so many again takes about as long as restoring a deep game
# An arrival is saved too, unless playing on from the last state is quick, as measured in keys.
# After a brief stay, early in a game, more is allowed: else a dive would stop at every level.
QUICK_KEYS, KEYS_IN_A_DIVE, BRIEF_STAY, EARLY = 120, 600, 300, 10_000
STATE_BYTES_TO_A_KEY = 500  # a huge state is saved less often


class SavedStates:
    """These are kept in memory."""

    def __init__(self) -> None:
        self._steps: list[int] = []  # in order
        self._loaders: dict[int, Callable[[], Setup | None]] = {}

    def __contains__(self, step: int) -> bool:
        return step in self._loaders

    def add(self, step: int, state: Setup) -> None:
        self._enter(step, lambda: state)

    def latest(self, steps: range) -> tuple[int, Setup] | None:
        """The last of these steps that has a state, with that state."""
        while (place := bisect_left(self._steps, steps.stop)) and self._steps[place - 1] in steps:
            step = self._steps[place - 1]
            if state := self._loaders[step]():
                return step, state
            self.discard(step)
        return None

    def discard(self, step: int) -> None:
        self._steps.remove(step)
        del self._loaders[step]

    def clone(self) -> "SavedStates":
        clone = SavedStates()
        clone._steps, clone._loaders = self._steps.copy(), self._loaders.copy()
        return clone

    def _enter(self, step: int, load: Callable[[], Setup | None]) -> None:
        """`load` gives None if the state turns out to be damaged."""
        if step not in self._loaders:
            insort(self._steps, step)
        self._loaders[step] = load


class Schedule:
    """Says when a state is to be saved: now and then, and at most arrivals on a level."""

    def __init__(self, instance: Instance) -> None:
        self.instance = instance
        self._work = instance.description.arrival_work(instance.program)
        self._arrived_at = instance.setup.played
        self.saved(instance.setup.played, instance.setup.state)

    def for_clone(self, instance: Instance) -> "Schedule":
        schedule = copy(self)
        schedule.instance = instance
        return schedule

    def saved(self, played: int, state: bytes = b"") -> None:
        self._saved_at, self._credit = played, len(state) // STATE_BYTES_TO_A_KEY

    def is_due(self, played: int) -> bool:
        """Ask it after every key."""
        instance, before, since = self.instance, self._work, played - self._saved_at
        self._work = instance.description.arrival_work(instance.program)
        if self._work == before or since >= SAVE_EVERY:
            return since >= SAVE_EVERY
        dives = played < min(self._arrived_at + BRIEF_STAY, EARLY)
        self._arrived_at, self._credit = played, self._credit - (self._work - before)
        return since >= self._credit + (KEYS_IN_A_DIVE if dives else QUICK_KEYS)
