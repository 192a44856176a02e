"""The rules still play every stored game as they did. See docs/contributing/testing.md."""

import sys
from dataclasses import replace

import pytest

from retro.games.mag import RULES_VERSION, Build
from tools.catalogue import mag_scripts, stored

CATALOGUE = stored.read("mag")
GAMES = {game.name: game for game in CATALOGUE.games}


@pytest.mark.parametrize("name", GAMES)
def test_a_stored_game_plays_the_same(name):
    if difference := GAMES[name].first_difference():
        pytest.fail(difference, pytrace=False)


def test_the_catalogue_is_of_these_rules():
    assert CATALOGUE.rules_version == RULES_VERSION, "run python -m tools.catalogue"


def test_every_item_monster_and_trap_has_its_game():
    assert list(GAMES) == mag_scripts.names(), "run python -m tools.catalogue"


def test_the_scripts_still_give_the_stored_keys():
    for game in mag_scripts.games(only=list(GAMES)[::40]):
        assert game.keys == GAMES[game.name].keys


@pytest.mark.parametrize(
    "place",
    [
        "world.places.any_cell",
        "world.building._place_stairs",
        "world.doors.make_door",
        "world.building._set_traps",
        "items.making._random_quantity",
        "screens.display.connect",
        "world.teleport.teleport_hero",
    ],
)
def test_it_notices_where_the_dos_build_plays_as_the_other(place, monkeypatch):
    module, _, function = place.rpartition(".")

    class Misled:
        @property
        def DOS(self):  # noqa: N802
            return None if sys._getframe(1).f_code.co_name == function else Build.DOS

    monkeypatch.setattr(f"retro.games.mag.{module}.Build", Misled())
    dos_games = [game for game in reversed(CATALOGUE.games) if game.name.startswith("dos-")]
    assert any(game.first_difference() for game in dos_games)


def test_the_catalogue_is_small():
    assert stored.path_of("mag").stat().st_size < 500_000


def test_the_hashes_do_not_depend_on_the_wording(shared):
    for game in CATALOGUE.games[::10]:
        assert game.first_difference(roms=shared / "originals") is None


@pytest.fixture
def changed():
    """A game whose seventh hash and last are not what the rules give."""
    game = GAMES["mortal-1"]
    return replace(game, hashes=[*game.hashes[:6], "none", *game.hashes[7:-1], "none"])


def test_a_failure_names_the_first_key_that_differs(changed):
    assert f"key 7 of {len(changed.keys)}, {changed.keys[6]!r}," in changed.first_difference()


def test_changed_rules_are_rewritten_only_under_a_new_version(changed, tmp_path, monkeypatch):
    monkeypatch.setattr(stored, "path_of", lambda game: tmp_path / game)
    stored.write("mag", stored.Catalogue(1, [changed]))

    with pytest.raises(stored.RulesChangedError, match="raise its RULES_VERSION to 2"):
        stored.rewrite("mag", 1, [changed])
    assert stored.read("mag") == stored.Catalogue(1, [changed])

    stored.rewrite("mag", 2, [changed])
    assert stored.read("mag") == stored.Catalogue(2, [GAMES["mortal-1"]])
