"""Tab, Ctrl+F and Ctrl+Z."""

import pytest

from retro.assist.mag.actions.steps import alarm
from retro.assist.mag.knowledge.chart import ShotAtHero
from retro.games.mag.items.item import Mark
from retro.games.mag.items.kinds import Kind
from retro.games.mag.items.pack import Place
from retro.games.mag.screens.keyboard import Asking
from tests.assist.mag.rig import Rig, at

HALL = """
L-----------------
|................|
|.@..............+###
|................|
|.....>..........|
------------------
"""


@pytest.fixture
def rig():
    return Rig(HALL).switch_on("more")


def target(rig, cell):
    foe = rig.summon(cell)
    foe.hp = foe.max_hp = 500
    foe.paralyzed = foe.cancelled = True
    return foe


def arrows(rig):
    return sum(item.quantity for item in rig.game.pack if item.kind is Kind.ARROW)


def drop_all(rig, kind):
    pack = rig.game.pack
    pack.remove(next(slot for slot, item in enumerate(pack) if item.kind is kind))


@pytest.mark.parametrize("key", ["tab", "ctrl+f"])
def test_with_no_foe_no_key_reaches_the_game(rig, key):
    keys = rig.keys
    assert rig.press(key) == "No foe is in view." and rig.keys == keys


def test_tab_walks_to_the_nearest_foe_a_step_at_a_time_and_strikes(rig):
    near, far = target(rig, at(2, 5)), target(rig, at(2, 12))
    rig.press("tab")
    assert rig.hero.cell == at(2, 3)
    rig.press("tab", "tab")
    assert rig.hero.cell == at(2, 4) and near.angry and not far.angry


def test_tab_strikes_one_that_is_awake_before_a_sleeper(rig):
    sleeper, other = target(rig, at(1, 1)), target(rig, at(3, 3))
    other.asleep = False
    rig.press("space", "tab")
    assert other.angry and not sleeper.angry


def test_tab_asks_when_hit_points_are_low_and_again_when_more_are_lost(rig):
    target(rig, at(2, 3))
    rig.hero.hp, turn = 4, rig.game.turn
    assert "only 4 of 12" in rig.press("tab") and rig.game.turn == turn
    rig.press("tab", "tab")
    assert rig.game.turn == turn + 2
    rig.hero.hp = 2
    assert "only 2 of 12" in rig.press("tab") and rig.game.turn == turn + 2


def test_tab_asks_before_a_trap():
    rig = Rig("L------\n|@^...|\n-------")
    target(rig, at(1, 5))
    assert "over a trap" in rig.press("tab") and rig.hero.cell == at(1, 1)
    rig.press("tab")
    assert rig.hero.cell == at(1, 2)


def test_a_wizard_keeps_tab_to_identify(rig):
    rig.press("ctrl+w", *"frakola", "return", "tab")
    assert rig.game.asking is Asking.ITEM


@pytest.mark.parametrize("more", [False, True])
def test_a_shot_swaps_to_the_bow_and_back_and_shows_its_line(rig, more):
    rig.session.set_comfort("more", more)
    target(rig, at(1, 4))  # nearer, but not in line
    target(rig, at(2, 8))
    held, before = rig.game.pack.at(Place.RIGHT_HAND), arrows(rig)
    rig.press("ctrl+f")
    assert [key for key in rig.keys if key != "space"][-5:] == ["x", "t", "d", "l", "x"]
    assert arrows(rig) == before - 1 and rig.game.pack.at(Place.RIGHT_HAND) is held
    assert [panel.pin for panel in rig.session.overlay() if panel.pin] == [
        divmod(at(2, column), 80) for column in range(3, 9)
    ]
    assert "The arrow" in rig.picture[0] and "put away" not in rig.overlay


def test_with_the_bow_in_hand_a_shot_takes_one_turn(rig):
    target(rig, at(4, 4))
    rig.press("x")
    turn = rig.game.turn
    rig.press("ctrl+f")
    assert rig.game.turn == turn + 1 and "n" in rig.keys


def test_a_key_cannot_cut_a_shot_short(rig):
    target(rig, at(2, 8))
    held = rig.game.pack.at(Place.RIGHT_HAND)
    for key in ("ctrl+f", "Q", "y", "d"):
        rig.session.feed(key)
    rig.session.settle()
    assert rig.game.pack.at(Place.RIGHT_HAND) is held and "Q" not in rig.keys


