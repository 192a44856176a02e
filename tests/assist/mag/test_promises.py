"""The promises of docs/comforts.md, in dungeons of the game's own making."""

import random

import pytest

from retro.games.mag.items.kinds import Kind
from retro.games.mag.screens.keyboard import DIRECTION_KEYS, Asking
from retro.games.mag.world.geometry import STEP
from retro.games.mag.world.sight import in_sight
from tests.assist.mag.actions.test_danger import within_reach
from tests.assist.mag.rig import Rig

LEVELS = (1, 4, 9, 16, 25)
GAMES = [(seed, LEVELS[seed % len(LEVELS)]) for seed in range(15)]


def begin(seed, level, hp=9000):
    rig = Rig(seed=seed, level=level).switch_on("more")
    rig.session.settle()
    rig.hero.hp = rig.hero.max_hp = hp
    rig.hero.strength, rig.hero.rank = 20, max(level, 1)
    rig.game.timers.hunger_due = 30000
    rig.refresh()
    return rig


def go_on(rig):
    """The key of a player who fights all that he meets."""
    if rig.game.asking is not Asking.COMMAND:
        return "escape"
    return (
        "tab"
        if (rig.survey.monsters or rig.survey.unseen_foe or rig.survey.shots.recent)
        and "no way" not in rig.remark
        and "No foe is in view." not in rig.remark
        else "Z"
    )


@pytest.mark.parametrize(("seed", "level"), GAMES)
def test_beside_a_foe_only_an_attack_spends_a_turn(seed, level):
    rig, dice = begin(seed, level), random.Random(seed)
    game, session, give, checked = rig.game, rig.session, rig.session._give, []

    def check(key):
        near = [foe.cell for foe in within_reach(game) if in_sight(game, foe.cell)]
        if key and near and game.asking is Asking.COMMAND and not rig.survey.unseen_foe:
            way = DIRECTION_KEYS.get(ord(key[0]))
            assert key in "t>" or (way is not None and rig.hero.cell + STEP[way] in near)
            checked.append(key)
        give(key)

    session._give = check
    rig.give(Kind.ARROW, quantity=99)
    for _ in range(120):
        rig.hero.hp = 8900
        if game.asking is Asking.COMMAND and rig.survey.monsters and dice.random() < 0.2:
            rig.click(rig.survey.monsters[-1], right=True)
            rig.press(dice.choice(["tab", "ctrl+f"]))
        elif game.asking is Asking.COMMAND and rig.survey.monsters and dice.random() < 0.5:
            rig.press(dice.choice(["ctrl+f", "ctrl+f", "Z", "ctrl+z"]))
        else:
            rig.press(go_on(rig))
    assert checked


@pytest.mark.parametrize(("seed", "level"), GAMES)
def test_tab_warns_before_a_blow_that_could_kill_and_not_when_he_is_safe(seed, level):
    rig, dice = begin(seed, level, hp=600), random.Random(seed)
    game, hero, blows = rig.game, rig.hero, 0
    for _ in range(100):
        hero.hp = hero.max_hp = 600
        key = go_on(rig)
        near = [foe for foe in within_reach(game) if foe.cell in rig.survey.sight.monsters]
        worst = sum(n * sides for foe in near if not foe.asleep for n, sides in foe.species.blows)
        if key == "tab" and worst:
            hero.hp = hero.max_hp = dice.randint(1, worst)
            turn = game.turn
            assert "Tab again" in rig.press("tab") and game.turn == turn
            hero.hp = hero.max_hp = 600
            rig.press("space")
            blows += 1
        assert "hit points, and" not in rig.press(key)
    assert blows


@pytest.mark.parametrize("seed", range(6))
def test_with_a_full_pack_the_sapphire_is_named_and_fetched(seed):
    rig = begin(seed, 25)
    pack = rig.game.pack
    for monster in rig.game.level.monsters:
        monster.hp = 1
    while not pack.full:
        rig.give(Kind.MIRROR)
    told = []
    while "No room for the Sapphire" not in rig.remark:
        told.append(rig.press(go_on(rig)))
        assert len(told) < 600
    assert sum("Pack full, 40/40" in each for each in told) >= 1
    assert not any("Too much" in each for each in told)
    rig.switch_on("panels")
    assert "Sapphire lies here" in rig.overlay
    rig.press("D", '"', "return")
    for _ in range(60):
        if not pack.has(Kind.SAPPHIRE):
            rig.press(go_on(rig))
    assert pack.has(Kind.SAPPHIRE) and "Sapphire carried" in rig.overlay


@pytest.mark.parametrize("seed", range(10))
def test_z_stops_when_the_labyrinths_exit_is_found(seed):
    rig = begin(seed, 1 + seed)
    rig.press("r", rig.give(Kind.SCROLL_OF_THE_LABYRINTH))
    while rig.game.asking is not Asking.COMMAND:
        rig.press("escape")
    assert "< takes them" in rig.remark
    for _ in range(60):
        rig.press(go_on(rig))
    turn = rig.game.turn
    assert "way out of the labyrinth. < takes you" in rig.press("Z") and rig.game.turn == turn
    for _ in range(9):
        rig.press("<" if rig.hero.in_labyrinth else "space")
    assert not rig.hero.in_labyrinth
