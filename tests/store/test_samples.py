"""A file of each stored version must open for good. Never write these again."""

import shutil
from pathlib import Path

import pytest

import retro
from retro.store.past_runs import win_record
from retro.store.saves import import_game
from tests.store.support import played, problem_in, state

SAMPLES = Path(__file__).parent / "samples"
KEYS = ["1", "space", "space", "space", "space", "x", "2", "down", "space"]


def assert_resumes_cleanly(home):
    with retro.start("mindmaster", home=home) as game:
        assert state(game) == played(KEYS, "mindmaster", seed=7, secrets=[[1, 1, 1, 1]])
        assert game.take_notices() == ["Resumed the game with seed 7."]


@pytest.mark.parametrize("names", [["journal"], ["journal", "snapshot"]])
def test_journal_and_snapshot_1(home, names):
    (home / "mindmaster" / "current").mkdir(parents=True)
    for name in names:
        shutil.copy(SAMPLES / f"{name}-1", home / "mindmaster" / "current" / name)
    assert_resumes_cleanly(home)


def test_exported_game_1(home):
    import_game(home, SAMPLES / "mindmaster-1.save")
    assert_resumes_cleanly(home)


@pytest.mark.parametrize("name", ["mindmaster-1.replay", "mag-1.replay", "journal-1"])
def test_replay_1(name):
    assert problem_in(SAMPLES / name) is None


def test_win_record_1(home):
    (home / "mindmaster").mkdir(parents=True)
    shutil.copy(SAMPLES / "record-1.json", home / "mindmaster" / "record.json")
    assert win_record(home)[0] == ("normal", 1, 1, 1, 1.0)


def test_exported_game_1_with_mags_own_snapshot(home):
    import_game(home, SAMPLES / "mag-1.save")
    with retro.start("mag", home=home) as game:
        assert game.rng_state == 3228004960
        assert "26 +0,+0 arrows" in game.text()
        assert game.take_notices() == ["Resumed the game with seed 7."]