def test_a_launcher_that_is_not_the_secondary_weapon_is_wielded_after_a_warning(rig):
    target(rig, at(2, 8))
    pack = rig.game.pack
    drop_all(rig, Kind.ARROW)
    rig.give(Kind.SLING)
    rig.give(Kind.SLING_BULLET)
    equipped = {place: pack.at(place) for place in Place}
    assert "may be cursed" in rig.press("ctrl+f") and pack.has(Kind.SLING_BULLET)
    rig.press("ctrl+f")
    assert not pack.has(Kind.SLING_BULLET)
    assert {place: pack.at(place) for place in Place} == equipped


def test_a_cursed_weapon_stays_in_hand_and_darts_are_thrown(rig):
    target(rig, at(2, 8))
    rig.game.pack.at(Place.RIGHT_HAND).marks |= Mark.CURSED | Mark.KNOWN_CURSED
    assert "out of range" in rig.press("ctrl+f")
    rig.give(Kind.DART)
    rig.press("ctrl+f")
    assert not rig.game.pack.has(Kind.DART) and "x" not in rig.keys


@pytest.mark.parametrize(
    ("cell", "words"),
    [(at(1, 8), "straight, clear line"), (at(2, 15), "out of range"), (at(2, 3), "Tab strikes")],
)
def test_a_shot_that_cannot_be_made_costs_nothing(rig, cell, words):
    target(rig, cell)
    keys = rig.keys
    assert words in rig.press("ctrl+f") and rig.keys == keys


def test_marble_blocks_the_line():
    rig = Rig(HALL.replace("|.@...", "|.@.M."))
    target(rig, at(2, 8))
    assert "clear line" in rig.press("ctrl+f")


def test_without_missiles_it_says_so(rig):
    target(rig, at(2, 8))
    drop_all(rig, Kind.ARROW)
    assert "nothing to shoot" in rig.press("ctrl+f")


def test_a_rest_ends_when_he_is_healed(rig):
    assert rig.press("ctrl+z") == "You need no rest."
    rig.hero.hp = 3
    assert rig.press("ctrl+z") == "You are rested." and rig.hero.hp == 12


def test_a_rest_stops_for_hunger_and_for_a_key(rig):
    rig.hero.hp = 1
    rig.game.timers.hunger_due = rig.game.turn + 5
    assert "hungry" in rig.press("ctrl+z") and rig.keys[-6:] == ["space", *"....."]
    rig.session.feed("ctrl+z")
    rig.session.tick(3)
    assert rig.press("h") == "Stopped, as you asked." and rig.hero.hp < 12


def test_a_rest_in_view_of_a_monster_is_asked_for_twice_and_ends_when_it_comes(rig):
    foe = rig.summon(at(2, 12), "l")
    foe.asleep, rig.hero.hp = False, 9
    assert "Ctrl+Z again" in rig.press("ctrl+z") and "." not in rig.keys
    assert rig.press("ctrl+z") == "A lizard man is next to you."


def test_with_empty_hands_tab_spends_no_turn(rig):
    target(rig, at(2, 3))
    turn = rig.press("w", "b") or rig.game.turn
    assert "no weapon" in rig.press("tab") and rig.game.turn == turn


def test_confused_in_a_corner_each_tab_spends_one_turn():
    rig = Rig("L----\n|@..|\n-----").switch_on("more")
    foe = target(rig, at(1, 3))
    rig.hero.confused, foe.asleep = True, True
    for _ in range(10):
        turn = rig.game.turn
        rig.press("tab")
        assert rig.game.turn == turn + 1


def test_with_no_food_a_rest_does_not_ask_him_to_eat(rig):
    drop_all(rig, Kind.FOOD_RATION)
    rig.hero.hp, rig.hero.max_hp, rig.hero.fainting = 30, 33, True
    rig.game.timers.hunger_due = rig.game.turn + 2
    assert rig.press("ctrl+z") == "You are hungry, and fainting. You have no food."
    assert rig.press("ctrl+z") == "You are rested."


def test_a_shot_from_no_known_side_offers_no_answer(rig):
    rig.survey.chart.shot = ShotAtHero(rig.game.turn, rig.hero.cell, None, 6)
    assert alarm(rig.survey, 12).text == "You are being shot at."
    assert "cannot tell where" in rig.press("tab")
