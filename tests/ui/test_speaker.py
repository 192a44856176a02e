import contextlib
from types import SimpleNamespace

import numpy as np
import pytest

import retro
from retro.c128.sid import Note
from retro.ui.speaker import AHEAD, LATENCY, RATE, Speaker, arrange

FRAME = RATE // 60


def note(start, frames=1):
    return SimpleNamespace(start=start, samples=lambda _: np.full(frames * FRAME, 0.25, np.float32))


def by_frame(clip):
    return list(clip[FRAME // 2 :: FRAME] * 4)


def test_notes_start_at_their_emulated_times_and_overlap():
    clip = arrange([note(100, 3), note(101), note(105)], now=100, frame_rate=60)
    assert by_frame(clip) == [0] * int(LATENCY) + [1, 2, 1, 0, 0, 1]


def test_a_tune_keeps_its_rhythm_when_delays_were_skipped():
    assert by_frame(arrange([note(10), note(13)], now=90, frame_rate=60)) == [1, 0, 0, 1]


class Recorder(contextlib.nullcontext):
    """A device that takes samples when it is told to."""

    def __init__(self):
        super().__init__()
        self.queue, self.heard, self.longest = b"", b"", 0

    @property
    def waiting(self):
        return len(self.queue) // 2

    def replace(self, samples):
        self.queue, self.longest = samples, max(self.longest, len(samples) // 2)

    def take(self, count):
        self.heard += self.queue[: 2 * count].ljust(2 * count, b"\0")
        self.queue = self.queue[2 * count :]

    def levels(self):
        return np.frombuffer(self.heard, np.int16) / 32767


@pytest.fixture
def recorded():
    device = Recorder()
    return Speaker(lambda _rate: device), device


def test_the_longest_note_is_made_as_it_is_played(recorded, monkeypatch):
    speaker, device = recorded
    want = Note(1, 0, (4000,) * 200).samples(RATE)[: 120 * FRAME]
    monkeypatch.delattr(Note, "samples")
    notes = [Note(1, 0, (4000,) * 32768)]
    for frame in range(0, 120, 10):
        speaker.play(notes, frame + LATENCY, 60, 1)
        notes = []
        device.take(10 * FRAME)
    assert device.longest == AHEAD
    assert np.allclose(device.levels(), want, atol=1e-4)


def test_the_pcs_tones_join_exactly_and_stop_though_the_device_takes_whole_buffers(recorded):
    def main(bios):
        bios.int16(ax=0)
        bios.outb(0x61, 3)
        for high in range(4, 12):
            bios.outb(0x42, 0)
            bios.outb(0x42, high)
            bios.wait_ticks(2)
        bios.outb(0x61, 0)
        bios.int16(ax=0)

    (speaker, device), program, tones = recorded, retro.start(main), []
    program.feed("a")
    for _ in range(90):
        program.tick(1)
        tones += (new := program.take_sounds())
        speaker.play(new, program.now, program.frame_rate, 1)
        while len(device.heard) / 2 < program.now / program.frame_rate * RATE:
            device.take(256)
    heard, want = np.trim_zeros(device.levels()), np.concatenate([t.samples(RATE) for t in tones])
    assert abs(len(heard) - len(want)) < len(tones) == 8
    assert np.mean(np.abs(heard[:30000] - want[:30000])) < 0.01


@pytest.mark.parametrize(("now", "goes_on"), [(1001, True), (0, False), (2000, False)])
def test_a_long_note_waits_for_its_own_paused_game_only(recorded, now, goes_on):
    speaker, device = recorded
    speaker.play([Note(1, 1000, (4000,) * 6000)], 1000, 60, 1)
    device.take(AHEAD)
    assert device.waiting == 0
    speaker.play([], now, 60, 1)
    assert (device.waiting > 0) == goes_on
