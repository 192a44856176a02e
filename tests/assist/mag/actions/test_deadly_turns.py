"""The warning of death: stuns, foes lost from view, ambushes, and what it says could help."""

import pytest

from retro.assist.mag.knowledge import attacks
from retro.games.mag.creatures import conditions
from retro.games.mag.creatures.monster_melee import attack_hero
from retro.games.mag.creatures.spawning import spawn
from retro.games.mag.creatures.species import FORMS, SPECIES
from retro.games.mag.items.item import Mark
from retro.games.mag.items.kinds import Kind
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.timers import Event
from retro.views.data import Advice
from tests.assist.mag.actions.test_fighting import HALL
from tests.assist.mag.actions.test_risks import DARK
from tests.assist.mag.rig import Rig, at
from tests.games.mag.table import MIDDLE, Table
from tools import warning_sweep


def facing(letter, cell=None, hp=30, drawing=HALL):
    rig = Rig(drawing).switch_on("more")
    rig.hero.hp = rig.hero.max_hp = hp
    rig.summon(cell or at(2, 3), letter).asleep = False
    rig.game.level.monsters[-1].items.clear()
    rig.refresh()
    return rig


def warns(rig, key):
    turn = rig.game.turn
    return ", and could " in rig.press(key) and rig.game.turn == turn


def advice(rig):
    [found] = [view for view in rig.session.views() if isinstance(view, Advice)]
    return found


def deep(seed):
    rig = Rig(seed=seed, level=12).switch_on("more")
    rig.session.settle()
    return rig


def test_blinded_beside_a_foe_he_still_knows_that_it_is_there():
    rig = deep("s249")
    rig.press("Z", "tab", "tab", "tab", "tab")
    turn = rig.game.turn
    assert rig.hero.blind and rig.hero.hp == 1
    assert rig.press("ctrl+z", "ctrl+z") == "Something unseen is next to you."
    assert warns(rig, "tab") and rig.game.turn == turn
    rig.press("tab")
    assert [key for key in rig.keys if key != "space"][-1] == "l"
    assert "unknown" not in rig.session.summary() and "+1,+1" in rig.session.summary()


def test_a_hero_in_full_health_is_warned_of_a_stun():
    rig = deep("s225")
    rig.press("Z", "Z", "Z")
    assert rig.hero.hp == rig.hero.max_hp and warns(rig, "tab")
    assert advice(rig).reason == "An inflicter could leave you helpless for 9 turns."


@pytest.mark.parametrize("species", SPECIES, ids=lambda species: species.name)
def test_no_blow_does_more_harm_or_costs_more_turns_than_is_reckoned_with(species):
    table, worst = Table().empty_hall(), attacks.Harm()
    game, hero = table.game, table.hero
    game.bios.wait_ticks = lambda ticks: None
    for _ in range(200 if species.power in attacks.POWERS else 10):
        game.level.monsters.clear()
        foe = table.summon("j", hero.cell + 1 if hero.cell == MIDDLE else MIDDLE)
        foe.form, game.top_line.skip_more = SPECIES.index(species), True
        hero.hp = hero.max_hp = 900
        hero.asleep = hero.blind = hero.confused = False
        game.timers.count = 2
        attack_hero(game, foe)
        turns = game.timers.due[game.timers.slot_of(Event.WAKE)] if hero.asleep else 0
        worst = attacks.Harm(max(worst.damage, 900 - hero.hp), max(worst.lost_turns, turns))
    reckoned = attacks.blows_of(species)
    assert worst.damage <= reckoned.damage and worst.lost_turns == reckoned.lost_turns


@pytest.mark.parametrize(("letter", "cell"), [("I", at(2, 3)), ("L", at(2, 3)), ("M", at(2, 9))])
@pytest.mark.parametrize("key", ["tab", "ctrl+f"])
def test_whatever_can_cost_him_turns_counts(letter, cell, key):
    rig = facing(letter, cell)
    rig.give(Kind.DART)
    assert warns(rig, key) and "helpless" in advice(rig).reason
    assert not warns(facing(letter, cell, hp=300), key)


def test_a_shooter_counts_only_where_it_can_get_into_line():
    room = "L" + "-" * 20 + "\n|@" + "." * 18 + "|" + ("\n|" + "." * 19 + "|") * 6 + "\n" + "-" * 21
    assert warns(facing("c", at(2, 14), drawing=room), "tab")
    assert not warns(facing("c", at(6, 14), drawing=room), "tab")


