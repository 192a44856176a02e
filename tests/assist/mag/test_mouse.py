"""Torches, locks, the hero, the right button, and answers that can be clicked."""

import pytest

from retro.games.mag.items.kinds import Kind
from retro.games.mag.items.pack import Place
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.world.level import Lock
from retro.games.mag.world.terrain import Tile
from tests.assist.mag.rig import Rig, at

ROOM = """
L---------
|........|
|.@...>..+##
|...<....|
----------
"""
DOOR, TORCH = at(2, 9), at(0, 7)


@pytest.fixture
def rig():
    rig = Rig(ROOM).switch_on("more", "lists")
    rig.game.level.tiles[TORCH] = Tile.TORCHES[0]
    rig.refresh()
    return rig


def test_a_click_on_a_torch_walks_there_and_lights_it(rig):
    room = rig.game.level.rooms[0]
    rig.click(TORCH, right=True)
    rig.click_on("Put it out")
    assert not room.lit
    rig.click(at(2, 2))
    rig.click(TORCH)
    assert room.lit and "I" in rig.keys


def test_without_a_tinderbox_he_does_not_set_out(rig):
    rig.press("d", "g")
    assert "no tinderbox" in rig.click(TORCH) and rig.hero.cell == at(2, 2)


@pytest.mark.parametrize("way", ["ctrl+k", "Z", "click"])
def test_the_key_that_fits_a_lock_is_offered(rig, way):
    door = rig.game.level.door_at(DOOR)
    door.lock = Lock.SILVER
    for kind in (Kind.SKELETON_KEY, Kind.COPPER_KEY, Kind.SILVER_KEY):
        rig.give(kind)
    assert "silver key (i) fits" in (rig.press("Z") if way == "Z" else rig.press(*"l" * 7))
    rig.click(DOOR) if way == "click" else rig.press(way)
    assert door.lock is None and not rig.survey.chart.locked
    assert rig.game.pack.has(Kind.SKELETON_KEY) and not rig.game.pack.has(Kind.SILVER_KEY)


def test_a_key_found_later_leads_z_back_to_its_lock(rig):
    door = rig.game.level.door_at(DOOR)
    door.lock = Lock.GOLDEN
    rig.give(Kind.COPPER_KEY)
    assert "fits" not in rig.press("Z")
    rig.click(at(1, 1))
    assert "golden lock" in rig.hover(DOOR)
    rig.give(Kind.GOLDEN_KEY)
    assert "Z again opens it" in rig.press("Z")
    rig.press("Z")
    assert door.lock is None


def test_a_click_on_the_hero_picks_up_or_takes_the_stairs(rig):
    rig.press("d", "g")
    rig.click(rig.hero.cell)
    assert rig.game.pack.has(Kind.TINDERBOX)
    rig.click(at(2, 6))
    rig.click(at(2, 6))
    assert rig.game.depth == 2


def test_a_click_on_the_hero_does_not_end_the_game_unasked(rig):
    rig.click(at(3, 4))
    assert "end the game" in rig.click(at(3, 4)) and "<" not in rig.keys
    assert "end the game" in rig.click(at(3, 4)) and "<" not in rig.keys
    rig.press("<")
    assert rig.keys[-1] == "<"


def test_the_right_button_opens_the_menu_of_a_monster_and_goes_back(rig):
    near, far = rig.summon(at(1, 2)), rig.summon(at(2, 1))
    keys = rig.keys
    rig.click(far.cell, right=True)
    assert "A shrieker, asleep" in rig.overlay and "Wakes the level" in rig.overlay
    rig.click(far.cell, right=True)
    assert not rig.overlay and rig.keys == keys
    rig.click(far.cell, right=True)
    rig.click_on("Attack it")
    assert rig.keys[len(keys)] == "h" and near.hp == near.max_hp


def test_its_menu_stays_on_the_screen_wherever_it_opens(rig):
    for row in range(-1, 27):
        for column in (-1, 0, 40, 79, 100):
            rig.click_at(row, column, right=True)
            assert "All commands" in rig.overlay
            assert (len(rig.picture), len(rig.picture[0])) == (25, 80)
            rig.press("escape")


def test_the_mouse_alone_answers_the_games_questions(rig):
    pack = rig.game.pack
    rig.give(Kind.SPEAR)
    rig.click(rig.hero.cell)
    for words in ("Inventory", "spear", "Wield", "right hand"):
        rig.click_on(words)
    assert pack.kind_at(Place.RIGHT_HAND) is Kind.SPEAR
    rig.click(rig.hero.cell)
    for words in ("Inventory", "arrows", "Drop", "Enter"):
        rig.click_on(words)
    assert not pack.has(Kind.ARROW)
    rig.press("Q")
    rig.session.hover((3, 3))
    rig.click_on("n no")
    assert rig.game.asking is Asking.COMMAND


def test_only_its_button_goes_on_from_a_death(rig):
    rig.hero.hp = 1
    rig.summon(at(2, 3), "D").asleep = False
    rig.press(".")
    rig.click(at(2, 3))
    rig.click(at(2, 3), right=True)
    rig.press("tab")
    assert rig.game.asking is Asking.LAST_MORE and "dragon" in rig.picture[0]
    rig.session.hover((3, 3))
    rig.click_on("go on")
    rig.click(at(2, 3))
    assert "Hall" in rig.session.text() or not rig.session.running
