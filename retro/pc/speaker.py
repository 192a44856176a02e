"""The loudspeaker: a square wave from the timer chip."""

from collections import deque
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from retro.core.clock import Clock
from retro.core.program import Sound

TIMER_HZ = 1_193_182
BELL_DIVISOR = 1331
BELL_SECONDS = 0.5
OVERFLOW_SECONDS = 0.08
VOLUME = 0.12
FADE_SECONDS = 0.004
HIGHEST_HARMONIC_HZ = 7000  # a small paper cone gives little above this


@dataclass(frozen=True)
class Beep:
    """One tone."""

    start: float
    seconds: float
    frequency: float = TIMER_HZ / BELL_DIVISOR

    def samples(self, rate: int) -> NDArray[np.float32]:
        # Summing harmonics keeps out the aliases of a sampled square wave.
        time = np.arange(round(self.seconds * rate)) / rate
        highest = int(min(HIGHEST_HARMONIC_HZ, rate / 2) / self.frequency)
        wave = np.zeros_like(time)
        for harmonic in range(1, highest + 1, 2):
            wave += np.sin(2 * np.pi * self.frequency * harmonic * time) / harmonic
        fade = np.minimum(np.minimum(time, self.seconds - time) / FADE_SECONDS, 1)
        return np.asarray(VOLUME * wave * fade, np.float32)


class Speaker:
    """Counts beeps and keeps the latest for whoever plays them. It never holds a program up."""

    def __init__(self, clock: Clock) -> None:
        self.beeps = 0
        self._clock = clock
        # One voice: a beep replaces one that has not been heard yet.
        self._unheard: deque[Sound] = deque(maxlen=1)

    def beep(self, seconds: float = BELL_SECONDS) -> None:
        self.beeps += 1
        self._unheard.append(Beep(self._clock.now, seconds))

    def take_sounds(self) -> list[Sound]:
        sounds = list(self._unheard)
        self._unheard.clear()
        return sounds
