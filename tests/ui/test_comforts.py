"""The window and the real comforts together."""

import subprocess
import sys

import pytest

from retro.games.mindmaster import layout


def dungeon(window, card=False, **options):
    rig = window("mag", **options)
    rig.type("a return")
    rig.wait(0.5, step=0.25)
    rig.type("" if card else "escape")
    rig.fed.clear()
    return rig


def turn_wheel(rig, steps):
    rig.stack.scroll(steps)
    rig.wait()


@pytest.mark.parametrize("key", ["Z", "<", ">", "i", "return"])
def test_a_held_key_cannot_answer_its_own_question(window, key):
    rig = dungeon(window)
    rig.hold(key)
    rig.wait(1, step=0.05)
    assert rig.fed == [key]


def test_other_keys_repeat_and_so_do_those_in_a_classic_game(window):
    rig = dungeon(window, classic=True)
    rig.hold(">")
    rig.wait(1, step=0.05)
    assert rig.fed.count(">") > 5
    rig.close()
    rig = window("mag")
    rig.type("return")
    rig.hold("down")
    rig.wait(1, step=0.05)
    assert rig.fed.count("down") > 5


def test_a_held_hint_key_leaves_the_hint_on_show(board):
    board.hold("h")
    board.wait(1, step=0.05)
    assert board.fed == ["h"] and "codes left" in board.text()


def test_the_wheel_moves_a_menu_and_never_the_hero(window):
    rig = dungeon(window)
    before = rig.session.replay().to_bytes()
    turn_wheel(rig, -1)
    rig.type("return")
    turn_wheel(rig, -1)
    assert "go up the stairs" not in rig.text() and "inventory" in rig.text()
    turn_wheel(rig, -100)
    assert "wizard mode" in rig.text()
    turn_wheel(rig, 100)
    assert "go up the stairs" in rig.text()
    assert rig.session.replay().to_bytes() == before
    rig.type("escape i")
    turn_wheel(rig, -1)  # a list that fits has only its cursor to move
    rig.type("return")
    assert "item b" in rig.text()


def test_quick_clicks_pick_every_colour(board):
    for color in (6, 3, 5):
        board.click(*layout.picker_cell(color))
    board.wait(5, step=0.25)
    assert board.session.program.view().entry == (6, 3, 5)


def test_the_windows_notices_leave_the_comforts_line_in_sight(window):
    rig = dungeon(window)
    rig.type("alt+m")
    lines = rig.text().split("\n")
    assert "mute: on" in lines[1] and "z explores" in lines[24]
    rig.type("s")
    assert "mute: on" in rig.text().split("\n")[24]


def test_the_window_does_not_wait_for_a_game_or_the_font_readers_to_load():
    code = "import sys, retro.ui.stack, retro.ui.launcher; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "retro.ui.context" in loaded
    assert {"retro.games", "retro.fonts.detection", "PIL", "pygame"}.isdisjoint(loaded)


def test_a_double_click_on_a_new_hero_does_not_end_the_game(window):
    rig = dungeon(window)
    cell = divmod(rig.session.program.game.hero.cell, 80)
    for pause in (0.1, 0.1, 2):
        rig.click(*cell)
        rig.wait(pause, step=0.05)
    assert "end the game" in rig.text() and rig.session.program.game.depth == 1


def test_the_card_is_shown_at_the_first_game_only(window):
    rig = dungeon(window, card=True)
    assert "find the sapphire" in rig.text()
    rig.type("escape")
    assert "find the sapphire" not in rig.text()
    rig.close()
    rig = window("mag")
    rig.wait(0.5, step=0.25)
    assert "level: 1" in rig.text() and "find the sapphire" not in rig.text()
