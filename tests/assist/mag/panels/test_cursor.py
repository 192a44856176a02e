"""Playing with no mouse: the cursor, lists of answers, and what a newcomer is told."""

import pytest

from retro.games.mag.items.kinds import Kind
from retro.games.mag.items.pack import Place
from retro.games.mag.world.terrain import Tile
from tests.assist.mag.rig import Rig, at

ROOM = """
L----------
|.........|     D----
|.@..^...>+#####+...|
|.........|     |...|
-----------     -----
"""


@pytest.mark.parametrize("word", ["look", "examine", "go to"])
def test_the_menu_finds_the_cursor(word):
    rig = Rig(ROOM)
    rig.press("return", *word, "return", "right")
    assert rig.session._assistant.cursor == at(2, 3) and rig.hero.cell == at(2, 2)


def test_tab_goes_to_awake_foes_first_with_their_figures_and_spends_no_turn():
    rig = Rig(ROOM)
    rig.summon(at(1, 4), "j")
    rig.summon(at(3, 8), "u").asleep = False
    rig.lay(at(1, 1), Kind.FLAIL)
    keys = rig.keys
    rig.press("m")
    for words in ("a unicorn", "a jackal, asleep", "2d4", "gas trap", "stairs down", "you"):
        rig.press("tab")
        assert words in rig.overlay
    rig.press(*"HHHHKKKK", "shift+tab", "escape")
    assert rig.keys == keys and not rig.overlay


def test_enter_travels_asks_before_a_trap_and_lights_a_torch():
    rig = Rig(ROOM).switch_on("more")
    rig.game.level.tiles[at(0, 7)] = Tile.TORCHES[0]
    rig.refresh()
    assert "over a trap" in rig.press("m", *"lll", "return")
    rig.press(">", "return")
    assert rig.hero.cell == at(2, 9)
    rig.press("m", "tab", "m", "E")
    assert not rig.game.level.rooms[0].lit
    rig.press("m", "tab", "return")
    assert rig.game.level.rooms[0].lit


def test_another_command_puts_the_cursor_away_and_is_carried_out():
    rig = Rig(ROOM)
    rig.press("m", "right", "s")
    assert rig.keys[-1] == "s" and not rig.overlay


def test_arrows_and_enter_answer_a_question_of_two_letters():
    rig = Rig(ROOM).switch_on("lists", "more")
    assert "Down" in rig.press("w", rig.give(Kind.SPEAR))
    rig.press("down", "return")
    assert rig.game.pack.kind_at(Place.RIGHT_HAND) is Kind.SPEAR
    rig.press("Q", "down", "return")
    assert rig.keys[-2:] == ["Q", "n"]


def test_the_first_card_goes_with_any_key_and_f1_brings_it_back():
    rig = Rig(seed=7).switch_on("more", "reminders")
    rig.session.settle()
    assert all(words in rig.overlay for words in ("Sapphire", "arrows", "panels", "tiles"))
    assert "☻" in "".join(rig.picture)
    rig.press("s")
    assert "Sapphire" not in rig.overlay and rig.game.turn == 0
    rig.press("s")
    assert rig.game.turn == 1
    rig.press("f1")
    assert "Sapphire" in "".join(rig.picture) and "Ctrl+F" in rig.overlay
    assert rig.session.comforts["seen:card"].on
    assert "Sapphire" not in Rig(seed=7).switch_on("more", "reminders", "seen:card").overlay


def test_only_the_first_dark_room_gets_a_hint():
    rig = Rig(ROOM).switch_on("more", "reminders")
    rig.press("k", *"l" * 7, "j", *"l" * 8)
    assert "dark room" in rig.overlay
    rig.press(*"h" * 3, *"l" * 3)
    assert rig.survey.sight.dark_room and "dark room" not in rig.overlay


def test_a_long_pack_leaves_the_messages_the_foes_and_the_hit_points_in_sight():
    rig = Rig(ROOM).switch_on("panels")
    while not rig.game.pack.full:
        rig.give(Kind.MACE)
    for column in range(1, 10):
        rig.summon(at(1, column), "B")
        rig.summon(at(3, column), "k").asleep = False
    rig.press("T")
    side = "\n".join(line[80:] for line in rig.picture)
    assert side.count("kobold, awake") == 9 and "40/40" in side and "Your title" in side
    rig.press("i")
    for key in ("end", "return", "escape", "home", *["down"] * 18, "return"):
        rig.press(key)
        assert "Hp:" in rig.picture[23] and "Weighs" in rig.overlay


def test_the_cursor_shows_on_unexplored_cells_in_text_and_in_tiles():
    rig = Rig(seed="s7").switch_on("more")
    rig.press("m", "k", "k")
    before = rig.session.frame((840, 630), tiles="builtin").copy()
    rig.press("k")
    place = divmod(rig.session._assistant.cursor, 80)
    assert rig.session.codes[place] == ord(" ") and "unexplored" in rig.overlay
    [mark] = [panel for panel in rig.session.overlay() if panel.icon == "mark/pointer"]
    assert mark.pin == place and mark.paper != 0
    assert (rig.session.frame((840, 630), tiles="builtin") != before).any()


def test_a_click_that_closes_the_first_card_does_nothing_else():
    rig = Rig(seed=7).switch_on("more", "reminders")
    rig.session.settle()
    rig.click(rig.hero.cell + 1)
    assert "Sapphire" not in rig.overlay and rig.game.turn == 0
