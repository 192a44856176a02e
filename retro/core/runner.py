"""Runs a program's straight-line code in a greenlet, a key or a frame at a time."""

from greenlet import getcurrent, greenlet

from retro.core.clock import Pause
from retro.core.program import Program


class Runner:
    """Owns the flow of emulated time for one program."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.machine = program.machine
        self._clock = self.machine.clock
        self._clock.hand_back = self._hand_back
        self._thread = greenlet(program.run)
        self._closed = False

    @property
    def running(self) -> bool:
        return not (self._closed or self._thread.dead)

    @property
    def idle(self) -> bool:
        """Whether the program has asked for a key and there is none."""
        return self._clock.pause is not Pause.DELAY and not self.machine.keys

    def press(self, key: str) -> None:
        """Give one key, and return when the program wants the next."""
        self.machine.press(key)
        self.settle()

    def settle(self) -> None:
        """Run, skipping delays, until the program has used every key and wants another."""
        while self.running and not self.idle:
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
        """Unwind the program where it stands."""
        self._closed = True
        if self._thread:
            self._thread.parent = getcurrent()
            self._thread.throw()

    def _resume(self) -> None:
        self._clock.now = max(self._clock.now, self._clock.due)
        self._thread.parent = getcurrent()
        self._thread.switch()

    def _hand_back(self) -> None:
        caller = self._thread.parent
        assert caller is not None
        caller.switch()
