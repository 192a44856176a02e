import time
from types import SimpleNamespace

import numpy as np
import pytest

from retro.desktop.sdl import AudioQueue
from retro.desktop.speaker import LATENCY, RATE, RELEASE_SECONDS, Speaker, arrange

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


@pytest.fixture
def played(monkeypatch):
    """The clips handed to SDL."""
    clips, real = [], AudioQueue.replace

    def spy(device, samples):
        if samples:
            clips.append(np.frombuffer(samples, np.int16))
        real(device, samples)

    monkeypatch.setattr(AudioQueue, "replace", spy)
    return clips


def guess_every_colour(rig):
    for _ in range(6):
        rig.type("space space space space down")
        rig.wait(2, step=0.25)


def test_feedback_is_heard_at_the_set_volume(board, played):
    board.context.settings.volume = 50
    guess_every_colour(board)
    loudest = max(int(abs(clip).max()) for clip in played)
    assert 500 < loudest <= 32767 * 0.25


def test_mute_silences_it(board, played):
    board.type("alt+m")
    guess_every_colour(board)
    assert (played, board.session.beeps > 0) == ([], True)


def test_play_goes_on_without_a_device(window, played, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    rig = window("mindmaster")
    rig.type("1")
    guess_every_colour(rig)
    assert (played, rig.errors(), rig.session.beeps > 0) == ([], [], True)


def test_the_device_is_let_go_in_a_long_silence_and_opened_again(window):
    speaker = Speaker()
    for _ in range(2):
        speaker.play([note(0, 30)], now=0, frame_rate=60, volume=1)
        assert speaker._device is not None
        speaker.advance(RELEASE_SECONDS + 1)
        assert speaker._device is None


def test_a_note_is_mixed_with_the_rest_of_one_that_still_sounds(window, played, monkeypatch):
    speaker = Speaker()
    speaker.play([note(0, 10)], now=LATENCY, frame_rate=60, volume=1)
    monkeypatch.setattr(AudioQueue, "waiting", 4 * FRAME)
    speaker.play([note(6)], now=6, frame_rate=60, volume=1)
    assert [round(level / 32767) for level in by_frame(played[-1].astype(int))] == [1, 1, 2, 1]


def test_the_samples_reach_the_device(window, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "sound"))
    speaker = Speaker()
    speaker.play([note(0, 3)], now=0, frame_rate=60, volume=1)
    while speaker._device.waiting:
        time.sleep(0.01)
    speaker.advance(RELEASE_SECONDS + 1)
    heard = np.fromfile(tmp_path / "sound", np.int16)
    assert list(heard[heard != 0]) == [32767 // 4] * 3 * FRAME
