"""The SID as BASIC's SOUND drives it: pulse voices, updated by the interrupt once a frame."""

import math
from collections import deque
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from retro.c128.vic import CPU_HZ, FRAME_RATE
from retro.core.clock import Clock
from retro.core.program import Sound

HZ_PER_STEP = CPU_HZ / 2**24
VOICES = 3
KEPT_SOUNDS = 32

_LEVEL = 0.15  # leaves room for all three voices
_COUPLING_SECONDS = 0.01  # the output capacitor: a high-pass filter at 16 Hz
_BELL_HZ = 0x3000 * HZ_PER_STEP
_BELL_SECONDS = 0.75


@dataclass(frozen=True)
class Note:
    """A square wave. `frequencies` holds the register's value in each frame that it touches."""

    voice: int
    start: float
    frequencies: tuple[int, ...]

    @property
    def end(self) -> int:
        """The interrupt that closes the gate."""
        return math.floor(self.start) + len(self.frequencies)

    def samples(self, rate: int) -> NDArray[np.float32]:
        """The note, and the few hundredths of a second in which the output settles."""
        count = int((self.end - self.start) / FRAME_RATE * rate)
        frames = (self.start % 1 + np.arange(count) * FRAME_RATE / rate).astype(np.intp)
        steps = np.array(self.frequencies)[frames] * HZ_PER_STEP / rate
        phase = np.concatenate([[0], np.cumsum(steps)])
        # The slope of a triangle wave is the square wave's mean over each sample, which
        # aliases far less than its value at one instant.
        wave = np.diff(np.abs(phase % 1 - 0.5)) / np.maximum(steps, 1e-12)
        return (_LEVEL * _couple(wave, rate)).astype(np.float32)


@dataclass(frozen=True)
class Bell:
    """The editor's bell: a sawtooth that dies away."""

    start: float

    def samples(self, rate: int) -> NDArray[np.float32]:
        seconds = np.arange(int(_BELL_SECONDS * rate)) / rate
        wave = (2 * (seconds * _BELL_HZ % 1) - 1) * np.exp(-6 * seconds / _BELL_SECONDS)
        return (_LEVEL / 3 * wave).astype(np.float32)


def _couple(wave: NDArray[np.float64], rate: int) -> NDArray[np.float64]:
    decay = np.exp(-np.arange(int(6 * _COUPLING_SECONDS * rate)) / (_COUPLING_SECONDS * rate))
    response = -decay / decay.sum()
    response[0] += 1
    length = len(wave) + len(response)
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(response, size))[:length]


class Sid:
    """Keeps track of which voices are busy, and of the sounds begun."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._free_at = dict.fromkeys(range(1, VOICES + 1), 0)
        self._sounds: deque[Sound] = deque(maxlen=KEPT_SOUNDS)
        self.count = 0

    def play(self, voice: int, frequencies: tuple[int, ...]) -> None:
        """Wait until the voice is free, start the note, and return while it sounds."""
        while (busy := self._free_at[voice] - self._clock.now) > 0:
            self._clock.wait(busy)
        note = Note(voice, self._clock.now, frequencies)
        self._free_at[voice] = note.end
        self._begin(note)

    def ring_bell(self) -> None:
        self._begin(Bell(self._clock.now))

    def take_sounds(self) -> list[Sound]:
        sounds = list(self._sounds)
        self._sounds.clear()
        return sounds

    def _begin(self, sound: Sound) -> None:
        self._sounds.append(sound)
        self.count += 1
