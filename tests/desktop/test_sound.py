import time

import numpy as np
import pytest

from retro.desktop import sdl
from retro.desktop.sdl import AudioQueue
from retro.ui.speaker import LATENCY, RELEASE_SECONDS
from tests.ui.test_speaker import FRAME, by_frame, note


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


@pytest.fixture(params=["through the library", "through pygame"])
def either_way(request, monkeypatch):
    library = sdl.library
    if request.param == "through pygame":
        monkeypatch.setattr(sdl, "library", None)
    yield
    while library.SDL_WasInit(sdl.INIT_AUDIO):  # the next test may want another driver
        library.SDL_QuitSubSystem(sdl.INIT_AUDIO)


def test_play_goes_on_without_a_device(window, played, monkeypatch, either_way):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    rig = window("mindmaster")
    rig.type("1")
    guess_every_colour(rig)
    assert (played, rig.errors(), rig.session.beeps > 0) == ([], [], True)


def test_the_device_is_let_go_in_a_long_silence_and_opened_again(window, either_way):
    speaker = window().context.speaker
    for _ in range(2):
        speaker.play([note(0, 30)], now=0, frame_rate=60, volume=1)
        assert speaker._device is not None
        speaker.advance(RELEASE_SECONDS + 1)
        assert speaker._device is None


def test_a_note_is_mixed_with_the_rest_of_one_that_still_sounds(window, played, monkeypatch):
    speaker = window().context.speaker
    speaker.play([note(0, 10)], now=LATENCY, frame_rate=60, volume=1)
    monkeypatch.setattr(AudioQueue, "waiting", 4 * FRAME)
    speaker.play([note(6)], now=6, frame_rate=60, volume=1)
    assert [round(level / 32767) for level in by_frame(played[-1].astype(int))] == [1, 1, 2, 1]


def test_the_samples_reach_the_device(window, tmp_path, monkeypatch, either_way):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "sound"))
    speaker = window().context.speaker
    speaker.play([note(0, 3)], now=0, frame_rate=60, volume=1)
    while speaker._device.waiting:
        time.sleep(0.01)
    speaker.advance(RELEASE_SECONDS + 1)
    heard = np.fromfile(tmp_path / "sound", np.int16)
    assert list(heard[heard != 0]) == [32767 // 4] * 3 * FRAME
