"""No comfort but an attack spends a turn while a known foe is at hand."""

import random

import pytest

from retro.assist.mag.knowledge.chart import UNSEEN
from retro.games.mag.creatures import conditions
from retro.games.mag.creatures.spawning import spawn
from retro.games.mag.creatures.species import form_with
from retro.games.mag.items.floor import lay_down
from retro.games.mag.items.item import Item
from retro.games.mag.items.kinds import Kind
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.timers import Event
from retro.games.mag.world.geometry import COLUMNS, STEP, is_diagonal, within
from retro.games.mag.world.lighting import look_about
from retro.games.mag.world.sight import in_sight
from retro.games.mag.world.terrain import Has
from tests.assist.mag.rig import Rig, at

ROOMS = """
L--------      D-------
|.......|   ###+......|
|.@.....+####  |....>.|
|...M...|      |......|
---------      --------
"""
SITUATIONS = 250  # for each seed


def sturdy(drawing=ROOMS, seed=1):
    rig = Rig(drawing, seed).switch_on("more")
    rig.hero.hp, rig.hero.max_hp = 5000, 9000
    rig.game.timers.hunger_due = 30000
    return rig


def within_reach(game):
    """The monsters that could in truth strike the hero."""
    here = game.hero.cell
    cells = {
        here + step
        for way, step in enumerate(STEP)
        if not (is_diagonal(way) and game.level.cuts_corner(here, way))
    }
    return [each for each in game.level.monsters if each.cell in cells and not each.dead]


def make_a_situation(rig, dice):
    game, level, hero = rig.game, rig.game.level, rig.hero
    level.monsters.clear()
    level.items.clear()
    ground = [cell for cell, flags in enumerate(level.flags) if not flags & Has.STONE]
    for cell in ground:
        level.flags[cell] &= ~(Has.MONSTER | Has.ITEM)
    hero.cell, hero.hp = dice.choice(ground), 5000
    hero.blind, hero.confused, hero.deluded = (dice.random() < 0.2 for _ in range(3))
    look_about(game)
    near = [cell for cell in ground if within(cell, hero.cell, 2) and cell != hero.cell]
    for cell in dice.sample(near, dice.randint(1, 2)):
        spawn(game, cell, form_with(dice.choice("jkl")))
        monster = level.monsters[-1]
        monster.asleep, monster.invisible = dice.random() < 0.3, dice.random() < 0.2
        monster.hp = monster.max_hp = 900
        monster.items.clear()
    for cell in dice.sample(near, 2):
        lay_down(game, cell, Item(Kind.GOLD))
        if dice.random() < 0.5:  # as if it had always lain there
            rig.survey.chart.tiles[cell] = UNSEEN
    game.turn += 1
    rig.refresh()
    return ground


@pytest.mark.parametrize("seed", range(8))
def test_in_random_situations_no_turn_is_spent_beside_a_known_foe(seed):
    rig, dice = sturdy(seed=seed), random.Random(seed)
    rig.hero.levitating = True  # so that the stairs are not taken
    game, session, refusals = rig.game, rig.session, 0
    for _ in range(SITUATIONS):
        ground = make_a_situation(rig, dice)
        attacked = False
        for _ in range(4):
            far = dice.choice([cell for cell in ground if not within(cell, rig.hero.cell, 1)])
            request = dice.choice(["Z", "Z", "ctrl+z", ">", far])
            if request == ">" and game.level.flags[rig.hero.cell] & Has.STAIRS:
                continue  # there it is the game's own command
            for number in range(6):
                turn, foes = game.turn, within_reach(game)
                known = game.asking is Asking.COMMAND and (
                    attacked or any(in_sight(game, foe.cell) for foe in foes)
                )
                if number:
                    session.tick()
                elif isinstance(request, str):
                    session.feed(request)
                    session.tick()
                else:
                    session.click(*divmod(far, COLUMNS))
                    session.tick(0)
                assert not (known and game.turn != turn)
                refusals += known
                if game.turn != turn or game.asking is not Asking.COMMAND or attacked:
                    attacked = any(foe.has_attacked for foe in within_reach(game))
                if session.idle:
                    break
            if not session.idle:
                rig.press("escape")
    assert refusals > SITUATIONS


def test_confused_beside_a_kobold_z_does_not_rest():
    rig = Rig(seed=2).switch_on("more")
    rig.press("ctrl+w", *"frakola", "return", *"O!b1", "return", "q", "b")
    while rig.game.asking is not Asking.COMMAND:
        rig.press("return")
    rig.press("M", "k", "ctrl+w")
    turn = rig.game.turn
    assert rig.hero.confused and rig.press(*"ZZZZ") == "A kobold is next to you."
    assert rig.game.turn == turn


def test_blind_and_under_attack_he_is_not_offered_a_wait_and_tab_strikes_back():
    rig = sturdy()
    foe = rig.summon(at(1, 3), "j")
    foe.asleep, foe.hp = False, 1
    conditions.blind(rig.game, 500)
    rig.press(".")
    turn = rig.game.turn
    for key in ("Z", "Z", "ctrl+z", ">"):
        assert "again" not in rig.press(key) and rig.game.turn == turn
    assert rig.press("Z") == "Something unseen is next to you."
    rig.press("tab")
    assert rig.keys[-1] in ("u", "space") and "u" in rig.keys
    rig.press(*["tab"] * 20)
    assert foe.dead and "waits for it to pass" in rig.press("Z")


def test_z_does_not_strike_an_invisible_attacker_and_tab_finds_it():
    rig = sturdy()
    foe = rig.summon(at(2, 3), "j")
    foe.asleep, foe.invisible, foe.hp, foe.max_hp = False, True, 9, 9
    rig.press(".")
    assert rig.press("Z", "Z") == "Something unseen is next to you." and foe.hp == 9
    for _ in range(40):
        rig.press("tab" if rig.survey.unseen_foe else ".")
    rig.press("tab")
    assert foe.dead and rig.remark == "No foe is in view."


def test_an_item_beside_a_diagonal_neighbour_does_not_let_him_walk_off():
    rig = sturdy()
    rig.survey.chart.tiles[at(2, 3)] = UNSEEN
    rig.lay(at(2, 3), Kind.MIRROR)
    foe = rig.summon(at(1, 3))
    turn = rig.game.turn
    assert rig.press("Z", "Z") == "A shrieker is next to you." and rig.game.turn == turn
    rig.press("tab")
    assert foe.angry and rig.hero.cell == at(2, 2)


def test_z_says_what_the_next_press_will_do():
    rig = sturdy()
    rig.summon(at(1, 7))
    rig.hero.confused = True
    rig.game.schedule(Event.END_CONFUSION, 50)
    assert rig.press("Z") == "A shrieker is in view. Z again waits one turn."
    keys = rig.keys
    assert rig.press("Z") == "A shrieker is in view. Z again waits one turn."
    assert rig.keys == [*keys, "."]


def test_a_foe_that_the_game_fails_to_draw_still_stops_a_rest():
    rig = sturdy()
    foe = rig.summon(at(2, 3), "j")
    rig.game.level.flags[foe.cell] &= ~Has.MONSTER
    foe.asleep = False
    rig.refresh()
    turn = rig.game.turn
    assert "next to you" in rig.press("ctrl+z") and rig.game.turn == turn
    for _ in range(30):
        rig.press("tab")
    assert foe.dead
