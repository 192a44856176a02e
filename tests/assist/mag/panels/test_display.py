"""Item lists, alerts, reminders, descriptions and the side panels."""

import random

import pytest

from retro.assist.mag.knowledge import facts
from retro.assist.mag.panels.short_names import tags
from retro.games.mag.creatures.species import SPECIES
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import KINDS, Category, Kind
from retro.games.mag.items.naming import describe
from retro.games.mag.items.pack import Place
from retro.games.mag.screens.keyboard import Asking
from tests.assist.mag import scout
from tests.assist.mag.rig import Rig, at

ROOM = """
L---------
|........|
|.@..^..>+##
|........|
----------
"""


def panels(rig):
    return "\n".join(line[80:] for line in rig.picture)


def test_a_question_for_an_item_opens_its_list_only_if_switched_on():
    rig = Rig(ROOM)
    rig.press("w")
    assert not rig.overlay
    rig.switch_on("lists")
    assert "long bow" in rig.overlay and "ration" not in rig.overlay
    rig.press("Z", "down", "return")
    assert rig.keys[-2:] == ["w", "c"] and "long bow" not in rig.overlay


def test_the_list_takes_letters_the_mouse_and_escape_and_gives_way_to_the_games_own():
    rig = Rig(ROOM).switch_on("lists", "more")
    rations = rig.game.pack[0].quantity
    rig.press("e", "a", "d")
    rig.click_on("tinderbox")
    rig.press("d", "escape", "d", "space")
    assert rig.keys[-4:] == ["d", "escape", "d", "space"] and not rig.overlay
    assert not rig.game.pack.has(Kind.TINDERBOX)
    assert rig.game.pack[0].quantity == rations - 1
    rig.press("escape", "d")
    assert "ration" in rig.overlay


def test_a_scrolls_question_lists_a_full_pack():
    rig = Rig(ROOM).switch_on("lists", "more")
    letter = rig.give(Kind.SCROLL_OF_IDENTIFY)
    while not rig.game.pack.full:
        rig.give(Kind.MACE)
    rig.press("r", letter)
    assert "identify" in rig.overlay
    rig.press("end", "up", "up", "return")
    assert Mark.IDENTIFIED in rig.game.pack[35].marks and rig.game.asking is Asking.COMMAND


def test_passed_messages_stand_in_reading_order():
    rig = Rig(ROOM).switch_on("more")
    rig.hero.hp = rig.hero.max_hp = 500
    for cell, letter in ((at(1, 1), "j"), (at(1, 2), "k"), (at(2, 3), "G"), (at(3, 1), "o")):
        rig.summon(cell, letter).asleep = False
    rig.press("l")
    shown = " ".join(rig.picture[:4])
    places = [shown.index(message.text) for message in rig.survey.fresh_messages]
    assert len(places) > 3 and places == sorted(places)


def test_low_health_hunger_and_conditions_show_without_the_panels():
    rig = Rig(ROOM).switch_on("alerts")
    assert not rig.overlay
    rig.hero.hp, rig.hero.hungry, rig.hero.confused = 3, True, True
    rig.refresh()
    assert rig.picture[22].split() == ["Low", "health", "Hungry", "Confused"]
    assert "Hp: 3" in rig.overlay


def test_keys_stay_in_sight_until_they_are_used_and_are_remembered_as_comforts():
    rig = Rig(ROOM).switch_on("reminders")
    assert "Z explore  Tab fight  Ctrl+F fire  Ctrl+Z rest" in rig.picture[22]
    rig.press("tab")
    assert rig.click_on("Ctrl+Z rest") == "You need no rest."
    assert "Tab" not in rig.picture[22] and "Ctrl+Z" in rig.picture[22]
    used = [name for name, each in rig.session.comforts.items() if each.on and not each.listed]
    assert "Tab" not in Rig(ROOM).switch_on("reminders", *used).picture[22]


def test_f1_leads_to_the_comforts_keys_and_on_to_the_games_help():
    rig = Rig(ROOM).switch_on("reminders")
    rig.press("f1")
    assert "Ctrl+F" in rig.overlay and "f1" not in rig.keys
    rig.press("f1")
    assert rig.game.asking is Asking.PAGE and not rig.overlay


