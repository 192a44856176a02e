"""Runs a program's straight-line code in a greenlet, a key or a frame at a time."""

import threading

from greenlet import getcurrent, greenlet

from retro.core.clock import Pause
from retro.core.program import Program
from retro.errors import WrongThreadError

# After so many delays with no look at the keyboard, a paced program is taken to run on for good.
MOST_DELAYS = 2000


class Runner:
    """Owns the flow of emulated time for one program."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.machine = program.machine
        self._clock = self.machine.clock
        self._clock.hand_back = self._hand_back
        self._greenlet = greenlet(program.run)
        self._owner = threading.current_thread()
        self._closed = self._asked = False
        self._delays_left = MOST_DELAYS
        self._given_at = 0.0

    @property
    def running(self) -> bool:
        return not (self._closed or self._greenlet.dead)

    @property
    def idle(self) -> bool:
        """Whether the program stands where it has asked for a key and found none."""
        clock = self._clock
        if clock.paced and clock.pause is Pause.LOOK and clock.now > self._given_at:
            return True  # one that goes by the held keys may never empty the buffer
        return clock.pause is not Pause.DELAY and not self.machine.keys

    @property
    def waiting(self) -> bool:
        """Whether it has been `idle` since the last key was given, or has ended.

        A program that polls is waiting between two looks at the keyboard too.
        """
        return self._asked or not self.running

    @property
    def in_its_thread(self) -> bool:
        return threading.current_thread() is self._owner

    def check_thread(self) -> None:
        """A greenlet can be entered only by the thread that made it."""
        if not self.in_its_thread:
            raise WrongThreadError(
                f"a game can be played only by the thread that started it ({self._owner.name})"
            )

    def give(self, key: str) -> None:
        """Put a key in the buffer, without running."""
        self.machine.press(key)
        if self.machine.keys:
            self._asked, self._given_at = False, self._clock.now
            self._delays_left = MOST_DELAYS

    def press(self, key: str) -> None:
        """Give one key, and return when the program wants the next."""
        self.give(key)
        self.settle()

    def run(self, frames: float | None) -> None:
        """`tick` for that many frames, or with None `settle`."""
        if frames is None:
            self.settle()
        else:
            self.tick(frames)

    def settle(self) -> None:
        """Run, skipping delays, until the program has used every key and wants another."""
        while not self.idle and self.running and self._delays_left > 0:
            self._resume()

    def tick(self, frames: float = 1) -> None:
        """Run for `frames` of emulated time."""
        clock = self._clock
        end = clock.now + frames
        while self.running and clock.due <= end:
            if clock.pause is Pause.KEY and not self.machine.keys:
                break
            self._resume()
        clock.now = end

    def close(self) -> None:
        """Unwind the program where it stands. From another thread it is only left there."""
        self._closed = True
        if self._greenlet and self.in_its_thread:
            self._greenlet.parent = getcurrent()
            self._greenlet.throw()

    def _resume(self) -> None:
        self._clock.now = max(self._clock.now, self._clock.due)
        self._greenlet.parent = getcurrent()
        self._greenlet.switch()

    def _hand_back(self) -> None:
        if not self._asked:
            self._delays_left -= self._clock.paced
            self._asked = self.idle or self._delays_left <= 0
        caller = self._greenlet.parent
        assert caller is not None
        caller.switch()
