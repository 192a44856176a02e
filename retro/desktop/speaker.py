"""Plays a machine's notes at their emulated times."""

from collections.abc import Sequence

import numpy as np
import pygame
from numpy.typing import NDArray

from retro.core.program import Sound

RATE = 44100
BUFFER = 512  # samples: a note starts less than a frame from its time
VOICES = 16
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
    """The sound device. Without one, everything here does nothing."""

    def __init__(self) -> None:
        self._working: bool | None = None
        self._silence = 0.0

    def open(self) -> bool:
        """Open the device if that has not been tried, and say whether there is one."""
        if self._working is None:
            try:
                # allowedchanges=0: SDL converts to whatever the device wants.
                pygame.mixer.init(RATE, -16, 1, BUFFER, allowedchanges=0)
                pygame.mixer.set_num_channels(VOICES)
                self._working = True
            except (pygame.error, NotImplementedError):
                self._working = False
        return self._working

    def play(self, notes: Sequence[Sound], now: float, frame_rate: float, volume: float) -> None:
        """Start `notes` and return at once."""
        if not notes or not volume or not self.open():
            return
        clip = np.clip(arrange(notes, now, frame_rate) * volume, -1, 1)
        self._silence = 0.0
        if clip.size:
            pygame.mixer.Sound(buffer=(clip * 32767).astype(np.int16).tobytes()).play()

    def advance(self, seconds: float) -> None:
        """Let the device go after a long silence. The next note opens it again, or a new one."""
        self._silence += seconds
        if self._silence > RELEASE_SECONDS:
            if self._working:
                pygame.mixer.quit()
            self._working, self._silence = None, 0.0

    def hush(self) -> None:
        """Stop whatever is sounding."""
        if self._working:
            pygame.mixer.stop()