def test_the_panels_always_show_charges_curses_and_what_is_worn():
    rig = Rig(ROOM).switch_on("panels")
    game, pack = rig.game, rig.game.pack
    known = Mark.IDENTIFIED | Mark.KNOWN_CURSED | Mark.CURSED
    game.lore.known |= {Kind.ROD_OF_MONSTER_INVISIBILITY, Kind.RING_OF_DECREASE_HIT_POINTS}
    for kind in KINDS[Category.POTION]:
        rig.give(kind)
    rig.give(Kind.ROD_OF_MONSTER_INVISIBILITY, enchantment=12, marks=Mark.IDENTIFIED)
    ring = rig.give(Kind.RING_OF_DECREASE_HIT_POINTS, enchantment=-2, marks=known | Mark.IN_USE)
    pack.equipped[Place.LEFT_FINGER] = pack.slot_for(ring)
    rig.refresh()
    shown = panels(rig)
    assert "(12)" in shown and "worn L cursed" in shown and shown.count("worn") == 3
    assert "held" in shown and ".." not in shown


@pytest.mark.parametrize("seed", range(6))
def test_sight_is_what_v_points_out(seed):
    rig = Rig(seed=seed, level=3 + 3 * seed).switch_on("more")
    rig.hero.hp = rig.hero.max_hp = 9000
    game, told = rig.game, 0
    for _ in range(40):
        rig.press("tab" if "next to you" in scout.remark(rig.session) else "Z")
        while game.asking is not Asking.COMMAND:
            rig.press("escape")
        sight, pointed = rig.survey.sight, set()
        state = rig.session.rng_state
        rig.press("v")
        while game.asking is Asking.LOOK:
            row, column = rig.session.cursor
            pointed.add(row * 80 + column)
            rig.press("space")
        assert pointed == {*sight.monsters, *sight.items, *sight.traps, *sight.stairs}
        assert rig.session.rng_state == state
        told += len(pointed)
    assert told


def test_in_view_tells_all_that_v_does_and_a_trap_keeps_its_name():
    rig = Rig(ROOM).switch_on("panels")
    rig.summon(at(1, 7), "j").items[:] = [Item(Kind.MIRROR)]
    rig.lay(at(2, 8), Kind.FLAIL)
    rig.lay(at(2, 8), Kind.CROSS)
    for words in ("jackal, asleep", "holds a mirror", "flail", "cross", "gas trap", "stairs down"):
        assert words in panels(rig).partition("In view")[2]
    rig.hero.blind = True
    rig.refresh()
    assert "sleeping gas trap" in rig.hover(at(2, 5)) and "jackal" not in panels(rig)


def test_pointing_and_choosing_describe_from_the_tables():
    rig = Rig(ROOM)
    rig.game.pack.at(Place.RIGHT_HAND).kind = Kind.MACE
    rig.summon(at(1, 7), "k")
    rig.lay(at(3, 3), Kind.FLAIL)
    about = " ".join(rig.hover(at(1, 7)).split())
    assert "2-8 Hp, as fast as you. Hits you 40% of the time, for up to 8 (1d8)" in about
    about = " ".join(rig.hover(at(3, 3)).split())
    assert "2d4, 5 on average" in about and "Your mace: 1d8+1, 5.5 on average" in about
    rig.press("i", "down", "down")
    assert "Shoots arrows" in rig.overlay


def test_every_description_fits_in_three_lines():
    game = Rig(ROOM).game
    texts = [facts.of_species(game, species) for species in SPECIES]
    texts += [facts.of_item(game, Item(kind, 2)) for kind in Kind]
    assert all(0 < len(text) <= 225 for text in texts)


def test_descriptions_tell_nothing_unidentified():
    game, dice = Rig(ROOM).game, random.Random(1)
    for category in (Category.POTION, Category.SCROLL, Category.RING):
        assert len({facts.of_item(game, Item(kind)) for kind in KINDS[category]}) == 1
    for kind in Kind:
        secret = Item(kind, 1, dice.randint(1, 5), dice.randint(1, 5), Mark.CURSED)
        assert describe(game, secret) == describe(game, Item(kind))
        assert facts.of_item(game, secret) == facts.of_item(game, Item(kind))
        assert tags(game, secret) == tags(game, Item(kind))
    weapon = game.pack.at(Place.RIGHT_HAND)
    weapon.marks &= ~Mark.IDENTIFIED
    before = facts.of_species(game, SPECIES[0])
    weapon.enchantment = 9
    assert facts.of_species(game, SPECIES[0]) == before
