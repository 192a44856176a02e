"""`Z`, in levels made to order."""

from types import SimpleNamespace

import pytest

from retro.assist.mag.knowledge.chart import UNSEEN
from retro.games.mag.creatures import conditions
from retro.games.mag.items.kinds import Kind
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.timers import Event
from retro.games.mag.world.detection import detect_monsters
from retro.games.mag.world.level import Lock, Trap, TrapKind
from retro.games.mag.world.terrain import Has, Tile
from tests.assist.mag.rig import Rig, at

TWO_ROOMS = """
L-------      L-------
|......|   ###+......|
|.@....+####  |....>.|
|......|      |......|
--------      --------
"""
ONE_ROOM = """
L-----------
|..........|
|.@......>.|
|..........|
------------
"""
DOOR, FAR_DOOR, STAIRS = at(2, 7), at(1, 14), at(2, 19)
DONE = "Nothing left to explore"


def test_it_walks_through_doors_and_round_bends_and_says_when_it_is_done():
    rig = Rig(TWO_ROOMS)
    assert DONE in rig.press("Z")
    assert rig.hero.cell == FAR_DOOR
    assert rig.keys[-12:] == list("lllllllllklll")[-12:]


def test_a_dark_room_is_seen_whole_though_the_screen_forgets_it():
    rig = Rig("D" + "-" * 15 + "\n|@.............|" + "\n|..............|" * 6 + "\n" + "-" * 16)
    assert DONE in rig.press("Z")
    assert all(rig.survey.chart.tiles[cell] != UNSEEN for cell in rig.game.level.rooms[0].cells())
    assert (rig.session.codes == Tile.FLOOR).sum() <= 8
    here = rig.hero.cell
    rig.press("space")
    assert set(rig.walk("Z")[:10]) == {here} and rig.keys.count("s") == 80


def test_it_fetches_items_and_stops_for_any_but_coins():
    rig = Rig(ONE_ROOM)
    rig.lay(at(1, 4), Kind.GOLD, quantity=5)
    rig.lay(at(3, 8), Kind.MIRROR)
    assert "a mirror" in rig.press("Z")
    assert rig.game.pack.has(Kind.GOLD) and not rig.game.level.items


def test_it_finds_stairs_under_the_last_item():
    rig = Rig(ONE_ROOM.replace(">", "."))
    rig.game.level.add_stairs(at(2, 9), Tile.DOWN_STAIRS)
    rig.survey.chart.tiles[at(2, 9)] = UNSEEN
    rig.lay(at(2, 9), Kind.GOLD, quantity=5)
    rig.press("Z")
    assert rig.survey.chart.tiles[at(2, 9)] == Tile.DOWN_STAIRS


def test_it_leaves_what_was_dropped_and_walks_round_it():
    rig = Rig(TWO_ROOMS)
    rig.press("l", "d", rig.give(Kind.MIRROR), "h")
    assert at(2, 3) not in rig.walk("Z")
    assert DONE in rig.remark and not rig.game.pack.has(Kind.MIRROR)


def test_it_tries_only_once_for_what_is_too_heavy():
    rig = Rig(ONE_ROOM)
    rig.hero.load = rig.hero.capacity
    rig.lay(at(1, 5), Kind.BOULDER)
    assert "Too much to carry" in rig.press("Z")
    assert DONE in rig.press("Z")
    assert DONE in rig.press("h", "h", "Z")


def test_with_auto_pickup_off_the_question_is_the_players():
    rig = Rig(ONE_ROOM)
    rig.game.options.auto_pickup = False
    rig.lay(at(1, 5), Kind.GOLD, quantity=5)
    rig.press("Z")
    assert rig.game.asking is Asking.ANSWER
    assert DONE in rig.press("n", "h", "Z")
    assert rig.game.level.items


def test_items_wait_while_the_hero_floats():
    rig = Rig(ONE_ROOM)
    rig.lay(at(2, 3), Kind.MIRROR)
    rig.hero.levitating = True
    assert DONE in rig.press("l", "l", "Z")
    rig.hero.levitating = False
    assert "a mirror" in rig.press("space", "Z")


def test_it_keeps_off_a_known_trap():
    rig = Rig(TWO_ROOMS.replace("|.@....+", "|.@.^..+"))
    assert at(2, 4) not in rig.walk("Z")
    assert DONE in rig.remark


def test_it_crosses_a_trap_only_when_asked_twice():
    rig = Rig(TWO_ROOMS.replace("|.@....+", "|.@...^+"))
    assert at(2, 6) not in rig.walk("Z") and "over a trap" in rig.remark
    rig.session.tick(60)
    assert at(2, 6) in rig.walk("Z")


def test_the_corner_of_a_dark_room_is_not_worth_a_trap():
    rig = Rig("D-----\n|^...|\n|....|\n|..@>|\n------")
    assert DONE in rig.press("Z")


def test_it_shoves_a_stuck_door_until_it_gives():
    rig = Rig(TWO_ROOMS)
    rig.game.level.door_at(DOOR).stuck = 55
    assert DONE in rig.press("Z")
    assert rig.hero.cell == FAR_DOOR


