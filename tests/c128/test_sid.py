import numpy as np
import pytest

from retro.c128.sid import HZ_PER_STEP, KEPT_SOUNDS, Note
from retro.c128.vic import FRAME_RATE


@pytest.mark.parametrize("rate", [22050, 44100, 48000])
@pytest.mark.parametrize("frequency", [500, 3000, 4000])
def test_a_note_is_a_square_wave_at_its_pitch(rate, frequency):
    samples = Note(1, 0.5, (frequency,) * 61).samples(rate)
    spectrum = np.abs(np.fft.rfft(samples, 16 * rate))
    peak = spectrum.argmax()
    assert peak / 16 == pytest.approx(frequency * 1022730 / 2**24, rel=0.005)
    assert spectrum[2 * peak] < 0.05 * spectrum[peak] < spectrum[3 * peak]
    assert samples.dtype == np.float32 and np.abs(samples).max() < 1 / 3
    assert abs(samples[-1]) < 0.001


def test_a_sweep_falls_frame_by_frame():
    frequencies = tuple(range(20000, 4000, -500))
    samples = Note(1, 0, frequencies).samples(48000)
    for frame in 0, 15, 31:
        part = samples[int(frame * 48000 / FRAME_RATE) : int((frame + 1) * 48000 / FRAME_RATE)]
        rises = np.flatnonzero(np.diff((part > 0).astype(int)) == 1)
        hertz = 48000 / np.diff(rises).mean()
        assert hertz == pytest.approx(frequencies[frame] * HZ_PER_STEP, rel=0.01)


def test_a_sweep_starts_over_below_its_minimum(computer):
    c128 = computer(lambda basic: basic.sound(1, 300, 4, minimum=100, fall=100))
    assert c128.machine.take_sounds()[0].frequencies == (300, 200, 100, 300, 200)


def test_sound_waits_for_its_own_voice_only(computer):
    def program(basic):
        for voice in 1, 2, 1:
            basic.sound(voice, 1000, 30)

    machine = computer(program).machine
    first, other, second = machine.take_sounds()
    assert other.start < 2
    assert second.start == first.end == machine.clock.now == 31
    assert (machine.beeps, machine.take_sounds()) == (3, [])


def test_the_bell_rings_unless_turned_off_and_old_sounds_are_dropped(computer):
    machine = computer().type("ctrl+g " * 50 + "escape h ctrl+g").machine
    sounds = machine.take_sounds()
    assert (machine.beeps, len(sounds)) == (50, KEPT_SOUNDS)
    assert 0.01 < np.abs(sounds[0].samples(22050)).max() < 1


def test_a_note_of_no_jiffies_stops_the_voice(computer):
    def program(basic):
        basic.sound(1, 1000, 32767)
        basic.work(10)
        basic.sound(1, 0, 0)
        basic.sound(1, 2000, 5)

    first, second = computer(program).machine.take_sounds()
    assert first.end == second.start == 12
    assert len(first.samples(22050)) < 22050 / 3


def test_blocks_join_without_a_seam(monkeypatch):
    note = Note(1, 0.3, tuple(range(9000, 3000, -100)))
    joined = note.samples(44100)
    monkeypatch.setattr("retro.c128.sid.BLOCK", 10**6)
    assert np.allclose(joined, note.samples(44100), atol=1e-5)
