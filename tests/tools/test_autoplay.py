"""MAG can be won: the replay that ships, and the player that made it."""

import importlib
from pathlib import Path

import pytest

import retro

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def autoplay(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tools")
    return importlib.import_module("autoplay")


def test_the_shipped_replay_wins_a_dos_game_from_level_1():
    replay = retro.load_replay(ROOT / "retro/games/mag/won.replay")
    (launch,) = replay.launches
    assert launch.setup.dos
    assert (launch.setup.level, launch.setup.state) == (1, b"")
    assert "ctrl+w" not in replay.keys
    assert replay.second_chances <= 50

    with retro.ReplayPlayer(replay) as player:
        player.seek(player.length)
        assert (player.position, player.problem) == (replay.length, None)
    assert (
        launch.ending.fate
        == f"escaped with the Sapphire [{replay.second_chances:,} second chances]"
    )


def test_its_keys_alone_use_items_and_go_down_every_level_and_up_again():
    replay = retro.load_replay(ROOT / "retro/games/mag/won.replay")
    with retro.start("mag", seed=replay.seed) as session:
        commands = set()
        for key in replay.keys:
            if session.program.at_prompt:
                commands.add(key)
            session.press(key)
        depths = [visit.depth for visit in session.program.game.chronicle.visits]
        assert (set(depths), depths[-1]) == (set(range(1, 26)), 1)
        assert commands >= {*"qzrWwe"}
        assert session.observe().won
        assert session.replay().launches[-1].ending.fate == "escaped with the Sapphire"


@pytest.mark.parametrize("seed", ["s3", "7"])
def test_the_player_gets_some_levels_down_and_goes_back_only_when_dead(autoplay, seed):
    with retro.start("mag", seed=seed, assist=True) as session:
        rewind, were_dead = session.rewind, []
        session.rewind = lambda keys: (were_dead.append(session.observe().dead), rewind(keys))
        quest = autoplay.Quest(session, 20)
        assert any(seen.depth == 4 for seen in quest.play())
        assert were_dead == [True] * session.replay().second_chances
        assert autoplay.replays_alike(session)