def test_a_locked_door_is_tried_once_and_again_when_unlocked():
    rig = Rig(TWO_ROOMS)
    rig.game.level.door_at(DOOR).lock = Lock.COPPER
    assert "copper lock" in rig.press("Z")
    assert "but a locked door" in rig.press("Z")
    rig.press("ctrl+k", rig.give(Kind.COPPER_KEY), "l", "Z")
    assert rig.hero.cell == FAR_DOOR


def test_a_second_lock_is_noted_though_the_game_does_not_repeat_itself():
    rig = Rig("L-----\n|....+\n|...@+\n|>...|\n------")
    for door in rig.game.level.doors:
        door.lock = Lock.SILVER
    rig.press("Z", "Z")
    assert rig.survey.chart.locked == {at(1, 5), at(2, 5)}


def test_it_stops_for_a_monster_then_goes_a_step_at_a_time_and_never_strikes():
    rig = Rig(TWO_ROOMS)
    monster = rig.summon(at(1, 18))
    rig.lay(at(1, 20), Kind.MIRROR)
    assert rig.press("Z") == "A shrieker is in view. Z again takes one step."
    assert rig.hero.cell == FAR_DOOR
    rig.press("Z")
    assert rig.hero.cell == FAR_DOOR + 1
    assert rig.press(*"ZZZZ") == "A shrieker is next to you."
    assert monster.hp == monster.max_hp


def test_it_will_not_set_out_with_a_monster_in_view():
    rig = Rig(TWO_ROOMS)
    rig.summon(at(1, 6))
    assert "in view" in rig.press("Z")
    assert rig.hero.cell == at(2, 2)


def test_a_monster_detected_elsewhere_is_not_in_view():
    rig = Rig(TWO_ROOMS)
    rig.summon(at(3, 20))
    detect_monsters(rig.game)
    rig.press("space", "Z")
    assert rig.hero.cell == FAR_DOOR


def test_an_answer_that_spills_off_the_top_line_is_not_charted():
    rig = Rig(TWO_ROOMS)
    rig.press("c", rig.give(Kind.SCROLL_OF_GENOCIDE), *"j!" * 24, "escape")
    assert "j!" in rig.session.text().split("\n")[1]
    assert not rig.survey.chart.items and not any(rig.survey.chart.tiles[:160])


def test_a_polymorphed_hero_is_no_monster():
    rig = Rig(TWO_ROOMS)
    rig.hero.symbol = ord("j")
    assert DONE in rig.press("Z")


def test_it_stops_for_lost_hit_points_and_the_trap_is_then_known():
    rig = Rig(TWO_ROOMS)
    rig.hero.hp = rig.hero.max_hp = 50
    rig.game.level.traps.append(Trap(at(2, 4), TrapKind.NEEDLE))
    rig.game.level.flags[at(2, 4)] |= Has.TRAP
    assert rig.press("Z") == "You have lost hit points."
    assert rig.hero.cell == at(2, 4)
    rig.press("l")
    assert rig.survey.chart.tiles[at(2, 4)] == Tile.TRAP


def test_it_stops_when_hunger_begins():
    rig = Rig(TWO_ROOMS)
    rig.game.timers.hunger_due = rig.game.turn + 3
    assert "hungry" in rig.press("Z")
    assert rig.hero.cell == at(2, 5)
    assert DONE in rig.press("Z")


def test_it_stops_for_a_message_that_matters_and_not_for_small_talk():
    rig = Rig(TWO_ROOMS)
    rig.game.level.rooms[1].magic_light = True
    rig.game.schedule(Event.END_HASTE, 2)
    assert rig.press("Z") == "Stopped: The world catches up with you."
    assert DONE in rig.press("Z")
    assert "blue radiance" in rig.survey.history[-1]


def test_what_matters_does_not_depend_on_the_wording():
    rig = Rig(TWO_ROOMS)
    rig.game.originals = SimpleNamespace(translate=lambda *_: "Qapla'!", translates=lambda _: True)
    rig.game.level.door_at(DOOR).stuck = 3
    rig.game.level.door_at(FAR_DOOR).lock = Lock.GOLDEN
    assert rig.press("Z") == "Stopped: Qapla'!"
    assert rig.survey.chart.locked == {FAR_DOOR}


def test_any_key_stops_it_and_does_nothing_else():
    rig = Rig(TWO_ROOMS)
    rig.session.feed("Z")
    rig.session.tick(3)
    keys = rig.keys
    assert rig.session.busy
    assert rig.press("Q") == "Stopped, as you asked."
    assert rig.keys == keys and rig.session.idle


@pytest.mark.parametrize("state", ["blind", "confused"])
def test_without_his_senses_the_hero_stays_put_and_can_wait(state):
    rig = Rig(TWO_ROOMS)
    setattr(rig.hero, state, True)
    rig.game.schedule(Event.SEE_AGAIN if state == "blind" else Event.END_CONFUSION, 9)
    assert f"while {state}" in rig.press("Z")
    rig.press("Z")
    assert rig.keys[-9:] == ["."] * 9 and not getattr(rig.hero, state)
    assert DONE in rig.press("Z")


