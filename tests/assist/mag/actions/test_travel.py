"""The stairs keys, clicks and the pointer."""

from retro.games.mag.items.kinds import Kind
from retro.games.mag.options import ScreenMode
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.world.terrain import Tile
from tests.assist.mag.rig import Rig, at

HALL = """
L---------------
|>.............|
|...<...@.^..>.+##
|..............|
----------------
"""


def test_the_nearest_stairs_are_walked_to_and_taken():
    rig = Rig(HALL)
    level = rig.game.level
    assert at(2, 10) not in rig.walk(">")
    assert rig.game.depth == 2 and level.departure == at(2, 13)


def test_a_level_is_remembered_and_the_stairs_arrived_by_are_known():
    rig = Rig(HALL)
    rig.session.set_comfort("more", True)
    rig.press("Z")
    chart = bytes(rig.survey.chart.tiles)
    rig.press(">")
    assert rig.survey.chart.tiles[rig.hero.cell] == Tile.UP_STAIRS
    rig.press("<")
    assert rig.game.depth == 1 and rig.survey.chart.tiles == chart


def test_the_way_out_of_the_dungeon_is_taken_only_when_asked_twice():
    rig = Rig(HALL)
    assert "end the game" in rig.press("<")
    assert rig.hero.cell == at(2, 4) and rig.game.depth == 1
    rig.press("<")
    assert rig.keys[-1] == "<"


def test_with_the_sapphire_the_way_out_is_taken_at_once():
    rig = Rig(HALL)
    rig.give(Kind.SAPPHIRE)
    rig.press("<")
    assert rig.keys[-1] == "<"


def test_unseen_stairs_are_not_known():
    rig = Rig(HALL.replace("L", "D"))
    assert rig.press(">") == "You have seen no stairs down here yet."
    assert rig.hero.cell == at(2, 8)


def test_stairs_that_the_hero_hides_are_taken():
    rig = Rig(HALL)
    rig.game.level.add_stairs(rig.hero.cell, Tile.DOWN_STAIRS)
    rig.press(">")
    assert rig.keys[-2:] == ["space", ">"] and rig.game.depth == 2


def test_a_key_typed_just_after_the_stairs_is_not_swallowed():
    rig = Rig(HALL)
    rig.click(at(2, 13))
    rig.session.feed(">")
    rig.press("V")
    assert rig.keys[-2:] == [">", "V"]


def test_a_click_walks_to_a_known_place_and_nowhere_else():
    rig = Rig(HALL)
    assert not rig.click(at(3, 1))
    for cell in (at(2, 17), at(0, 3), at(12, 40)):
        assert rig.click(cell) == "You know no way there."
    for row, column in ((0, 0), (24, 79), (-3, 5), (10, 500)):
        rig.session.click(row, column)
    assert rig.hero.cell == at(3, 1) and rig.session.idle


def test_a_click_on_a_trap_must_be_repeated():
    rig = Rig(HALL)
    assert "over a trap" in rig.click(at(2, 10))
    rig.click(at(2, 10))
    assert rig.hero.cell == at(2, 10)


def test_a_walk_passes_a_monster_already_in_view_and_a_click_beside_strikes():
    rig = Rig(HALL)
    rig.summon(at(1, 14))
    assert not rig.click(at(3, 1))
    assert rig.click(at(1, 14)) == "A shrieker is next to you."
    turn, cell = rig.game.turn, rig.hero.cell
    rig.click(at(1, 14))
    assert (rig.game.turn, rig.hero.cell) == (turn + 1, cell)


def test_a_confused_hero_is_not_walked():
    rig = Rig(HALL)
    rig.hero.confused = True
    assert "confused" in rig.click(at(3, 1))
    assert rig.hero.cell == at(2, 8)


def test_a_click_gives_a_direction_and_reads_on():
    rig = Rig(HALL)
    rig.press("t", "d")
    assert rig.game.asking is Asking.DIRECTION
    rig.click(at(2, 1))
    assert rig.keys[-1] == "h"
    rig.press("f3")
    rig.click(at(2, 1))
    assert rig.game.asking is Asking.COMMAND


def test_the_pointer_names_things_as_v_does():
    rig = Rig(HALL)
    rig.lay(at(1, 1), Kind.POTION_OF_GAIN_STRENGTH)
    rig.summon(at(3, 3), "j")
    names = {
        at(1, 1): f"a {rig.game.lore.name(Kind.POTION_OF_GAIN_STRENGTH)} potion, on stairs down",
        at(3, 3): "a jackal, asleep",
        at(2, 10): "a sleeping gas trap",
        at(2, 15): "a door",
        at(2, 8): "you",
        at(0, 4): "a wall",
    }
    assert {cell: rig.hover(cell).split("\n")[-1].strip() for cell in names} == names
    assert not rig.hover(at(2, 17))


def test_dragons_go_by_colour_and_delusion_names_nothing():
    rig = Rig(HALL)
    rig.summon(at(1, 3), "D")
    assert "a red dragon" in rig.hover(at(1, 3))
    rig.game.display.set_mode(ScreenMode.MONO_COLOR)
    rig.hero.blind = rig.game.level.monsters[0].detected = True
    rig.refresh()
    assert "a dragon" in rig.hover(at(1, 3))
    rig.hero.deluded = True
    rig.refresh()
    state = rig.session.rng_state
    assert "some creature" in rig.hover(at(1, 3))
    assert rig.session.rng_state == state
