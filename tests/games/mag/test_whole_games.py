"""Replays of whole games, which check the generator as they go. Scripts played them."""

from pathlib import Path

import pytest

from retro.replay.player import ReplayPlayer, load_replay

SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize(
    ("name", "ending"),
    [("death", "killed by"), ("quest", "THE QUEST IS WON!")],
)
def test_a_whole_game_plays_as_it_was_recorded(name, ending):
    with ReplayPlayer(load_replay(SAMPLES / f"{name}.replay")) as player:
        player.seek(player.length - 1)
        assert ending in player.text()
        player.step()
        assert player.problem is None
        assert "Hall Of Heroes" in player.text()
