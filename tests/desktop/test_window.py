"""The window's size, and what is remembered of it."""

import ctypes
import sys
from ctypes import wintypes

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

import retro
from retro.desktop import sdl
from retro.desktop.app import App
from retro.desktop.displays import Display, display_at, fitting_size
from retro.desktop.window import Window, connect
from retro.errors import RetroError
from retro.ui.context import Context
from retro.video.monitor import natural_size
from retro.video.picture_options import PictureOptions


@pytest.fixture(scope="module")
def screen():
    with retro.start("mag", seed=7) as game:
        return game.screen()


@given(
    room=st.tuples(st.integers(400, 5000), st.integers(300, 3000)),
    scaling=st.sampled_from([1, 1.25, 1.5, 1.75, 2, 3]),
    remembered=st.sampled_from([None, (9000, 9000)]),
)
def test_a_first_window_fits_any_display(screen, room, scaling, remembered):
    display = Display(pygame.Rect((0, 0), room), scaling)
    width, height = fitting_size(screen, PictureOptions(), remembered, display)
    assert 0 < width <= room[0] and 0 < height <= room[1]


def test_at_150_percent_a_scan_line_is_a_whole_number_of_pixels(window, screen, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    areas = pygame.Rect(0, 0, 1280, 720), pygame.Rect(0, 0, 1280, 680)
    monkeypatch.setattr(sdl, "display_areas", lambda _: areas)
    assert fitting_size(screen, PictureOptions(), None)[1] * 1.5 == natural_size(screen, 4)[1]


def test_the_room_is_that_of_the_display_at_a_point(window, monkeypatch):
    areas = [pygame.Rect(0, 0, 2560, 1440), pygame.Rect(2560, 0, 1280, 720)]
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(2560, 1440)] * 2)
    monkeypatch.setattr(sdl, "display_areas", lambda number: (areas[number], areas[number]))
    display = display_at((3000, 10))
    assert areas[1].contains(display.room) and display.pixels_a_point == 2


@pytest.mark.parametrize("size_comes_first", [True, False])
def test_a_maximised_window_is_remembered_with_its_earlier_size(board, size_comes_first):
    def resize(size):
        board.app.window._window.size = size
        board.wait()

    resize((500, 400))
    board.wait(0.5, step=0.25)
    if size_comes_first:
        resize((1000, 700))
    board.post(pygame.WINDOWMAXIMIZED)
    resize((1000, 700))
    board.close()
    assert (board.context.settings.maximized, board.context.settings.window) == (True, [500, 400])


@pytest.fixture
def displays(window, monkeypatch):
    """Two side by side. The mouse is on the first."""
    areas = [pygame.Rect(0, 0, 1920, 1080), pygame.Rect(1920, 0, 1280, 720)]
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [each.size for each in areas])
    monkeypatch.setattr(sdl, "display_areas", lambda number: (areas[number], areas[number]))
    return areas


def move(rig, place):
    rig.app.window._window.position = place
    rig.post(pygame.WINDOWMOVED)
    rig.wait(0.5, step=0.25)
    rig.close()


def test_the_window_opens_where_it_was_while_that_monitor_is_there(window, displays):
    move(window(), (2000, 100))
    rig = window()
    assert rig.app.window.area.topleft == (2000, 100)
    rig.close()
    displays.pop()
    assert displays[0].contains(window().app.window.area)


def test_a_maximised_window_keeps_its_monitor(window, displays):
    rig = window()
    rig.post(pygame.WINDOWMAXIMIZED)
    move(rig, (1920, 0))
    assert displays[1].collidepoint(rig.context.settings.window_place)


def test_a_scale_that_is_too_large_is_reduced_with_a_word(window, displays, home):
    app = App(context := Context(home), None, scale=16)
    assert displays[0].contains(app.window.area)
    assert context.notices.current[0].text.startswith("Scale 16 does not fit this screen")
    app.close()


def test_the_width_follows_the_picture_unless_the_window_is_maximised(board):
    window = board.app.window
    natural = natural_size(board.screen, 2)
    for maximized, expected in [(True, (900, natural[1])), (False, natural)]:
        window._window.size = 900, natural[1]
        window.maximized = maximized
        window.fit_width()
        board.wait()
        assert window.size == expected


def test_on_wayland_the_width_stays(board, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "wayland")
    window = board.app.window
    window._window.size = 400, 500
    window.fit_width()
    board.wait()
    assert window.size == (400, 500)


@pytest.mark.skipif(sys.platform != "win32", reason="asks Windows where the window is")
def test_on_windows_the_first_window_and_its_frame_lie_in_the_work_area(screen, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "windows")
    user = ctypes.windll.user32
    try:
        connect()
        area = display_at().area_for(fitting_size(screen, PictureOptions(), None))
        window = Window(area, "retro's test", fullscreen=False)
    except RetroError:
        pytest.skip("needs a display")
    try:
        window.show(screen, PictureOptions())
        handle = wintypes.HWND(user.FindWindowW(None, "retro's test"))
        frame = wintypes.RECT()
        assert user.GetWindowRect(handle, ctypes.byref(frame))
        monitor = (ctypes.c_int * 10)(40)  # its size, the whole area, the work area, and flags
        assert user.GetMonitorInfoW(wintypes.HANDLE(user.MonitorFromWindow(handle, 2)), monitor)
        left, top, right, bottom = monitor[5:9]
        assert left <= frame.left < frame.right <= right
        assert top <= frame.top < frame.bottom <= bottom
        assert frame.bottom - frame.top > (bottom - top) / 2
    finally:
        window.close()
        pygame.quit()
