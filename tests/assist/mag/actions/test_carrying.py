"""A full pack, what `Z` fetches, and dropping several things."""

import pytest

from retro.games.mag.items.kinds import Kind
from tests.assist.mag.actions.test_exploring import DONE, ONE_ROOM
from tests.assist.mag.rig import Rig, at


def laden(free=0):
    rig = Rig(ONE_ROOM).switch_on("more")
    while len(rig.game.pack) < 40 - free:
        rig.give(Kind.MIRROR)
    return rig


def test_a_full_pack_is_told_of_once_and_items_wait_until_there_is_room():
    rig = laden()
    rig.lay(at(1, 8), Kind.CROSS)
    assert rig.press("Z").startswith("Pack full, 40/40.")
    assert DONE in rig.press("Z") and not rig.survey.chart.left
    assert "cross" in rig.press("d", "N", "Z")
    assert "Pack full" in rig.press("Z")


@pytest.mark.parametrize("steps_away", ["", "h"])
def test_what_there_was_no_room_for_is_fetched_but_not_what_was_dropped_for_it(steps_away):
    rig = laden()
    rig.lay(at(2, 3), Kind.CROSS)
    rig.press("l", *steps_away, "d", "N", "Z")
    assert rig.game.pack.has(Kind.CROSS)
    rig.press("j", "d", "M", "Z")
    assert DONE in rig.remark and len(rig.game.pack) == 39


def test_what_was_too_heavy_is_fetched_once_he_can_bear_it():
    rig = Rig(ONE_ROOM).switch_on("more")
    rig.lay(at(1, 8), Kind.FLAIL)
    rig.hero.load = rig.hero.capacity
    assert "Too much" in rig.press("Z")
    rig.hero.load -= 10
    assert DONE in rig.press("j", "Z")
    rig.hero.load = 0
    assert "flail" in rig.press("s", "Z")


@pytest.mark.parametrize("free", [0, 1])
def test_the_sapphire_under_a_key_gets_a_red_stop_and_the_stairs_ask(free):
    rig = laden(free).switch_on("alerts")
    for kind in (Kind.GOLDEN_KEY, Kind.SAPPHIRE):
        rig.lay(at(1, 8), kind)
    told = rig.press(*"Z" * (2 - free))
    assert told.startswith(f"No room for the Sapphire! Drop {2 - free} thing")
    assert "Sapphire left" in rig.overlay and rig.session.overlay()[-1].paper == 4
    assert "still lies on this level" in rig.press(">") and rig.game.depth == 1
    rig.press("h", "D", "J", "K", "return", "Z")
    assert "You have the Sapphire" in rig.remark and "Sapphire left" not in rig.overlay


def test_z_fetches_only_the_sorts_that_are_ticked():
    rig = Rig(ONE_ROOM).switch_on("more")
    rig.lay(at(2, 4), Kind.FLAIL)
    rig.lay(at(2, 7), Kind.CROSS)
    assert "cross" in rig.press("O", ")", "return", "Z")
    assert DONE in rig.press("Z") and not rig.game.pack.has(Kind.FLAIL)
    assert rig.session.comforts["skip:weapons"].on
    assert "flail" in rig.press("O", ")", "return", "Z")


def test_several_things_are_dropped_whole_and_a_foe_stops_that():
    rig = laden()
    rig.press("D", "space", "d")
    rig.click_on("tinderbox")
    assert rig.overlay.count("[x]") == 3 and "being worn" not in rig.overlay
    assert rig.press("return") == "Dropped 3. Pack 37/40."
    assert not any(map(rig.game.pack.has, (Kind.FOOD_RATION, Kind.ARROW, Kind.TINDERBOX)))
    rig.summon(at(2, 3))
    assert "next to you" in rig.press("D", '"', "return") and len(rig.game.pack) == 37
