"""The jiffy clock: three bytes of memory that count frames."""

from retro.c128.memory import JIFFIES
from retro.core.clock import Clock

JIFFIES_A_DAY = 24 * 60 * 60 * 60 + 1  # the kernal shows 24:00:00 before it starts again


class JiffyClock:
    """Brings the bytes up to date when a program looks.

    A program reads the time a byte after another, in either order. Such a reading is of one
    moment: if time passed in the middle of it, the clock would seem to jump at each carry.
    The reads 162, 161, 162, 161 with no call between are always taken as pairs in that order.
    Nothing tells them from a lone 162 before pairs the other way round, which can see half a carry,
    as any reading can on the real machine.
    """

    def __init__(self, memory: bytearray, clock: Clock) -> None:
        self._memory, self._clock = memory, clock
        self._counted_to = 0  # the frame that the bytes stand at
        self._reading: list[int] = []  # its addresses so far
        self._last_call = 0

    def before_read(self, address: int) -> None:
        if not self._continues_reading(address):
            self._reading.clear()
            self._clock.watch(JIFFIES.start)
            self.catch_up()
        self._reading.append(address)
        self._last_call = self._clock.calls

    def catch_up(self) -> None:
        passed, self._counted_to = self._clock.frame - self._counted_to, self._clock.frame
        if passed:
            place = slice(JIFFIES.start, JIFFIES.stop)
            before = min(int.from_bytes(self._memory[place], "big"), JIFFIES_A_DAY - 1)
            self._memory[place] = ((before + passed) % JIFFIES_A_DAY).to_bytes(3, "big")

    def _continues_reading(self, address: int) -> bool:
        """Whether the program's last call read the neighbouring byte, and not this one before."""
        if not self._reading or self._clock.calls != self._last_call + 1:
            return False
        return abs(address - self._reading[-1]) == 1 and address not in self._reading
