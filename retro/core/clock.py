"""Emulated time, and the points at which a program hands control back."""

import math
from collections import Counter
from collections.abc import Callable
from enum import Enum, auto

# A paced program makes so many calls at once, and then so many in a frame until it next waits.
FREE_CALLS = 5000
CALLS_A_FRAME = 100
FREE_READS = 10  # a program that reads one thing more often than this is taken to be in a loop
ROUNDING = 1e-6  # ten waits of a tenth of a frame make a whole one


class Pause(Enum):
    """Why a program has stopped."""

    DELAY = auto()  # it goes on at `Clock.due`
    POLL = auto()  # it looked for a key, found none, and can go on without one
    KEY = auto()  # it cannot go on without a key
    LOOK = auto()  # it is about to read which keys are down


def _no_runner() -> None:
    raise RuntimeError(
        "this call has to wait, but no runner is driving the machine: "
        "give your function to retro.run or retro.start"
    )


class Clock:
    """Counts video frames. The wall clock never reaches a game."""

    def __init__(self) -> None:
        self.now = self.due = 0.0
        self.pause = Pause.DELAY
        self.hand_back: Callable[[], object] = _no_runner
        self.stops = 0  # how often the program has handed back
        self.calls = 0  # how often it has called on the machine
        self.paced = False  # whether the program may loop without ever waiting, as no game does
        self._calls_since_wait = self._beam = 0
        self._reads: Counter[int] = Counter()  # of each address, since the program last waited
        self._looks: Counter[int] = Counter()  # and at the held keys, since it began

    @property
    def frame(self) -> int:
        return math.floor(self.now + ROUNDING)

    def count_call(self) -> None:
        """The program calls on the machine. One that never waits is made to, so that it shows."""
        self.calls += 1
        if self.paced:
            self._calls_since_wait += 1
            if self._calls_since_wait > FREE_CALLS and self._calls_since_wait % CALLS_A_FRAME == 0:
                self._stop(Pause.DELAY, 1)

    def wait(self, frames: float) -> None:
        """Let `frames` pass."""
        if 0.0 < frames < math.inf:
            self._calls_since_wait = 0
        elif frames != 0:
            raise ValueError(f"the time to wait, {frames} frames, is negative or has no end")
        self._stop(Pause.DELAY, frames)

    def poll(self) -> None:
        """Say that no key was found. The loop that polls must also `wait` or `count_call`."""
        self._stop(Pause.POLL, 0)

    def wait_for_key(self) -> None:
        """Stop until the key buffer holds a key."""
        self._calls_since_wait = 0
        self._stop(Pause.KEY, 0)

    def watch(self, address: int) -> None:
        """The program reads what only time can change. In a loop, it waits for the next frame."""
        if self.paced and self._reads[address] >= FREE_READS:
            self.wait(self.frame + 1 - self.now)
        self._reads[address] += 1

    def look(self, address: int) -> None:
        """`watch` the held keys. In a loop, that counts as asking for a key."""
        self.watch(address)
        self._looks[address] += 1
        if self.paced and self._looks[address] > FREE_READS:
            self._stop(Pause.LOOK, 0)

    def move_beam(self, places: int) -> int:
        """The beam's next place of so many in a frame. It moves as it is read: none is missed."""
        self._reads.clear()  # the beam sets this loop's pace, whatever else it reads
        self._beam = (self._beam + 1) % places
        if self._beam == 0:
            self.wait(self.frame + 1 - self.now)
        return self._beam

    def _stop(self, pause: Pause, frames: float) -> None:
        if self._reads and (frames or pause is Pause.KEY):
            self._reads.clear()
        self.stops += 1
        self.pause = pause
        self.due = self.now + frames
        self.hand_back()
