import math

import pygame
import pytest

from retro.ui.context import Request
from tests.desktop.virtual_pad import VirtualPad

HALF = math.sqrt(0.5)


@pytest.fixture
def pad(board):
    return VirtualPad(board)


@pytest.fixture
def dungeon(window):
    """MAG at its first prompt, with nothing yet fed."""
    rig = window(Request("mag", 3))
    rig.pad = VirtualPad(rig)
    rig.pad.press("A")
    rig.wait(1, step=0.25)
    rig.pad.press("B")  # closes the first card
    rig.fed.clear()
    return rig


def roll(pad, start, end, frames):
    """Along the rim, between two angles that count from the right towards the top."""
    for frame in range(1, frames + 1):
        angle = math.radians(start + (end - start) * frame / frames)
        pad.tilt(math.cos(angle), -math.sin(angle))


def test_a_controller_alone_gets_from_the_launcher_to_the_end_of_a_game(window):
    rig = window()
    VirtualPad(rig).press("A", "X", *["A"] * 4 * 10)
    rig.wait(30, step=0.25)
    assert "press space" in rig.text()


def test_buttons_move_pick_and_undo(board, pad):
    pad.press("DPAD_DOWN", "A", "B", "DPAD_UP")
    assert board.fed == ["down", "space", "left", "up"]


def test_a_trembling_slanted_push_is_one_step(board, pad):
    for x, y in (0, 0.65), (0, 0.55), (-0.65, 0.62), (-0.6, 0.67), (0, 0):
        pad.tilt(x, y)
    assert board.fed == ["down"]


def test_an_idle_second_pad_that_jitters_changes_nothing(board, pad):
    idle = VirtualPad(board)
    for frame in range(10):
        pad.tilt(0, 0.9 + frame / 100, frames=0)
        idle.tilt(0.02 * (frame % 3), 0.03 * (frame % 2))
    assert board.fed == ["down"]
    idle.unplug()
    board.wait(0.5)
    assert len(board.fed) > 1


@pytest.mark.parametrize("frames", [1, 6, 12])
def test_a_roll_from_right_to_up_goes_up(board, pad, frames):
    pad.tilt(1, 0)
    roll(pad, 0, 90, frames)
    assert board.fed == ["right", "up"]


def test_a_roll_in_mag_takes_no_diagonal_on_its_way(dungeon):
    dungeon.pad.tilt(1, 0, frames=6)
    roll(dungeon.pad, 0, 90, 8)
    dungeon.wait(0.15)
    assert dungeon.fed == ["right", "up"]


@pytest.mark.parametrize("swing", [[-0.8, -0.7], [0.1, -0.7, -0.9, -0.65, 0.3]])
def test_a_stick_that_springs_past_the_centre_does_not_step_back(board, pad, swing):
    pad.tilt(0, 1, frames=8)
    for y in (*swing, 0):
        pad.tilt(0, y)
    board.wait(0.5)
    assert board.fed == ["down"]


def test_a_push_straight_back_counts(board, pad):
    pad.tilt(0, 1, frames=8)
    pad.tilt(0, -1, frames=8)
    assert board.fed == ["down", "up"]


@pytest.mark.parametrize("ending", ["let go", "unplugged"])
def test_a_held_stick_repeats_until_it_is(board, pad, ending):
    pad.tilt(0, 1, frames=60)
    pad.tilt(0, 0) if ending == "let go" else pad.unplug()
    count = len(board.fed)
    board.wait(0.5)
    assert len(board.fed) == count > 2


@pytest.mark.parametrize("apart", [0, 1, 3])
@pytest.mark.parametrize("released", [("UP", "LEFT"), ("LEFT", "UP")])
def test_a_diagonal_on_the_pad_is_one_step_in_mag(dungeon, apart, released):
    game = dungeon.session.program.game
    dungeon.type("right")
    dungeon.fed.clear()
    start, turn = game.hero.cell, game.turn
    dungeon.pad.set("DPAD_UP", True, frames=apart)
    dungeon.pad.set("DPAD_LEFT", True, frames=6)
    for name in released:
        dungeon.pad.set(f"DPAD_{name}", False, frames=4)
    dungeon.wait(0.5)
    assert (dungeon.fed, game.hero.cell, game.turn) == (["home"], start - 81, turn + 1)


def test_a_diagonal_on_the_left_stick_is_one_step_in_mag(dungeon):
    for x, y in (0.4, 0.1), (0.7, 0.2), (HALF, HALF), (HALF, HALF), (0.3, 0.7), (0, 0.4), (0, 0):
        dungeon.pad.tilt(x, y)
    dungeon.wait(0.5)
    assert dungeon.fed == ["pagedown"]


def test_a_tap_in_mag_is_not_lost_or_overtaken(dungeon):
    dungeon.pad.press("DPAD_UP")
    dungeon.pad.set("DPAD_DOWN", True)
    dungeon.pad.press("X")
    assert dungeon.fed == ["up", "down", "Z"]


def test_a_menu_of_mags_takes_no_diagonal(dungeon):
    dungeon.pad.press("A")
    dungeon.pad.tilt(0.6, 0.8)
    assert dungeon.fed == ["return", "down"]


def test_start_opens_the_menu_and_b_closes_it(board, pad):
    pad.press("START")
    assert "settings" in board.text()
    pad.press("B")
    assert ("settings" in board.text(), board.fed) == (False, [])


def test_a_controller_alone_plays_mag(dungeon):
    game, pad = dungeon.session.program.game, dungeon.pad
    pad.press("Y", "DPAD_UP")
    start = game.hero.cell
    pad.press("A")
    assert game.hero.cell == start - 80
    dungeon.fed.clear()
    for x, y in (1, 0), (-HALF, HALF), (0, 0):
        pad.tilt(x, y, stick="RIGHT")
    pad.press("RIGHTSHOULDER", "LEFTSHOULDER", "LEFTSTICK", "RIGHTSTICK", "B", "BACK", "B", "X")
    assert dungeon.fed == ["end", "tab", "ctrl+f", "ctrl+z", "i", "escape", "f1", "escape", "Z"]


def test_the_screen_saver_is_held_off_while_a_pad_is_in_use(board, pad):
    pad.tilt(0.05, 0)
    assert pygame.display.get_allow_screensaver()
    pad.press("DPAD_DOWN")
    assert not pygame.display.get_allow_screensaver()
    board.wait(700, step=100)
    assert pygame.display.get_allow_screensaver()
