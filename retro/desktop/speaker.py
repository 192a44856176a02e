"""Plays a machine's notes at their emulated times."""

import contextlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from retro.core.program import Sound
from retro.desktop.sdl import AudioQueue

RATE = 44100
BUFFER = 512  # samples: a note starts less than a frame from its time
RELEASE_SECONDS = 60  # an open device costs as much CPU as the rest of an idle window
LATENCY = 2.0  # frames; the window learns of a note up to this long after it began


def arrange(notes: Sequence[Sound], now: float, frame_rate: float) -> NDArray[np.float32]:
    """Mix `notes` into one clip to be played from frame `now`, each `LATENCY` frames late.

    Notes that began longer ago than that, because delays were skipped, keep their spacing.
    """
    origin = min(now - LATENCY, *(note.start for note in notes))
    parts = [
        (round((note.start - origin) * RATE / frame_rate), note.samples(RATE)) for note in notes
    ]
    clip = np.zeros(max(offset + len(samples) for offset, samples in parts), np.float32)
    for offset, samples in parts:
        clip[offset : offset + len(samples)] += samples
    return clip


class Speaker:
    """The sound device. Without one, everything here does nothing.

    pygame's mixer would serve, but it brings a dozen music decoders into a packaged program.
    """

    def __init__(self) -> None:
        self._device: AudioQueue | None = None
        self._tried = False
        self._queued = np.zeros(0, np.float32)
        self._silence = 0.0

    def open(self) -> bool:
        """Open the device if that has not been tried, and say whether there is one."""
        if not self._tried:
            self._tried = True
            with contextlib.suppress(OSError):
                self._device = AudioQueue(RATE, BUFFER)
        return self._device is not None

    def play(self, notes: Sequence[Sound], now: float, frame_rate: float, volume: float) -> None:
        """Start `notes`, over whatever is still sounding, and return at once."""
        if not (notes and volume and self.open() and self._device):
            return
        clip = arrange(notes, now, frame_rate) * volume
        self._silence = 0.0
        with self._device:
            unplayed = self._queued[self._queued.size - self._device.waiting :]
            shorter, self._queued = sorted((unplayed, clip), key=len)
            self._queued[: shorter.size] += shorter
            self._device.replace((np.clip(self._queued, -1, 1) * 32767).astype(np.int16).tobytes())

    def advance(self, seconds: float) -> None:
        """Let the device go after a long silence. The next note opens it again, or a new one."""
        self._silence += seconds
        if self._silence > RELEASE_SECONDS:
            if self._device:
                self._device.close()
            self._device, self._tried, self._silence = None, False, 0.0

    def hush(self) -> None:
        """Stop whatever is sounding."""
        if self._device:
            self._device.replace(b"")
