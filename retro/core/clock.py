"""Emulated time, and the points at which a program hands control back."""

from collections.abc import Callable
from enum import Enum, auto


class Pause(Enum):
    """Why a program has stopped."""

    DELAY = auto()  # it goes on at `Clock.due`
    POLL = auto()  # it looked for a key, found none, and can go on without one
    KEY = auto()  # it cannot go on without a key


def _no_runner() -> None:
    raise RuntimeError("this call has to wait, but no runner is driving the machine")


class Clock:
    """Counts video frames. The wall clock never reaches a game."""

    def __init__(self) -> None:
        self.now = 0.0
        self.due = 0.0
        self.pause = Pause.DELAY
        self.hand_back: Callable[[], object] = _no_runner

    def wait(self, frames: float) -> None:
        """Let `frames` pass."""
        self._stop(Pause.DELAY, frames)

    def poll(self) -> None:
        """Say that no key was found. The loop that polls must also `wait`."""
        self._stop(Pause.POLL, 0)

    def wait_for_key(self) -> None:
        """Stop until the key buffer holds a key."""
        self._stop(Pause.KEY, 0)

    def _stop(self, pause: Pause, frames: float) -> None:
        self.pause = pause
        self.due = self.now + frames
        self.hand_back()
