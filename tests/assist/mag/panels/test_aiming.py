"""Aiming `z` and `t`, lists that keep clear of a fight, and the bestiary."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retro.assist.mag.knowledge import facts
from retro.games.mag.items.kinds import Kind
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.world.geometry import COLUMNS, cell_at
from retro.games.mag.world.level import Level, Room
from retro.games.mag.world.lighting import look_about
from retro.views.data import MapMark, Marking
from tests.assist.mag.actions.test_fighting import HALL, target
from tests.assist.mag.rig import Rig, at


@pytest.fixture
def rig():
    return Rig(HALL).switch_on("more", "lists")


def marked(rig):
    marks = [view for view in rig.session.views() if isinstance(view, MapMark)]
    assert marks[-1].kind is Marking.TARGET
    return [cell_at(*mark.place) for mark in marks]


@pytest.mark.parametrize(("key", "kind"), [("z", Kind.STAFF_OF_FEAR), ("t", Kind.DART)])
def test_the_nearest_foe_in_line_is_offered_and_tab_goes_round_the_others(rig, key, kind):
    for place in ((1, 4), (4, 4), (2, 6), (2, 9)):  # the first is not in line, the last is behind
        target(rig, at(*place))
    assert rig.press(key, rig.give(kind, enchantment=5)).startswith("A shrieker, 2 southeast: in")
    assert marked(rig) == [at(3, 3), at(4, 4)]
    assert "4 east" in rig.press("tab") and marked(rig)[-1] == at(2, 6)
    assert "2 southeast" in rig.press("tab") and "4 east" in rig.press("shift+tab")
    turn = rig.game.turn
    rig.press("return")
    assert [each for each in rig.keys if each != "space"][-1] == "l" and rig.game.turn == turn + 1


def test_a_direction_and_escape_work_as_they_did(rig):
    target(rig, at(2, 6))
    rig.press("t", "d", "escape")
    assert rig.game.asking is Asking.COMMAND and rig.remark == "" and rig.game.turn == 1
    rig.press("t", "d", "j")
    assert rig.game.level.items[0].cell == at(4, 2)


@pytest.mark.parametrize(
    ("before", "steps", "words"),
    [
        ("", 2, "in range. Your range is 2 to 4."),
        ("", 4, "perhaps too far. Your range is 2 to 4."),
        ("", 5, "out of range. Your range is 2 to 4."),
        ("x", 9, "in range. Your range is 9 to 14."),
    ],
)
def test_the_range_is_that_of_the_missile_with_what_is_in_hand(rig, before, steps, words):
    target(rig, at(2, 2 + steps))
    assert words in rig.press(*before, "t", "d")


def test_a_wall_behind_the_foe_is_told_of(rig):
    target(rig, at(4, 2))
    rig.press("z", rig.give(Kind.STAFF_OF_FIRE, enchantment=1))
    assert "Enter fires. A wall may bounce it back" in rig.overlay


def test_the_foe_whose_menu_he_throws_from_is_offered_first(rig):
    target(rig, at(4, 4))
    target(rig, at(2, 8))
    rig.click(at(2, 8), right=True)
    assert "6 east" in rig.press("t", "d")


def test_no_aim_is_offered_for_a_key_or_while_a_macro_is_recorded(rig):
    target(rig, at(2, 6))
    assert rig.press("ctrl+k", rig.give(Kind.COPPER_KEY)) == ""
    rig.press("escape", "{", "t", "d", "tab")
    assert rig.keys[-1] == "tab"


@settings(max_examples=40, deadline=None)
@given(
    st.integers(2, 15),
    st.integers(1, 58),
    st.lists(st.tuples(st.integers(1, 5), st.integers(1, 17)), min_size=2, max_size=5, unique=True),
    st.integers(0, 30),
    st.sampled_from([["i"], ["i", "return"], ["d"], ["D"], ["&"], ["return"], ["return", "e"]]),
)
def test_a_list_hides_neither_the_hero_nor_a_foe(top, left, places, items, keys):
    rig = Rig().switch_on("more", "lists")
    rig.session.settle()
    rig.game.level = Level()
    rig.game.level.add_room(Room(top, left, top + 6, left + 18, lit=True))
    here, *foes = (cell_at(top + row, left + column) for row, column in places)
    rig.hero.cell, rig.survey._before = here, None
    rig.survey.charts.clear()
    look_about(rig.game)
    for _ in range(items):
        rig.give(Kind.CROSS)
    for cell in foes:
        rig.summon(cell)
    rig.press(*keys)
    panels = rig.session.overlay()
    assert any(panel.modal for panel in panels)
    assert not any(each.covers(*divmod(cell, COLUMNS)) for each in panels for cell in [here, *foes])


def test_the_bestiary_keeps_what_the_cursor_showed_of_those_seen(rig):
    assert "Bestiary, 0 of 55" in (rig.press("&"), rig.overlay)[1]
    rig.press("escape")
    rig.summon(at(2, 20), "o")  # in the corridor, out of sight
    lich = rig.summon(at(2, 9), "L")
    shown = " ".join(rig.hover(lich.cell).split())
    rig.game.level.monsters.clear()
    rig.press("&")
    about = " ".join(facts.of_species(rig.game, lich.species).split())
    assert about in shown and about in " ".join(rig.overlay.split())
    assert "1 of 55" in rig.overlay and "Ogre" not in rig.overlay
