"""A trip stops once for one cause."""

from retro.games.mag.items.kinds import Kind
from tests.assist.mag.actions.test_fighting import HALL
from tests.assist.mag.rig import Rig, at

CORRIDOR = """
L-----     L-----
|@...+#####+...>|
|<...|     |....|
------     ------
"""


def test_one_noise_stops_a_rest_once():
    rig = Rig(seed="s324").switch_on("more")
    rig.session.settle()
    assert "Something shuffles" in rig.press("Z", *["tab"] * 6, "ctrl+z")
    assert rig.press("ctrl+z") == "You are rested."
    assert sum("shuffles" in text for text in rig.survey.history) > 5


def test_a_pile_that_is_too_heavy_stops_him_once():
    rig = Rig(CORRIDOR).switch_on("more")
    for kind in (Kind.PLATE_ARMOR, Kind.SPLINT_ARMOR, Kind.BOULDER):
        rig.lay(at(1, 8), kind)
    rig.hero.load = rig.hero.capacity - 100
    told = [rig.press("Z") for _ in range(3)]
    told += [rig.click(at(*place)) for place in ((1, 1), (2, 14), (1, 1))]
    assert sum("Too much" in each for each in told) == 1 and rig.hero.cell == at(1, 1)


def test_fainting_stops_a_rest_once():
    rig = Rig(HALL).switch_on("more")
    rig.hero.hp, rig.hero.fainting = 8, True
    rig.game.timers.hunger_due = rig.game.turn + 2
    assert "fainting" in rig.press("ctrl+z", "ctrl+z")
    assert rig.press("ctrl+z", "ctrl+z") == "You are rested."
    assert sum("Hunger drops you" in text for text in rig.survey.history) > 2