def test_what_is_passed_blind_is_not_taken_for_rock():
    rig = Rig(TWO_ROOMS)
    rig.press(*"llll")
    conditions.blind(rig.game, 50)
    rig.press(*"lll")
    assert rig.survey.chart.tiles[at(2, 10)] == UNSEEN


def test_a_corridor_that_was_run_or_followed_is_not_walked_again():
    for keys in ("LLk", ["L", "f", "l"]):
        rig = Rig(TWO_ROOMS)
        rig.press(*keys, "Z")
        assert rig.hero.cell == FAR_DOOR and "h" not in rig.keys


def test_after_magic_mapping_only_the_rooms_are_left():
    rig = Rig(TWO_ROOMS.replace("|......|      |", "|......|  #   |"))
    rig.session.set_comfort("more", True)
    rig.press("r", rig.give(Kind.SCROLL_OF_MAGIC_MAPPING))
    while rig.game.asking is not Asking.COMMAND:
        rig.press("escape")
    assert not rig.survey.chart.borders_unseen(at(3, 10))


def test_it_points_to_a_dead_end_goes_there_and_searches():
    rig = Rig(TWO_ROOMS.replace("###+", "###S"))
    rig.press("Z")
    assert rig.remark == f"{DONE}. Search here: s, or Z again."
    rig.click(at(2, 2))
    assert "a dead end worth a search" in rig.press("Z")
    marks = [(panel.row, panel.column) for panel in rig.session.overlay() if panel.lines == ["s"]]
    assert marks[0] == divmod(FAR_DOOR - 1, 80)
    assert "Search here" in rig.press("Z")
    assert "hidden door" in rig.press("Z")
    rig.press("Z")
    assert rig.survey.chart.tiles[STAIRS] == Tile.DOWN_STAIRS


def test_it_goes_on_to_the_walls_until_there_is_a_way_down():
    rig = Rig(TWO_ROOMS.replace("....+#", "....S#"))
    for _ in range(200):
        rig.press("Z")
        if rig.survey.chart.tiles[STAIRS] == Tile.DOWN_STAIRS:
            return
    pytest.fail("the hidden door was never found")


def test_the_labyrinth_has_a_chart_of_its_own_and_a_warning_against_saving():
    rig = Rig(TWO_ROOMS)
    rig.hero.hp = rig.hero.max_hp = 500
    rig.game.timers.hunger_due = 30000
    rig.session.set_comfort("more", True)
    rig.press("Z")
    dungeon = bytes(rig.survey.chart.tiles)
    rig.press("r", rig.give(Kind.SCROLL_OF_THE_LABYRINTH))
    while rig.game.asking is not Asking.COMMAND:
        rig.press("escape")
    assert Tile.DOWN_STAIRS not in rig.survey.chart.tiles
    rig.session.guarded = False
    assert "overwrites the level, and the game cannot be won" in rig.press("R")
    assert not rig.press("n")
    for _ in range(300):
        if rig.hero.in_labyrinth:
            rig.press("<" if "takes you" in rig.remark or "Ask again" in rig.remark else "Z")
    assert not rig.hero.in_labyrinth and rig.survey.chart.tiles == dungeon
    assert not rig.press("R")


def test_other_keys_between_two_presses_do_not_undo_what_it_offered():
    rig = Rig(TWO_ROOMS.replace("###+", "###S"))
    rig.press("Z")
    rig.click(at(2, 2))
    assert "a dead end worth a search" in rig.press("Z")
    assert "Search here" in rig.press(">", "s", "Z")
    assert rig.hero.cell == FAR_DOOR - 1


def test_a_sleeping_monster_is_told_of_once_and_a_new_one_afresh():
    rig = Rig(TWO_ROOMS)
    rig.summon(at(1, 6))
    rig.press("Z", "s")
    rig.summon(at(3, 6))
    assert "in view" in rig.press("Z") and rig.hero.cell == at(2, 2)
    rig.press("s", "Z")
    assert rig.hero.cell == at(2, 3)


def test_agreement_to_cross_a_trap_lapses_with_the_next_turn():
    rig = Rig(TWO_ROOMS.replace("|.@....+", "|.@...^+"))
    rig.press("Z", "s")
    assert at(2, 6) not in rig.walk("Z") and "over a trap" in rig.remark


def test_keys_that_do_nothing_do_not_undo_a_warning():
    rig = Rig(TWO_ROOMS.replace("|.@....+", "|.@...^+"))
    rig.press("Z", "tab", "ctrl+f", "ctrl+z")
    assert at(2, 6) in rig.walk("Z")


def test_known_stairs_are_offered_before_any_search_or_trap():
    rig = Rig(TWO_ROOMS.replace("###+", "###S").replace("|.@....+", "|.@..>.+"))
    assert rig.press("Z") == f"{DONE}. > takes you to the stairs. Z again searches."
    assert "s" not in rig.keys
    rig = Rig(TWO_ROOMS.replace("|.@....+", "|.@.>.^+"))
    assert "> takes you to the stairs" in rig.press("Z") and "trap" in rig.remark
