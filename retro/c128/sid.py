"""The SID as BASIC's SOUND drives it: pulse voices, updated by the interrupt once a frame."""

import math
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from retro.c128.vic import CPU_HZ, FRAME_RATE
from retro.core.clock import Clock
from retro.core.program import Sound
from retro.core.sound import BLOCK, KEPT_SOUNDS, LongSound, square_wave

HZ_PER_STEP = CPU_HZ / 2**24
VOICES = 3

_LEVEL = 0.15  # leaves room for all three voices
_COUPLING_SECONDS = 0.01  # the output capacitor: a high-pass filter at 16 Hz
_BELL_HZ = 0x3000 * HZ_PER_STEP
_BELL_SECONDS = 0.75


@dataclass(unsafe_hash=True)
class Note(LongSound):
    """A square wave. `frequencies` holds the register's value in each frame that it touches."""

    voice: int
    start: float
    frequencies: tuple[int, ...]

    @property
    def end(self) -> int:
        """The interrupt that closes the gate."""
        return int(min(math.floor(self.start) + len(self.frequencies), self.stopped_at))

    def samples(self, rate: int) -> NDArray[np.float32]:
        return np.concatenate(list(self.blocks(rate)))

    def blocks(self, rate: int) -> Iterator[NDArray[np.float32]]:
        """The note, and the few hundredths of a second in which the output settles."""
        count = int((self.end - self.start) / FRAME_RATE * rate)
        steps_by_frame = np.array(self.frequencies) * HZ_PER_STEP / rate
        phase, settling = 0.0, np.zeros(0)
        for first in range(0, count, BLOCK):
            frames = np.arange(first, min(first + BLOCK, count)) * FRAME_RATE / rate
            steps = steps_by_frame[(self.start % 1 + frames).astype(np.intp)]
            wave = _LEVEL * _couple(square_wave(phase, steps), rate)
            wave[: len(settling)] += settling
            phase, settling = (phase + steps.sum()) % 1, wave[len(steps) :]
            yield wave[: len(steps)].astype(np.float32)
        yield settling.astype(np.float32)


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
        self._latest: dict[int, Note] = {}  # by voice
        self._sounds: deque[Sound] = deque(maxlen=KEPT_SOUNDS)
        self.count = 0

    def play(self, voice: int, frequencies: tuple[int, ...]) -> None:
        """Wait until the voice is free, start the note, and return while it sounds."""
        while voice in self._latest and (busy := self._latest[voice].end - self._clock.now) > 0:
            self._clock.wait(busy)
        self._latest[voice] = Note(voice, self._clock.now, frequencies)
        self._begin(self._latest[voice])

    def stop(self, voice: int) -> None:
        """Have the next interrupt end the voice's note."""
        if note := self._latest.get(voice):
            note.stopped_at = min(note.stopped_at, self._clock.frame + 1)

    def ring_bell(self) -> None:
        self._begin(Bell(self._clock.now))

    def take_sounds(self) -> list[Sound]:
        return [self._sounds.popleft() for _ in range(len(self._sounds))]

    def _begin(self, sound: Sound) -> None:
        self._sounds.append(sound)
        self.count += 1
