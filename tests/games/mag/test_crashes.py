"""Where the original crashes, hangs or traps the player, play goes on sensibly."""

import pytest

from retro.games.mag.creatures.events import admit_wanderer
from retro.games.mag.items.floor import lay_down
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import Kind
from retro.games.mag.items.pack import Pack, Place
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.timers import Event
from retro.games.mag.world.corridors import connect_rooms
from retro.games.mag.world.geometry import cell_at
from retro.games.mag.world.level import Level, Room, Trap, TrapKind
from retro.games.mag.world.places import LAST_RESORT, cell_in
from retro.games.mag.world.teleport import teleport_hero
from retro.games.mag.world.terrain import Has, Tile
from retro.games.mag.world.traps import on_monster
from tests.games.mag.table import MIDDLE, Table


@pytest.fixture
def table():
    return Table().empty_hall()


def test_an_overloaded_hero_picks_up_the_weightless_sapphire(table):
    table.hero.load = table.hero.capacity + 1
    lay_down(table.game, MIDDLE + 1, Item(Kind.SAPPHIRE))
    table.do("l")
    assert table.game.pack.has(Kind.SAPPHIRE)


def test_a_teleport_never_lands_on_a_monster_in_a_corridor(table):
    level = table.game.level
    for column in range(2, 76):
        level.open_up(cell_at(20, column), Tile.CORRIDOR)
        table.summon("s", cell_at(20, column))
    for _ in range(50):
        teleport_hero(table.game)
        assert level.room_at(table.hero.cell) is table.game.hero_room is not None


def test_no_wanderer_comes_to_a_level_of_one_room(table):
    table.game.level = Level()
    table.game.level.add_room(Room(5, 10, 15, 30))
    assert admit_wanderer(table.game) >= 75
    assert table.game.level.monsters == []


def test_a_new_level_of_one_room_needs_no_joining(table):
    table.game.level = Level()
    table.game.level.add_room(Room(5, 10, 15, 30))
    connect_rooms(table.game)
    assert table.game.level.doors


def test_a_teleport_ends_in_a_labyrinth_that_inherited_a_trove(table):
    table.game.level.rooms[0].trove = True
    table.do("r", table.give(Kind.SCROLL_OF_THE_LABYRINTH))
    assert table.game.hero_room.trove
    before = table.hero.cell
    teleport_hero(table.game)
    assert table.hero.cell != before
    assert not table.game.level.flags[table.hero.cell] & Has.STONE


@pytest.mark.parametrize(("rank", "title"), [(0, "Novice"), (-6, "Novice"), (23, "Lord Noble")])
def test_a_rank_outside_the_table_has_the_nearest_title(table, rank, title):
    table.hero.rank = rank
    table.do("T")
    assert table.said[-1] == f"Your title is {title}."
    table.do("Q", "y")
    assert not table.runner.running


@pytest.mark.parametrize(("turns", "word"), [(-900, "moments away"), (2000, "burst")])
def test_a_stomach_outside_the_table_has_the_nearest_verdict(table, turns, word):
    table.game.timers.hunger_due = table.game.turn + turns
    table.do("F")
    assert word in table.said[-1]


def test_healing_with_three_hit_points_draws_from_a_range_of_zero(table):
    table.hero.hp = table.hero.max_hp = 3
    table.do("q", table.give(Kind.POTION_OF_HEALING), "return")
    assert table.hero.hp == 3
    assert table.game.asking is Asking.COMMAND


@pytest.mark.parametrize("name", ["%s%n%d", "{name}", "{0.__class__}", "100%"])
def test_a_nickname_is_never_a_format(table, name):
    letter = table.give(Kind.POTION_OF_ACID)
    table.do("c", letter, *name, "return")
    assert table.shows(f"a potion called `{name}'")
    table.do("d", letter)
    assert table.shows(f"You set down a potion called `{name}'")


def test_the_load_of_a_hero_with_no_strength_is_full(table):
    table.hero.strength = 0
    table.do("C")
    assert table.said[-1].endswith("100% of your limit.")


def test_a_species_with_no_blows_can_be_looked_up(table):
    table.become_wizard().do("return", "s")
    assert table.shows("Dam: none Nm: shrieker")


def test_a_death_that_names_no_killer_is_a_fall(table):
    table.hero.hp = 0
    table.game.timers.due[0] = 10**6
    table.game.schedule(Event.LAND, 0)
    while table.game.asking is Asking.COMMAND:
        table.game.schedule(Event.LAND, 0)
        table.do(".")
    assert table.shows("a fall")


