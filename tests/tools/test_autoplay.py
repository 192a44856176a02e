"""MAG can be won: the replay that ships, and the player that made it."""

import importlib
from pathlib import Path

import pytest

import retro
from tools import autoplay

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def quest_of(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tools")
    return importlib.import_module("autoplayer.quest").Quest


def test_the_shipped_replay_wins_a_dos_game_from_level_1():
    replay = retro.load_replay(ROOT / "retro/games/mag/won.replay")
    (launch,) = replay.launches
    assert launch.setup.dos
    assert (launch.setup.level, launch.setup.state) == (1, b"")
    assert "ctrl+w" not in replay.keys

    with retro.ReplayPlayer(replay) as player:
        player.seek(player.length)
        assert (player.position, player.problem) == (replay.length, None)
    assert (
        launch.ending.fate
        == f"escaped with the Sapphire [{replay.second_chances:,} second chances]"
    )


def test_its_keys_alone_go_down_every_level_and_up_again():
    replay = retro.load_replay(ROOT / "retro/games/mag/won.replay")
    with retro.start("mag", seed=replay.seed) as session:
        for key in replay.keys:
            session.press(key)
        visits = session.program.game.chronicle.visits
        assert [visit.depth for visit in visits] == [*range(1, 25), *range(25, 0, -1)]
        assert session.replay().launches[-1].ending.fate == "escaped with the Sapphire"


def test_the_player_gets_some_levels_down_with_second_chances(quest_of):
    with retro.start("mag", seed="s4") as session:
        quest = quest_of(session)
        assert any(now.view.depth == 3 for now in quest.play())
        assert session.replay().second_chances == quest.course.second_chances > 0
        assert autoplay.replays_alike(session)
