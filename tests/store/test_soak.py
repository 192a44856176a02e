import pytest

import retro
from tools import soak


@pytest.mark.parametrize("name", retro.GAMES)
def test_a_short_soak_finds_nothing(name, tmp_path, monkeypatch):
    monkeypatch.setattr(soak, "RESUME_CHANCE", 0.01)
    for number in (0, 1, 25, 49):
        episode = soak.run_episode(soak.Episode(name, number, 400), tmp_path)
        assert (episode.keys, episode.faults) == (400, [])


def test_the_soak_reports_an_exception_and_keeps_its_replay(scribe, tmp_path):
    episode = soak.run_episode(soak.Episode("scribe", 1, 2000), tmp_path)
    assert "ZeroDivisionError" in episode.faults[0]
    assert list(tmp_path.glob("scribe-1/scribe/runs/*-crash-*.replay"))


def test_the_soak_reports_a_hang(scribe, tmp_path, monkeypatch):
    def spin(self):
        while True:
            pass

    monkeypatch.setattr(scribe, "run", spin)
    monkeypatch.setattr(soak, "HANG_SECONDS", 0.1)
    assert "HangError" in soak.run_episode(soak.Episode("scribe", 0, 10), tmp_path).faults[0]
