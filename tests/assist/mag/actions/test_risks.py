"""Warnings, the time to read them, shots from the dark, and traps that hold."""

import pytest

from retro.games.mag.creatures.ranged import attack_from_afar
from retro.games.mag.items.bolts import fire_bolt
from retro.games.mag.items.item import Item
from retro.games.mag.items.kinds import Kind
from retro.games.mag.items.pack import Place
from retro.games.mag.timers import Event
from retro.games.mag.world.geometry import COLUMNS, DIRECTION_NAMES, STEP, opposite
from retro.games.mag.world.level import Trap, TrapKind
from retro.games.mag.world.terrain import Has
from tests.assist.mag.actions.test_fighting import HALL, arrows, target
from tests.assist.mag.rig import Rig, at

DARK = "D" + "-" * 12 + "\n|...........|" * 4 + "\n|.....@.....|" + "\n|...........|" * 4
DARK += "\n" + "-" * 13


def is_red(rig):
    return [panel.paper for panel in rig.session.overlay() if panel.row == 24] == [4]


def before_a_trap():
    rig = Rig("L------\n|.@^.>|\n-------")
    rig.press("h")
    return rig, ">"


def on_the_way_out():
    rig = Rig(seed=7).switch_on("more")
    rig.press("s")
    return rig, "<"


def outmatched():
    rig = Rig(HALL).switch_on("more")
    rig.summon(at(2, 3), "G").asleep = False
    return rig, "tab"


def fainting():
    rig = Rig(HALL)
    rig.hero.hp, rig.hero.fainting = 5, True
    return rig, "ctrl+z"


def watched():
    rig = Rig(HALL)
    rig.hero.hp = 5
    target(rig, at(2, 9))
    return rig, "ctrl+z"


RISKS = [before_a_trap, on_the_way_out, outmatched, fainting, watched]


@pytest.mark.parametrize("situation", RISKS)
@pytest.mark.parametrize("frames", [0, 3, 30])
def test_no_run_of_quick_presses_accepts_a_risk_and_one_after_a_pause_does(situation, frames):
    rig, key = situation()
    keys = rig.keys
    for _ in range(8):
        rig.session.feed(key)
        rig.session.tick(frames)
    rig.session.settle()
    assert rig.keys == keys and "again" in rig.remark and "Not so fast" in rig.overlay
    rig.press(key)
    assert rig.keys != keys


@pytest.mark.parametrize("situation", RISKS)
def test_a_warning_that_another_key_has_swept_away_is_given_again(situation):
    rig, key = situation()
    keys = rig.keys
    rig.session.feed(key)
    rig.press("escape")
    assert "again" in rig.press(key) and rig.keys == [*keys, "escape"]


@pytest.mark.parametrize("seed", range(10))
def test_no_number_of_clicks_on_a_new_hero_ends_the_game(seed):
    rig = Rig(seed=seed).switch_on("more")
    for _ in range(3):
        assert "end the game" in rig.click(rig.hero.cell)
    assert rig.session.running and "<" not in rig.keys


def test_a_double_click_does_not_cross_a_trap():
    rig, _ = before_a_trap()
    for _ in range(2):
        rig.session.click(*divmod(at(1, 5), COLUMNS))
        rig.session.tick(9)
    assert rig.hero.cell == at(1, 1) and "trap" in rig.remark


def test_harmless_repeats_are_not_slowed():
    rig = Rig(HALL)
    target(rig, at(2, 12))
    for key in ("Z", "Z", "tab", "tab", "tab"):
        rig.session.feed(key)
        rig.session.tick(3)
    assert rig.hero.cell == at(2, 6)


@pytest.mark.parametrize(("hp", "warns"), [(9, False), (8, True)])
def test_tab_goes_by_the_pointers_figure(hp, warns):
    rig = Rig(HALL).switch_on("more")
    rig.summon(at(2, 4), "k").asleep = False
    rig.game.level.monsters[-1].items.clear()
    rig.hero.hp = hp
    rig.refresh()
    assert ("could lose 8" in rig.press("tab")) == warns


