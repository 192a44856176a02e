import errno
import os

import pytest

import retro
from retro.store.saves import unfinished_games
from retro.ui.context import Request
from retro.ui.launcher import Launcher

WIN = "1 space space space space space q"


def play(home, keys, **options):
    with retro.start("mindmaster", home=home, **options) as game:
        for key in keys.split():
            game.press(key)
        return game.codes


@pytest.mark.parametrize(("keys", "game"), [("return", "mindmaster"), ("right return", "mag")])
def test_either_game_starts(window, keys, game):
    rig = window()
    rig.type(keys)
    assert rig.session.name == game


def test_the_mouse_starts_a_game(window):
    rig = window()
    rig.click(16, 10)
    assert rig.session.name == "mindmaster"


def test_a_seed_can_be_typed(window):
    rig = window()
    rig.choose("New game from a seed")
    rig.type("4 x 2 9 backspace return")
    assert rig.session.seed == 42


def test_a_seed_stops_at_32_bits(window):
    rig = window()
    rig.choose("New game from a seed")
    rig.type("9 " * 12 + "return")
    assert rig.session.seed == 999_999_999


def test_a_finished_game_returns_once_its_last_screen_has_been_seen(window):
    rig = window("mindmaster")
    rig.type("q")
    while rig.session.running:
        rig.type("space")
    rig.type("space")
    rig.wait(5, step=0.25)
    assert "ready." in rig.text() and "launcher" in rig.text()
    rig.type("space space")
    assert isinstance(rig.stack.scene, Launcher) and "press a key" not in rig.text()


def test_leaving_and_continuing_loses_nothing(board):
    board.type("down space")
    board.wait(1, step=0.25)
    codes = board.session.codes
    board.type("f12")
    board.choose("Leave")
    assert "normal, guess 1 of 10" in board.text()
    board.choose("Continue")
    assert (board.session.codes == codes).all()


def test_a_game_set_aside_is_listed_and_can_be_taken_up(window, home):
    codes = play(home, "1 space", seed=11)
    rig = window(Request("mindmaster", 12, new=True))
    rig.type("2 f12")
    rig.choose("Leave")
    rig.choose("Unfinished")
    assert "seed 11" in rig.text() and "set aside" in rig.text()
    rig.type("end return")
    assert (rig.session.codes == codes).all()


def test_a_seed_does_not_silently_lose_to_an_unfinished_game(window, home):
    play(home, "1", seed=11)
    assert "--new" in window(Request("mindmaster", 12)).text()


def test_a_game_open_elsewhere_is_refused_on_screen_and_left_alone(window, home):
    with retro.start("mindmaster", home=home) as other:
        other.press("1")
        rig = window()
        rig.choose("New game")
        assert isinstance(rig.stack.scene, Launcher) and len(rig.errors()) == 1
    assert [game.current for game in unfinished_games(home)] == [True]


def test_the_win_record_and_past_runs_are_listed(window, home):
    play(home, WIN, seed=5, secrets=[[1, 1, 1, 1]])
    rig = window()
    rig.choose("Win record")
    assert "normal 1 1 100% 1 1.0" in " ".join(rig.text().split())
    rig.type("escape")
    rig.choose("Past runs")
    assert "seed 5" in rig.text()
    rig.type("return")
    assert rig.stack.scene.player.length == len(WIN.split())


def test_a_write_that_fails_is_shown_while_play_goes_on(board, capsys):
    resource = pytest.importorskip("resource")
    limits, before = resource.getrlimit(resource.RLIMIT_FSIZE), board.session.codes
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))  # no file may grow: a full disk
    try:
        board.type("space")
        board.wait(0.5, step=0.25)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert os.strerror(errno.EFBIG).lower() in " ".join(board.text().split())
    assert (board.session.codes != before).any()


def test_a_seed_on_the_command_line_is_what_enter_starts(window, home):
    play(home, "1", seed=11)
    rig = window(0)
    rig.type("return")
    assert rig.session.seed == 0


def test_a_game_of_mag_saved_with_r_is_continued_from_the_launcher(window):
    rig = window("mag")
    rig.type("A l return escape R y")
    rig.wait(2, step=0.25)
    assert not rig.session.running
    rig.type("space")
    rig.choose("Continue")
    assert rig.session.seed == 7 and "hp:" in rig.text()


def test_the_hall_of_heroes_is_shown(window, home):
    (home / "mag").mkdir(parents=True)
    (home / "mag" / "HEROES.MAG").write_bytes(b"Mira|1234|kobold|3|2\r\n\x1a")
    rig = window()
    rig.type("right")
    rig.choose("Hall of Heroes")
    assert "1,234 mira adventurer level 3 kobold" in " ".join(rig.text().split())
