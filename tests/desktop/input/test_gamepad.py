import pygame

X, Y = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY


def press(rig, *names):
    for name in names:
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            rig.post(kind, button=getattr(pygame, f"CONTROLLER_BUTTON_{name}"))
        rig.wait()


def tilt(rig, *moves):
    for axis, value in moves:
        rig.post(pygame.CONTROLLERAXISMOTION, axis=axis, value=value)
    rig.wait()


def test_a_controller_alone_gets_from_the_launcher_to_the_end_of_a_game(window):
    rig = window()
    press(rig, "A", "X", *["A"] * 4 * 10)
    rig.wait(30, step=0.25)
    assert "press space" in rig.text()


def test_buttons_move_pick_and_undo(board):
    press(board, "DPAD_DOWN", "A", "B", "DPAD_UP")
    assert board.fed == ["down", "space", "left", "up"]


def test_a_trembling_slanted_push_is_one_step(board):
    tilt(board, (Y, 21000), (Y, 19000), (X, -21000), (Y, 22000), (X, 0), (Y, 0), (Y, -30000))
    assert board.fed == ["down", "up"]


def test_a_held_stick_repeats_until_it_is_let_go(board):
    tilt(board, (Y, 32767))
    board.wait(1)
    tilt(board, (Y, 0))
    count = len(board.fed)
    board.wait(0.5)
    assert len(board.fed) == count > 2


def test_start_opens_the_menu_and_b_closes_it(board):
    press(board, "START")
    assert "settings" in board.text()
    press(board, "B")
    assert ("settings" in board.text(), board.fed) == (False, [])


def test_a_controller_alone_plays_mag(window):
    rig = window("mag")
    press(rig, "A")
    rig.wait(1, step=0.25)
    game = rig.session.program.game
    press(rig, "Y", "DPAD_UP")
    start = game.hero.cell
    press(rig, "A")
    assert game.hero.cell == start - 80
    rig.fed.clear()
    right_x, right_y = pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY
    tilt(rig, (right_x, -23000), (right_y, 23000), (right_y, 22000), (right_x, 0))
    press(rig, "RIGHTSHOULDER", "LEFTSHOULDER", "LEFTSTICK", "RIGHTSTICK", "B", "BACK", "B", "X")
    assert rig.fed == ["end", "tab", "ctrl+f", "ctrl+z", "i", "escape", "f1", "escape", "Z"]
