"""Heavy loads, the Sapphire's slot, and the risks of shooting and fainting."""

import pytest

from retro.games.mag.items.kinds import Kind
from retro.games.mag.world.terrain import Has
from tests.assist.mag.rig import Rig, at

ROOM = """
L------------------------
|.......................|
|.......................|
|....@..................|
|.......................|
|<......................|
-------------------------
"""


@pytest.fixture
def rig():
    return Rig(ROOM, seed=31).switch_on("more")


def foe(rig, cell, letter):
    monster = rig.summon(cell, letter)
    monster.asleep, monster.hp, monster.max_hp = False, 99, 99
    rig.refresh()
    return monster


def test_a_fainting_hero_is_warned_of_a_weak_foe(rig):
    rig.hero.hp = rig.hero.max_hp = 30
    rig.hero.fainting = True
    foe(rig, at(3, 6), "o")
    turn = rig.game.turn
    assert "could faint" in rig.press("tab") and rig.game.turn == turn


def test_firing_warns_as_tab_does_and_goes_on_when_asked_again(rig):
    foe(rig, at(3, 7), "m")
    rig.hero.hp = 1
    turn = rig.game.turn
    remark = rig.press("ctrl+f")
    assert "Ctrl+F again" in remark and rig.hero.hp == 1 and "t" not in rig.keys
    rig.press("ctrl+f")
    assert rig.game.turn > turn


def test_the_foe_that_was_picked_is_the_one_shot_at(rig):
    near, far = rig.summon(at(3, 3)), rig.summon(at(3, 11))
    near.hp = far.hp = 99
    rig.click(at(3, 11), right=True)
    rig.press("ctrl+f")
    assert rig.keys[rig.keys.index("t") + 2] == "l"


def test_after_one_refusal_what_is_too_heavy_is_fetched_only_once_there_is_room(rig):
    load, rig.hero.load = rig.hero.load, rig.hero.capacity
    for column in (8, 12, 16):
        rig.lay(at(3, column), Kind.TWO_HANDED_SWORD)
    assert ["Too much" in rig.press("Z") for _ in range(3)] == [True, False, False]
    rig.hero.load = load
    rig.press("Z")
    assert rig.game.pack.has(Kind.TWO_HANDED_SWORD)


def test_a_heavy_pile_in_a_doorway_is_tried_once():
    rig = Rig("\nL----\n|<@.+##^###\n-----\n", seed=31).switch_on("more")
    rig.hero.load = rig.hero.capacity
    rig.lay(at(1, 6), Kind.MACE)
    rig.lay(at(1, 6), Kind.DAGGER)
    for _ in range(12):
        rig.press("Z")
    assert sum("Too much" in text for text in rig.survey.history) <= 4


def test_the_slot_made_for_the_sapphire_goes_to_nothing_else(rig):
    while not rig.game.pack.full:
        rig.give(Kind.MIRROR)
    rig.lay(at(3, 20), Kind.SAPPHIRE)
    rig.lay(at(1, 3), Kind.CHIME)
    assert "No room for the Sapphire" in rig.press("Z", "Z", "Z")
    rig.click(at(3, 6))
    rig.press("D", rig.game.pack.letter(39), "return", "Z")
    assert rig.game.pack.has(Kind.SAPPHIRE)


def test_a_sleeper_that_the_game_has_lost_is_no_foe(rig):
    rig.game.level.flags[rig.summon(at(3, 6)).cell] &= ~Has.MONSTER
    rig.press("ctrl+l")
    assert rig.survey.monsters == []
