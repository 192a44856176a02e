"""Emulated time, and the points at which a program hands control back."""

from collections.abc import Callable
from enum import Enum, auto

# A paced program makes so many calls at once, and then so many in a frame until it next waits.
FREE_CALLS = 5000
CALLS_A_FRAME = 100


class Pause(Enum):
    """Why a program has stopped."""

    DELAY = auto()  # it goes on at `Clock.due`
    POLL = auto()  # it looked for a key, found none, and can go on without one
    KEY = auto()  # it cannot go on without a key


def _no_runner() -> None:
    raise RuntimeError(
        "this call has to wait, but no runner is driving the machine: "
        "give your function to retro.run or retro.start"
    )


class Clock:
    """Counts video frames. The wall clock never reaches a game."""

    def __init__(self) -> None:
        self.now = 0.0
        self.due = 0.0
        self.pause = Pause.DELAY
        self.hand_back: Callable[[], object] = _no_runner
        self.stops = 0  # how often the program has handed back
        self.paced = False  # whether the program may loop without ever waiting, as no game does
        self._calls = 0

    def count_call(self) -> None:
        """The program calls on the machine. One that never waits is made to, so that it shows."""
        if self.paced:
            self._calls += 1
            if self._calls > FREE_CALLS and self._calls % CALLS_A_FRAME == 0:
                self._stop(Pause.DELAY, 1)

    def wait(self, frames: float) -> None:
        """Let `frames` pass."""
        if frames > 0:
            self._calls = 0
        self._stop(Pause.DELAY, frames)

    def poll(self) -> None:
        """Say that no key was found. The loop that polls must also `wait` or `count_call`."""
        self._stop(Pause.POLL, 0)

    def wait_for_key(self) -> None:
        """Stop until the key buffer holds a key."""
        self._calls = 0
        self._stop(Pause.KEY, 0)

    def _stop(self, pause: Pause, frames: float) -> None:
        self.stops += 1
        self.pause = pause
        self.due = self.now + frames
        self.hand_back()
