"""The game's sounds against those recorded from the original: 1 % in pitch, a jiffy in time."""

import json
import wave

import numpy as np
import pytest

from retro.c128.sid import HZ_PER_STEP
from retro.c128.vic import FRAME_RATE

SECRET = [1, 2, 3, 4]
GAMES = {
    "click-exact": [(5, 5, 3, 5)],
    "click-colour": [(3, 5, 5, 5)],
    "clicks-mixed": [(1, 2, 4, 3)],
    "win": [(1, 2, 3, 4)],
    "loss": [(5, 5, 5, 5)] * 10,
}


def notes_of(play, name):
    game = play(secrets=[SECRET]).type("1")
    for guess in GAMES[name]:
        game.guess(*guess)
    return game.machine.take_sounds()


@pytest.fixture(scope="module")
def folder(shared):
    return shared / "reference" / "mindmaster" / "sound"


@pytest.fixture(scope="module")
def recorded(folder):
    return json.loads((folder / "sound.json").read_text("utf-8"))["sounds"]


def test_the_clicks_and_tunes(play):
    def score(name):
        return [(n.voice, n.frequencies[0], len(n.frequencies) - 1) for n in notes_of(play, name)]

    assert score("clicks-mixed") == [(1, 3000, 1)] * 2 + [(1, 2700, 1)] * 2
    assert score("loss") == [(2, 500, 60), (1, 2000, 30), (1, 1000, 30)]
    assert [pitch for _, pitch, _ in score("win")[4:]] == [2000, 3000, 2000, 3300, 2000, 4000]


@pytest.mark.parametrize("name", GAMES)
def test_notes_match_the_register_writes(play, recorded, name):
    notes = notes_of(play, name)
    for note, want in zip(notes, recorded[name]["notes"], strict=True):
        assert note.voice == want["voice"]
        assert note.frequencies[0] * HZ_PER_STEP == pytest.approx(want["hz"], rel=0.01)
        assert note.start - notes[0].start == pytest.approx(want["on"], abs=1)
        assert note.end - notes[0].start == pytest.approx(want["off"], abs=1)
        if "last_freq" in want:  # written by the interrupt that closes the gate, so never heard
            assert note.frequencies[-1] - 50 == want["last_freq"]


def pitch(samples, rate, near):
    spectrum = np.abs(np.fft.rfft(samples * np.hanning(len(samples)), 16 * rate))
    low, high = int(16 * near * 0.85), int(16 * near * 1.15)
    return (low + spectrum[low:high].argmax()) / 16


@pytest.mark.parametrize("name", ["win", "loss"])
def test_the_mixed_samples_have_the_recordings_pitches(play, folder, recorded, name):
    with wave.open(str(folder / recorded[name]["wav"])) as file:
        rate = file.getframerate()
        theirs = np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(float)
    theirs = theirs[np.argmax(np.abs(theirs) > 100) :]
    notes = notes_of(play, name)
    ours = np.zeros(3 * rate)

    def sample_at(frame):
        return int((frame - notes[0].start) / FRAME_RATE * rate)

    for note in notes:
        samples = note.samples(rate)
        ours[sample_at(note.start) :][: len(samples)] += samples
    held = [note for note in notes if len(note.frequencies) > 7 and len(set(note.frequencies)) == 1]
    assert held
    for note in held:
        span = slice(sample_at(note.start + 1), sample_at(note.end - 1))
        near = note.frequencies[0] * HZ_PER_STEP
        want = pitch(theirs[span], rate, near)
        assert pitch(ours[span], rate, near) == pytest.approx(want, rel=0.01)
