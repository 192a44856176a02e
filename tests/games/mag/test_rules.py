"""Rules that hold without the recordings to say so."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.games.mag.creatures.species import SPECIES
from retro.games.mag.items.bolt_effects import effect
from retro.games.mag.items.item import Item
from retro.games.mag.items.kinds import FACTS, KINDS, Category, Kind, Use
from retro.games.mag.items.pack import Pack, Place
from retro.games.mag.items.potions import potion
from retro.games.mag.items.scrolls import scroll
from retro.games.mag.items.tools import tool
from retro.games.mag.items.wands import unaimed
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.timers import Event
from retro.games.mag.world import traps
from retro.games.mag.world.geometry import STEP, STRAIGHT, cell_at
from retro.games.mag.world.level import TrapKind
from retro.games.mag.world.terrain import Has, Tile
from tests.games.mag.table import MIDDLE, Table


def test_the_tables_are_whole():
    assert (len(SPECIES), len(TrapKind), list(FACTS)) == (55, 9, list(range(151)))
    assert set(potion) == set(KINDS[Category.POTION])
    assert set(scroll) == set(KINDS[Category.SCROLL])
    assert set(tool) == {kind for kind in Kind if Use.APPLY in FACTS[kind].uses}
    assert set(traps.on_hero) == set(traps.on_monster) == set(TrapKind)
    without_effect = set(KINDS[Category.WAND]) - set(effect) - set(unaimed)
    assert without_effect == {Kind.ROD_OF_WONDER, Kind.STAFF_OF_DIGGING}


@given(seed=st.integers(0, 2**32 - 1), depth=st.integers(1, 30))
def test_every_room_can_be_reached(seed, depth):
    game = Table(seed, depth).game
    level, reached, front = game.level, set(), [game.hero.cell]
    while front:
        cell = front.pop()
        if cell not in reached and (level.flags[cell] & (Has.STONE | Has.DOOR)) != Has.STONE:
            reached.add(cell)
            front += [cell + STEP[direction] for direction in STRAIGHT]
    assert level.tiles[game.hero.cell] == Tile.UP_STAIRS
    assert {level.room_numbers[cell] for cell in reached} >= set(range(len(level.rooms)))
    assert (Tile.DOWN_STAIRS in level.tiles) == (depth != 25)


@given(st.lists(st.sampled_from(list(Kind)) | st.integers(0, 39).map(str), max_size=60))
def test_the_pack_stays_sorted_and_the_sword_stays_in_hand(moves):
    pack = Pack()
    pack.equipped[Place.RIGHT_HAND], _ = pack.add(Item(Kind.LONG_SWORD, enchantment=9))
    for move in moves:
        if isinstance(move, Kind) and not pack.full:
            pack.add(Item(move))
        elif isinstance(move, str) and not pack.is_at(Place.RIGHT_HAND, int(move)):
            pack.remove(int(move))
        assert [item.category for item in pack] == sorted(item.category for item in pack)
        assert pack.at(Place.RIGHT_HAND).enchantment == 9


def test_a_vacated_slot_holds_a_copy_of_the_last_item():
    pack = Pack()
    pack.add(Item(Kind.MACE))
    pack.add(Item(Kind.MIRROR))
    pack.remove(0)
    assert [pack[0].kind, pack[1].kind] == [Kind.MIRROR, Kind.MIRROR]
    assert pack[0] is not pack[1]


def test_a_level_is_kept_when_left():
    table = Table(5).become_wizard()
    table.game.level.monsters.clear()
    table.do("d", "g")
    first, cell = table.game.level, table.hero.cell
    table.do(">", "<")
    assert table.game.level.tiles == first.tiles
    assert table.hero.cell == cell
    assert table.game.level.top_item(cell).item.kind is Kind.TINDERBOX


def test_the_sapphire_blinks_and_opens_the_way_down():
    table = Table(3, 25).become_wizard()
    level = table.game.level
    for monster in level.monsters:
        level.flags[monster.cell] &= ~Has.MONSTER
    level.monsters.clear()
    level.items = [lying for lying in level.items if lying.item.kind is not Kind.GOLDEN_KEY]
    table.do("D", "o")
    assert table.mag.machine.colors[11, 64] == 0x8F
    table.hero.cell = cell_at(11, 64)
    table.do("g")
    assert level.tiles[cell_at(18, 4)] == Tile.DOWN_STAIRS


def test_a_missile_takes_a_timer_tick_for_each_cell():
    table = Table().empty_hall()
    clock = table.mag.machine.clock
    before = clock.now
    table.do("t", table.give(Kind.SPEAR), "l")
    assert table.game.level.items[0].cell == MIDDLE + 9
    assert (clock.now - before) / table.mag.machine.frame_rate == pytest.approx(9 / 18.2, abs=0.06)


def test_a_count_repeats_and_a_macro_replays():
    table = Table().empty_hall()
    table.do("3", "l", "{", "h", "j", "}", "f9")
    assert table.hero.cell == MIDDLE + 1 + 2 * STEP[4]


def test_hunger_comes_in_three_stages():
    table = Table().empty_hall()
    table.game.timers.cancel(Event.WANDERER)
    table.do(*"999.", *"205.")
    assert [line for line in table.said if not line.startswith("Repeat")][1:4] == [
        "Your stomach growls.",
        "Your knees are weak with hunger.",
        "Hunger drops you where you stand.",
    ]


@pytest.mark.parametrize("key", ["~", "f10"])
def test_the_shell_command_finds_no_shell(key):
    table = Table()
    before = table.rows()[1:]
    table.press(key)
    assert table.shows("There is no DOS")
    table.press("space")
    assert table.rows()[1:] == before


def test_the_tombstone_and_the_hall():
    table = Table().empty_hall()
    table.give(Kind.GOLD, quantity=1234)
    table.summon("D")
    while table.game.asking is Asking.COMMAND:
        table.do(".")
    for text in ("Ada", "Novice", "a red dragon", "Jul", "1988"):
        assert table.shows(text)
    table.press("x")
    assert table.shows("Hall Of Heroes")
    name, score, *rest = table.disk.files["heroes.mag"].decode().strip().split("|")
    assert (name, rest) == ("Ada", ["red dragon", "1", "1"])
    assert table.shows(f"Ada - {int(score):,} points")
    assert table.mag.summary().fate == "killed by a red dragon on level 1"


def test_a_former_wizard_is_kept_out_of_the_hall():
    table = Table().become_wizard()
    table.give(Kind.GOLD, quantity=1234)
    table.do("ctrl+w", "Q", "y")
    assert "heroes.mag" not in table.disk.files
