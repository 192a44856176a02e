"""The loudspeaker: a square wave from the timer chip."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.core.clock import Clock
from retro.core.program import Sound
from retro.core.sound import BLOCK, KEPT_SOUNDS, LongSound, square_wave
from retro.pc.cga import FRAME_RATE

TIMER_HZ = 1_193_182
BELL_DIVISOR = 1331
BELL_SECONDS = 0.5
OVERFLOW_SECONDS = 0.08
VOLUME = 0.12
FADE_SECONDS = 0.004
HIGHEST_HARMONIC_HZ = 7000  # a small paper cone gives little above this
AUDIBLE_HZ = 20_000  # programs ask for more than this to make a rest
COUNT_PORT, COMMAND_PORT, GATE_PORT = 0x42, 0x43, 0x61
SOUNDING = 0x03  # at the gate port: the timer's channel 2 runs, and reaches the speaker


class Beep(NamedTuple):
    """One of the BIOS's beeps."""

    start: float
    seconds: float
    frequency: float = TIMER_HZ / BELL_DIVISOR

    def samples(self, rate: int) -> NDArray[np.float32]:
        # Summing harmonics keeps out the aliases of a sampled square wave.
        time = np.arange(round(self.seconds * rate)) / rate
        highest = int(min(HIGHEST_HARMONIC_HZ, rate / 2) / self.frequency)
        phase = 2 * np.pi * self.frequency * time
        wave = sum(np.sin(phase * harmonic) / harmonic for harmonic in range(1, highest + 1, 2))
        fade = np.minimum(np.minimum(time, self.seconds - time) / FADE_SECONDS, 1)
        return np.asarray(VOLUME * wave * fade, np.float32)


@dataclass
class Tone(LongSound):
    """One pitch from the ports. It lasts until the program changes or stops it."""

    start: float
    frequency: float
    phase: float
    clock: Clock

    def samples(self, rate: int) -> NDArray[np.float32]:
        """As much as has sounded so far."""
        count = round((min(self.stopped_at, self.clock.now) - self.start) / FRAME_RATE * rate)
        blocks = self.blocks(rate)
        return np.concatenate([next(blocks) for _ in range(count // BLOCK + 1)])[:count]

    def blocks(self, rate: int) -> Iterator[NDArray[np.float32]]:
        phase, steps = self.phase, np.full(BLOCK, self.frequency / rate)
        while True:
            yield (VOLUME * square_wave(phase, steps)).astype(np.float32)
            phase = (phase + steps.sum()) % 1


class Speaker:
    """Counts sounds and keeps the latest for whoever plays them. It never holds a program up."""

    def __init__(self, clock: Clock) -> None:
        self.beeps = self.gate = 0
        self._clock = clock
        self._unheard: deque[Sound] = deque(maxlen=KEPT_SOUNDS)
        self._tone: Tone | None = None
        self._divisor = BELL_DIVISOR
        self._shifts: tuple[int, ...] = (0, 8)  # where each byte that the timer expects belongs
        self._bytes: list[int] = []

    def beep(self, seconds: float = BELL_SECONDS) -> None:
        self.beeps += 1
        if self._unheard and isinstance(self._unheard[-1], Beep):
            self._unheard.pop()  # one voice: it replaces a beep that has not been heard yet
        self._unheard.append(Beep(self._clock.now, seconds))

    def write_port(self, port: int, value: int) -> None:
        """Of the timer, only channel 2 is there, and it always makes a square wave."""
        if port == COMMAND_PORT and 0x90 <= value < 0xC0:
            self._shifts, self._bytes = {0x9: (0,), 0xA: (8,), 0xB: (0, 8)}[value >> 4], []
        elif port == COUNT_PORT:
            self._bytes.append(value << self._shifts[len(self._bytes)])
            if len(self._bytes) == len(self._shifts):
                self._divisor, self._bytes = sum(self._bytes) or 0x10000, []
        elif port == GATE_PORT:
            self.gate = value
        frequency = TIMER_HZ / self._divisor
        self._sound(frequency if self.gate & SOUNDING == SOUNDING and frequency < AUDIBLE_HZ else 0)

    def take_sounds(self) -> list[Sound]:
        return [self._unheard.popleft() for _ in range(len(self._unheard))]

    def _sound(self, frequency: float) -> None:
        old, now, phase = self._tone, self._clock.now, 0.0
        if frequency == (old.frequency if old else 0):
            return
        if old:
            old.stopped_at, self._tone = now, None
            phase = (old.phase + (now - old.start) / FRAME_RATE * old.frequency) % 1  # no click
            if old.start == now and self._unheard and self._unheard[-1] is old:
                self._unheard.pop()  # it never sounded, as when the gate is opened first
                self.beeps -= 1
        if frequency:
            self._tone = Tone(now, frequency, phase, self._clock)
            self._unheard.append(self._tone)
            self.beeps += 1
