"""The menu and the help can be found with the mouse, the keyboard or a controller."""

import pytest

from retro.ui.dialogs.text_page import Button, TextPage
from retro.ui.settings.main_menu import SettingsMenu


def click_on(rig, words):
    row, line = next((n, line) for n, line in enumerate(rig.text().splitlines()) if words in line)
    rig.click(row, line.index(words))


def test_the_launchers_footer_can_be_clicked(window):
    rig = window()
    click_on(rig, "←→ game")
    assert rig.stack.scene.game == "mag"
    click_on(rig, "settings")
    assert isinstance(rig.stack.top, SettingsMenu)
    click_on(rig, "close this menu")
    click_on(rig, "quit")
    assert rig.context.quitting


def test_the_launcher_shows_that_a_card_has_more_lines(window):
    rig = window("mag")
    rig.type("a return")
    rig.close()
    rig = window()
    assert "▼ more" in rig.text() and "watch a game won" not in rig.text()
    click_on(rig, "▼ more")
    assert "▲ more" in rig.text() and "watch a game won" in rig.text()


@pytest.mark.parametrize("game", ["mag", "mindmaster"])
def test_a_corner_opens_the_menu_and_shows_only_while_the_mouse_is_used(window, game):
    rig = window(game, classic=True)
    rig.stack.hover((9, 9))
    rig.wait()
    assert rig.text().splitlines()[0].endswith(" menu ")
    rig.wait(3, step=0.25)
    assert "menu" not in rig.text()
    rig.click(0, rig.screen.codes.shape[1] - 1)
    assert isinstance(rig.stack.top, SettingsMenu) and rig.fed == []


def test_the_menu_opens_over_a_summary_and_leaves_it_there(board):
    board.context.dialogs.append(page := TextPage("Summary", [Button("Esc", "Leave", print)]))
    board.type("f12")
    board.choose("Keys")
    board.type("f12")
    assert board.context.dialogs == [page]


def test_mindmaster_names_the_help_and_the_menus_own_key(window):
    rig = window("mindmaster")
    rig.context.settings.bind("menu", ["alt+o"])
    rig.wait(1, step=0.25)
    assert "f1 help   alt+o menu" in rig.text()


@pytest.mark.parametrize(
    ("game", "start", "named"),
    [
        ("mag", "space escape", ["(rb)    fights", "(start) settings"]),
        ("mindmaster", "1", ["(rb) gives"]),
    ],
)
def test_the_help_names_the_buttons_while_a_controller_is_in_use(window, game, start, named):
    rig = window(game)
    for button in *start.split(), "f1":
        rig.stack.button(button)
        rig.wait(1, step=0.25)
    assert all(words in rig.text() for words in named)
    rig.type("escape f1")
    assert "(rb)" not in rig.text()