def test_a_foe_that_cannot_get_through_his_armor_is_no_risk():
    rig = facing("k", hp=8)
    assert warns(rig, "tab")
    rig.hero.protection = 20
    rig.press("escape")
    assert not warns(rig, "tab")


@pytest.mark.parametrize(("first", "key"), [([], ">"), (["Z"], "Z"), (["ctrl+z"], "ctrl+z")])
def test_a_walk_and_a_rest_warn_too(first, key):
    rig = facing("c", at(2, 12), hp=20)
    rig.hero.hp -= 1
    rig.press(*first)
    assert warns(rig, key) and not warns(rig, key)


def test_a_foe_that_was_coming_when_he_went_blind_is_reckoned_with():
    rig = facing("m", at(2, 6), hp=99)
    conditions.blind(rig.game, 99)
    rig.refresh()
    rig.hero.hp = 11
    rig.game.options.special_messages = False  # its steps would stop him first
    assert ", and could lose 12." in rig.press("ctrl+z") and rig.hero.hp >= 11
    assert "no longer see" in advice(rig).reason


@pytest.mark.parametrize(
    ("drawing", "depth", "hp", "blind", "warned"),
    [
        (DARK, 12, 11, False, True),
        (DARK, 12, 30, False, False),
        (DARK, 1, 5, False, False),
        (HALL, 12, 11, False, False),
        (HALL, 12, 11, True, True),
    ],
)
def test_a_weak_hero_is_warned_of_resting_where_he_cannot_see(drawing, depth, hp, blind, warned):
    rig = Rig(drawing, level=depth).switch_on("more")
    rig.hero.hp, rig.hero.max_hp, rig.hero.blind = hp, 31, blind
    rig.refresh()
    assert warns(rig, "ctrl+z") == warned


def test_after_one_invisixplode_a_rest_reckons_with_another():
    rig = facing("i", hp=50)
    rig.press(".")
    assert rig.hero.hp <= 30 and warns(rig, "ctrl+z") and "invisixplodes" in advice(rig).reason


def test_an_accepted_risk_holds_until_he_is_hurt_or_another_foe_comes():
    rig = facing("c", at(2, 15), hp=20)
    for monster in rig.game.level.monsters:
        monster.paralyzed = True
    rig.game.one_in = lambda odds: False
    assert warns(rig, "tab") and not warns(rig, "tab") and not warns(rig, "tab")
    rig.hero.hp -= 1
    assert warns(rig, "tab") and not warns(rig, "tab")
    spawn(rig.game, at(4, 15), FORMS["jackal"])
    rig.press("tab")  # it shows after this turn
    assert warns(rig, "tab")


def test_the_advice_names_known_rescues_and_the_stairs_and_nothing_unidentified():
    rig = facing("G")
    lore, healing = rig.game.lore, rig.give(Kind.POTION_OF_HEALING)
    rig.give(Kind.POTION_OF_EXTRA_HEALING)
    rig.give(Kind.POTION_OF_POISON)
    scroll = rig.give(Kind.SCROLL_OF_TELEPORTATION, quantity=2)
    rig.give(Kind.STAFF_OF_CURING, marks=Mark.IDENTIFIED)  # with no charge
    for kind in (Kind.POTION_OF_POISON, Kind.SCROLL_OF_TELEPORTATION, Kind.STAFF_OF_CURING):
        lore.learn(kind)
    lore.nickname(Kind.POTION_OF_HEALING, "Heals")
    assert warns(rig, "tab")
    assert [(each.name, each.keys) for each in advice(rig).helps] == [
        ("potion called `Heals'", f"q then {healing}"),
        ("scroll of teleportation", f"r then {scroll}"),
        ("stairs down, 6 steps away", "_ then >"),
    ]
    assert "scroll of teleportation" in " ".join(rig.picture[0].split() + rig.picture[1].split())


def test_nothing_stands_under_his_death():
    rig = facing("Z", at(2, 12), hp=2)
    while rig.game.asking is not Asking.LAST_MORE:
        rig.press("ctrl+z")
        rig.hero.hp = min(rig.hero.hp, 1)
    assert "You die" in "".join(rig.picture) and rig.remark == ""


def test_over_many_games_few_deaths_in_a_fight_or_a_rest_come_unwarned():
    deaths = [warning_sweep.play(seed, grown=False).death for seed in range(60)]
    warned = [death.warned for death in deaths if death and death.activity != "walk"]
    assert len(warned) > 45 and warned.count(False) <= 1
