"""The rules still play every stored game as they did. See docs/contributing/testing.md."""

import pytest

from retro.games.mindmaster import RULES_VERSION
from tools.catalogue import mindmaster_scripts, stored

CATALOGUE = stored.read("mindmaster")


@pytest.mark.parametrize("game", CATALOGUE.games, ids=lambda game: game.name)
def test_a_stored_game_plays_the_same(game):
    if difference := game.first_difference():
        pytest.fail(difference, pytrace=False)


def test_the_catalogue_is_of_these_rules_and_scripts():
    assert CATALOGUE.rules_version == RULES_VERSION
    assert [game.keys for game in CATALOGUE.games] == [g.keys for g in mindmaster_scripts.games()]