def test_a_snake_does_not_hold_the_hero_from_another_level(table):
    table.summon("Q").paralyzed = True
    table.hero.captor = 0
    table.do("r", table.give(Kind.SCROLL_OF_THE_LABYRINTH))
    assert table.hero.in_labyrinth
    assert table.game.captor is None


def test_a_hero_whose_waking_found_no_timer_still_wakes(table):
    table.become_wizard()
    table.game.timers.due[:3] = [10**9] * 3
    table.hero.asleep = True
    table.do(".")
    assert table.said[-1] == "You come to."


def test_a_macro_that_plays_itself_comes_to_an_end(table):
    table.game.macro.keys[:2] = [ord("."), 5]
    table.do("f9")
    assert table.game.asking is Asking.COMMAND
    assert table.game.turn == 100


def test_a_game_saved_while_recording_a_macro_can_be_played_on(table):
    table.do("{", "R", "y")
    again = Table(disk=table.disk)
    again.do(".")
    assert again.game.turn == 1


def test_armor_stolen_while_it_is_being_taken_off():
    stolen = 0
    for seed in range(40):
        table = Table(seed).empty_hall().become_wizard()
        pack = table.game.pack
        suit = pack.at(Place.BODY)
        table.game.pack = Pack([suit], 1, {Place.BODY: 0})
        table.hero.protection = suit.armor_class
        table.summon("K")
        table.do("W", "a")
        stolen += not table.game.pack
        assert table.hero.protection == 0
    assert stolen


def test_taking_off_the_ring_that_keeps_the_hero_alive(table):
    table.do("p", table.give(Kind.RING_OF_RESURRECTION), "l")
    letter = table.give(Kind.RING_OF_INCREASE_HIT_POINTS, enchantment=5)
    table.do("p", letter, "r")
    table.hero.hp = 2
    table.game.timers.due[0] = 10**6
    table.do("p", letter)
    assert (table.hero.hp, len(table.game.pack), table.game.pack.equipped) == (1, 0, {})


def test_a_last_potion_that_kills_a_hero_who_then_rises(table):
    table.do("p", table.give(Kind.RING_OF_RESURRECTION), "l")
    table.hero.hp = 0
    table.do("q", table.give(Kind.POTION_OF_ACID), "escape")
    assert table.game.asking is Asking.COMMAND
    assert len(table.game.pack) == 0


def test_a_spear_trap_sprung_by_a_monster_that_is_in_no_room(table):
    cell = cell_at(20, 40)
    table.game.level.open_up(cell, Tile.CORRIDOR)
    table.game.level.traps.append(Trap(cell, TrapKind.SPEAR))
    on_monster[TrapKind.SPEAR](table.game, table.summon("k", cell))
    assert [lying.item.kind for lying in table.game.level.items] == [Kind.SPEAR]


def test_an_item_marked_in_use_that_is_in_no_hand(table):
    table.do("w", table.give(Kind.MACE, marks=Mark.IN_USE))
    table.do("p", table.give(Kind.RING_OF_WARMTH, marks=Mark.IN_USE))
    assert table.game.turn == 2


def test_a_count_before_the_macro_key_plays_it_once(table):
    table.do("{", ".", "}", *"150", "f9")
    assert table.game.turn == 2


def test_separate_faints_are_not_one_endless_sleep(table, monkeypatch):
    monkeypatch.setattr("retro.games.mag.commands.loop.LONGEST_SLEEP", 100)
    woken = []
    monkeypatch.setattr("retro.games.mag.commands.loop.wake", woken.append)
    table.game.timers.cancel(Event.WANDERER)
    table.game.timers.hunger_due = 0
    table.do(*"999.")
    assert table.game.turn > 1200
    assert woken == []


def test_a_timer_in_the_slot_that_hunger_has_lost_still_ends(table):
    timers = table.become_wizard().game.timers
    table.do("m")
    for _ in range(2):
        table.give(Kind.OIL_FLASK, marks=Mark.BURNING)
        table.game.schedule(Event.OIL_EXPLODES, 1)
        table.do(".")
    assert timers.events[: timers.count] == [Event.HEAL]
    table.hero.confused = True
    table.game.schedule(Event.END_CONFUSION, 1)
    table.do(".")
    assert (table.hero.confused, timers.count) == (False, 1)


def test_a_captor_that_explodes_lets_go(table):
    table.summon("i").asleep = False
    table.summon("s", MIDDLE + 5)
    table.hero.captor = 0
    table.become_wizard().do(".", ".")
    assert table.game.captor is None


def test_a_room_with_no_free_cell_does_not_hang(table):
    room = table.game.level.rooms[0]
    for cell in room.cells():
        table.game.level.wall_up(cell)
    assert cell_in(table.game, room) == LAST_RESORT
