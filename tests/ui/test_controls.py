import random

import pytest
from PIL import Image

import retro
from retro.assist.base import Comfort
from retro.video.panels.panel import Panel
from tests.ui.conftest import SIZE


def test_the_menu_lists_every_hotkey_and_holds_the_game_still(board):
    board.type("f12")
    time = board.session.now
    board.wait(0.5, step=0.25)
    assert board.session.now == time
    board.choose("Keys")
    for hotkey in ("f12", "alt+c", "f11, alt+enter", "alt+s", "alt+m", "alt+w", "alt+p", "alt+y"):
        assert hotkey in board.text()


def test_settings_are_applied_and_remembered(window):
    rig = window("mindmaster")
    rig.type("alt+c f12")
    rig.choose("Monitor and")
    rig.choose("Monitor", "left")
    rig.choose("C128 palette")
    rig.type("escape")
    rig.choose("Volume", "left")
    look = rig.look
    assert (look.crt, look.tube, look.palette) == (True, "amber", "pepto")
    rig.close()
    again = window("mindmaster")
    assert (again.look, again.context.settings.volume) == (look, 60)


def test_a_damaged_settings_file_is_named_on_screen(window, home):
    home.mkdir()
    (home / "settings.json").write_text("{")
    assert "settings.damaged-1.json" in window().text()


def test_a_hotkey_can_be_rebound_but_not_to_a_games_key(board):
    board.type("f12")
    board.choose("Keys")
    board.choose("CRT")
    board.type("f1")
    assert "F1 is the game's" in board.errors()[0]
    board.type("return alt+t f12 alt+c")
    assert (board.look.crt, board.fed) == (False, ["alt+c"])
    board.type("alt+t")
    assert board.look.crt


def test_a_games_key_can_be_rebound(board):
    board.type("f12")
    board.choose("Keys")
    board.choose("Rebind another")
    board.type("j down f12 j")
    assert board.fed == ["down"]


def test_screenshots_are_the_windows_size_and_never_overwrite(board, home):
    board.type("alt+s alt+s")
    sizes = [Image.open(path).size for path in (home / "screenshots").iterdir()]
    assert sizes == [SIZE] * 2


def test_a_screenshot_that_cannot_be_saved_gets_a_line(board, home):
    (home / "screenshots").touch()
    board.type("alt+s")
    assert "no screenshot was saved" in board.errors()[0]


@pytest.mark.parametrize(("keys", "ready"), [("1", False), ("alt+w 1", True)])
def test_delays_can_be_skipped(window, keys, ready):
    rig = window("mindmaster")
    rig.type(keys)
    rig.wait(0.1)
    assert ("guess:" in rig.text() and rig.session.idle) == ready


@pytest.mark.parametrize("classic", [False, True])
def test_comforts_are_on_unless_classic(window, monkeypatch, classic):
    asked, start = [], retro.start
    monkeypatch.setattr("retro.ui.play.start", lambda *a, **k: (asked.append(k), start(*a, **k))[1])
    window("mindmaster", classic=classic)
    assert asked[0]["assist"] is not classic


@pytest.fixture
def comforts(monkeypatch):
    """A side panel that the comfort "panels" shows, and a record of the mouse."""
    state = {"panels": False, "mouse": []}
    for name, value in {
        "comforts": property(lambda _: {"panels": Comfort("Side notes", state["panels"])}),
        "set_comfort": lambda _, name, on: state.update({name: on}),
        "overlay": lambda _: [Panel(0, -10, ["aside"], 1, 0)] * state["panels"],
        "click": lambda _, row, column: state["mouse"].append(("click", row, column)),
        "hover": lambda _, cell: state["mouse"].append(("hover", cell)),
    }.items():
        monkeypatch.setattr(retro.Session, name, value)
    return state


def test_a_comfort_is_listed_toggled_drawn_and_remembered(window, comforts):
    rig = window("mindmaster")
    rig.type("f12")
    rig.choose("Side notes")
    rig.close()
    comforts["panels"] = False
    rig = window("mindmaster")
    assert rig.text().startswith("aside")
    rig.type("alt+p")
    assert "aside" not in rig.text()


def test_the_mouse_is_given_in_the_games_cells(window, comforts):
    rig = window("mindmaster")
    rig.type("alt+p")
    rig.stack.hover((4, 12))
    rig.click(5, 13)
    rig.stack.hover(None)
    rig.wait()
    assert comforts["mouse"] == [("hover", (4, 2)), ("click", 5, 3), ("hover", None)]


KEYS = "up down down down left right return return space delete end f12 f12 k v 7 alt+c escape"


@pytest.mark.parametrize("seed", range(4))
def test_any_keys_in_the_menus_leave_settings_that_load_as_they_were(window, seed):
    rig = window("mindmaster")
    rig.type(" ".join(["f12", *random.Random(seed).choices(KEYS.split(), k=150)]))
    rig.close()
    again = window()
    assert (again.errors(), again.context.settings) == ([], rig.context.settings)
