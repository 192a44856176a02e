"""An exported game that is dropped on the window."""

from pathlib import Path

import pytest

import retro
from retro.store.exported_game import Exported
from retro.store.saves import export_game, unfinished_games


@pytest.fixture
def exported(tmp_path):
    with retro.start("mag", seed=99, home=tmp_path / "other") as game:
        for key in ("a", "return", "s"):
            game.press(key)
    export_game(tmp_path / "other", "mag", tmp_path / "carried")
    return tmp_path / "carried"


@pytest.mark.parametrize("first", [None, "mindmaster"])
def test_it_is_imported_and_played(window, exported, first):
    rig = window(first)
    rig.drop(exported)
    assert (rig.stack.scene.game, rig.session.seed, rig.errors()) == ("mag", 99, [])


@pytest.fixture
def playing(window):
    rig = window("mag")
    rig.type("b return escape s s")
    rig.wait(0.5)
    return rig


def test_the_same_game_in_play_is_set_aside_with_all_its_keys(playing, exported, home):
    playing.drop(exported)
    assert (playing.session.seed, playing.errors()) == (99, [])
    playing.close()
    games = {(each.seed, each.keys, each.current) for each in unfinished_games(home)}
    assert games == {(99, 3, True), (7, 4, False)}


@pytest.mark.parametrize("journal", [None, b"no journal"])
def test_a_damaged_one_leaves_the_game_in_play(playing, exported, journal):
    data = Exported("mag", journal).to_bytes() if journal else exported.read_bytes()[:-9]
    exported.write_bytes(data)
    before = playing.session.text()
    playing.drop(exported)
    [error] = playing.errors()
    assert error.startswith(str(exported))
    assert playing.session.running and playing.session.text() == before


def test_only_the_last_import_is_told_of(playing, exported):
    second = exported.with_name("second")
    second.write_bytes(exported.read_bytes())
    playing.drop(exported)
    playing.drop(second)
    told = [notice.text.partition(".")[0] for notice in playing.stack.context.notices.current]
    assert [text for text in told if text.startswith("Imported")] == ["Imported second"]


def test_a_replay_is_known_by_its_mark(window, save):
    sample = Path(__file__).parents[1] / "games" / "mag" / "samples" / "death.replay"
    rig = window()
    rig.drop(save(sample.read_bytes(), "run.replay.bin"))
    assert (type(rig.stack.scene).__name__, rig.errors()) == ("Viewer", [])
