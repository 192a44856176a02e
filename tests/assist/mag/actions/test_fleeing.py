"""`_` runs for the stairs, which `<` and `>` will not do while a foe is at hand."""

from tests.assist.mag.rig import Rig, at

HALL = """
L-----------
|..@......>|
|..........|
------------
"""
CORRIDOR = """
L--------
|>....@.|
---------
"""
RING = f"""
L{"-" * 41}
|>.@{"." * 37}|
|.{"M" * 38}.|
|{"." * 40}|
{"-" * 42}
"""


def test_he_outruns_a_foe_as_fast_as_himself():
    rig = Rig(HALL)
    rig.summon(at(1, 2), "v").asleep = False
    rig.refresh()
    hit_points = rig.hero.hp
    assert "next to you" in rig.press(">")
    rig.press("_")
    assert rig.session.observe().choices == ((">", "Stairs down, 7 steps away"),)
    rig.press(">")
    while rig.session.observe().awaiting == "more":
        rig.press("space")
    assert (rig.game.depth, rig.hero.hp) == (2, hit_points)


def test_he_strikes_no_foe_that_bars_the_way():
    rig = Rig(CORRIDOR)
    rig.summon(at(1, 5), "k")
    turn = rig.game.turn
    assert rig.press("_", ">") == "A kobold bars the way."
    assert rig.game.turn == turn


def test_the_stairs_that_end_the_game_are_no_escape():
    rig = Rig(HALL.replace(">", "<"))
    assert rig.press("_") == "You know no way to any stairs."


def test_he_goes_the_long_way_round_a_foe():
    rig = Rig(RING)
    rig.summon(at(1, 2))
    rig.switch_on("more").press("_", ">")
    assert rig.game.depth == 2
