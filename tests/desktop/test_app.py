"""What the window adds to the screens."""

import pygame
import pytest
from PIL import Image


def test_the_window_shows_the_sessions_frame(board):
    board.context.notices.current.clear()
    board.wait()
    shown = pygame.surfarray.array3d(board.app.window._window.get_surface()).swapaxes(0, 1)
    assert (shown == board.session.frame(size=board.app.window.size, crt=False)).all()


def test_a_hidpi_window_is_drawn_in_pixels_and_clicked_in_points(board, monkeypatch):
    window = board.app.window
    points, target = window.size, board.point_at(20, 30)
    pixels = pygame.Surface((points[0] * 2, points[1] * 2))

    class Retina:
        size = points
        get_surface = staticmethod(lambda: pixels)
        flip = staticmethod(lambda: None)

    with monkeypatch.context() as patch:
        patch.setattr(window, "_window", Retina)
        board.wait()
        expected = board.session.frame(size=pixels.get_size(), crt=False)
        assert (pygame.surfarray.array3d(pixels).swapaxes(0, 1) == expected).all()
        assert window.cell_at(target) == (20, 30)


def test_closing_the_window_quits(board):
    board.post(pygame.QUIT)
    board.wait()
    assert board.context.quitting


def test_ctrl_and_the_wheel_zoom(window):
    rig = window("mag", tiles=True)
    pygame.key.set_mods(pygame.KMOD_LCTRL)
    rig.post(pygame.MOUSEWHEEL, y=1)
    rig.wait()
    pygame.key.set_mods(0)
    assert rig.context.settings.tile_zoom == 48


def test_macos_neither_drops_the_commands_words_nor_offers_its_own_keys(window, monkeypatch):
    monkeypatch.setattr("retro.desktop.app.sys", mac := type("sys", (), {"platform": "darwin"}))
    mac.argv = ["retro", "mag", "--crt"]
    rig = window("mag")
    rig.drop("mag")
    assert not rig.errors()
    rig.type("f12")
    assert "option+m" in rig.text() and "f11" not in rig.text()
    rig.drop("mag")
    assert rig.errors()


def test_a_screenshot_is_the_windows_size(board, home):
    board.type("alt+s")
    (path,) = (home / "screenshots").iterdir()
    with Image.open(path) as picture:
        assert picture.size == board.app.window.size


@pytest.mark.parametrize(("buttons", "method"), [((0, 0, 0), "hover"), ((1, 0, 0), "drag")])
def test_the_pointer_is_given_in_cells(board, monkeypatch, buttons, method):
    cells = []
    monkeypatch.setattr(board.stack.scene, method, cells.append)
    board.post(pygame.MOUSEMOTION, pos=board.point_at(4, 12), buttons=buttons)
    board.wait()
    assert cells == [(4, 12)]