def test_the_bow_stays_in_hand_beside_a_foe_and_is_put_away_after_the_fight():
    rig = Rig(HALL).switch_on("more", "alerts")
    rig.hero.hp = rig.hero.max_hp = 500
    held, foe = rig.game.pack.at(Place.RIGHT_HAND), rig.summon(at(2, 4), "j")
    foe.asleep, foe.hp = False, 500
    assert "keep the long bow in hand" in rig.press("ctrl+f") and rig.keys.count("x") == 1
    assert "Long bow in hand" in rig.overlay
    foe.hp = 1
    while not foe.dead:
        rig.press("tab")
    assert rig.game.pack.at(Place.RIGHT_HAND) is held and "in hand" not in rig.overlay


@pytest.mark.parametrize("direction", range(8))
@pytest.mark.parametrize("bolt", [False, True])
def test_a_shot_from_the_dark_stops_a_rest_and_can_be_answered(direction, bolt, monkeypatch):
    rig = Rig(DARK).switch_on("more", "alerts")
    rig.hero.hp, rig.hero.max_hp = 400, 500
    foe = target(rig, rig.hero.cell + 4 * STEP[direction])
    foe.shoots, foe.items = True, [Item(Kind.ARROW, 9)]
    shots = [True]

    def shoot(game):
        if shots and shots.pop():
            if bolt:
                fire_bolt(game, Kind.WAND_OF_MAGIC_MISSILE, foe.cell, opposite(direction), foe)
            else:
                attack_from_afar(game, foe)

    monkeypatch.setattr("retro.games.mag.commands.loop.move_monsters", shoot)
    told = f"You are being shot at from the {DIRECTION_NAMES[direction]}."
    assert told in rig.press("ctrl+z") and is_red(rig) and "Under fire" in rig.overlay
    assistant = rig.session._assistant
    assistant.restore(assistant.snapshot())  # as when the game is resumed
    rig.survey._before = None
    assistant.after_key()
    turn, here, quiver = rig.game.turn, rig.hero.cell, arrows(rig)
    assert rig.press("ctrl+z") == f"{told} Ctrl+Z again rests anyway." and rig.game.turn == turn
    rig.press("ctrl+f")
    assert arrows(rig) == quiver - 1 and "kulnjbhy"[direction] in rig.keys
    rig.press("tab", "tab")
    assert rig.hero.cell == here + 2 * STEP[direction]


@pytest.mark.parametrize("kind", [TrapKind.WEB, TrapKind.WEED, TrapKind.BEAR])
@pytest.mark.parametrize("key", ["Z", ">"])
def test_one_press_struggles_free(kind, key):
    rig = Rig(HALL).switch_on("more")
    rig.hero.hp = rig.hero.max_hp = 60
    rig.game.level.traps.append(Trap(at(2, 3), kind))
    rig.game.level.flags[at(2, 3)] |= Has.TRAP
    rig.press("l")
    assert rig.hero.stuck or rig.hero.strangled
    assert rig.press(key) == "You are free." and rig.hero.cell == at(2, 3)


def test_a_struggle_stops_before_the_last_breath():
    rig = Rig(HALL).switch_on("more")
    rig.hero.hp, rig.hero.strangled = 6, True
    rig.game.schedule(Event.STRUGGLE, 1)
    assert "strangled, at 4 Hp" in rig.press("Z")


def test_one_press_resumes_a_search():
    rig = Rig("L------\n|@....|\n-------").switch_on("more")
    rig.press("Z", "Z", "Z")
    rig.game.timers.hunger_due = rig.game.turn + 3
    assert "hungry" in rig.press("Z")
    rig.click(at(1, 3))
    searches = rig.keys.count("s")
    rig.press("Z")
    assert rig.keys.count("s") > searches + 9
