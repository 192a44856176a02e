"""Plays a machine's notes at their emulated times."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from retro.core.program import Sound
from retro.core.sound import LongSound
from retro.ui.host import SoundDevice

RATE = 44100
RELEASE_SECONDS = 60  # an open device costs as much CPU as the rest of an idle window
LATENCY = 2.0  # frames; the screens learn of a note up to this long after it began
AHEAD = RATE // 2  # samples that are made before they are due, to outlast a doze or a stall


def arrange(notes: Sequence[Sound], now: float, frame_rate: float) -> NDArray[np.float32]:
    """Mix `notes` into one clip to be played from frame `now`, each `LATENCY` frames late.

    Notes that began longer ago than that, because delays were skipped, keep their spacing.
    """
    origin = min(now - LATENCY, *(note.start for note in notes))
    parts = [(round((n.start - origin) * RATE / frame_rate), n.samples(RATE)) for n in notes]
    clip = np.zeros(max(offset + len(samples) for offset, samples in parts), np.float32)
    for offset, samples in parts:
        clip[offset : offset + len(samples)] += samples
    return clip


class _Voice:
    """A sound being played, as a short `Sound` that starts at the head of the device's queue."""

    def __init__(self, sound: Sound, head: float, frame_rate: float) -> None:
        self.start, self._frame_rate = head, frame_rate
        self.made = np.zeros(round((sound.start - head) * RATE / frame_rate), np.float32)
        self._long = sound if isinstance(sound, LongSound) else None
        self._blocks = self._long.blocks(RATE) if self._long else iter([sound.samples(RATE)])

    def samples(self, rate: int) -> NDArray[np.float32]:
        while len(self.made) < AHEAD and (block := next(self._blocks, None)) is not None:
            self.made = np.concatenate([self.made, block])
        frames = self._long.stopped_at - self.start if self._long else np.inf
        if (left := frames * rate / self._frame_rate) < AHEAD:
            self.made, self._blocks = self.made[: max(round(left), 0)], iter(())
        return self.made[:AHEAD]


class Speaker:
    """Mixes notes for a host's sound device. Without one, everything here does nothing."""

    def __init__(self, open_device: Callable[[int], SoundDevice | None]) -> None:
        self._open_device = open_device
        self._device: SoundDevice | None = None
        self._tried = False
        self._voices: list[_Voice] = []
        self._queued, self._head = 0, 0.0  # how many samples, and the frame of the first
        self._silence = 0.0

    def open(self) -> bool:
        """Open the device if that has not been tried, and say whether there is one."""
        if not self._tried:
            self._tried = True
            self._device = self._open_device(RATE)
        return self._device is not None

    def play(self, notes: Sequence[Sound], now: float, frame_rate: float, volume: float) -> None:
        """Start `notes`, over whatever still sounds. That goes on only while this is called."""
        if not ((notes or self._voices) and volume and self.open() and self._device):
            return
        with self._device:
            played = self._queued - self._device.waiting
            head = self._head + played * frame_rate / RATE
            if played == self._queued and abs(now - head) > frame_rate:
                self._voices = []  # they are another game's, or passed while the sound was off
            # Reckoned from the last call while that fits, so that one tone joins the next exactly.
            wanted = min([now - LATENCY, *(note.start for note in notes)])
            if not self._voices or abs(wanted - head) > 1 or any(n.start < head for n in notes):
                head = wanted
            for voice in self._voices:
                voice.start, voice.made = head, voice.made[played:]
            voices = self._voices + [_Voice(note, head, frame_rate) for note in notes]
            clip = arrange(voices, head + LATENCY, frame_rate) * volume if voices else np.zeros(0)
            self._voices = [voice for voice in voices if len(voice.made)]
            self._queued, self._head, self._silence = len(clip), head, 0.0
            self._device.replace((np.clip(clip, -1, 1) * 32767).astype(np.int16).tobytes())

    def advance(self, seconds: float) -> None:
        """Let the device go after a long silence. The next note opens it again, or a new one."""
        self._silence += seconds
        if self._silence > RELEASE_SECONDS:
            if self._device:
                self._device.close()
            self._device, self._tried, self._silence = None, False, 0.0

    def hush(self) -> None:
        """Stop whatever is sounding."""
        self._voices = []
        if self._device:
            self._device.replace(b"")
