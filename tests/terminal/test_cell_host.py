"""`--terminal`, played through a pseudo-terminal."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import retro
from retro.video.palettes import palette_rgb
from tests.terminal.conftest import USUAL

REPLAY = Path(__file__).parents[1] / "games" / "mag" / "samples" / "death.replay"
F12, UP, DOWN, END, CTRL_C = "\x1b[24~", "\x1b[A", "\x1b[B", "\x1b[F", "\x03"
TRUE_COLOR = {"COLORTERM": "truecolor"}


def dungeon(pty, *words, **options):
    term = pty("mag", "--terminal", "--seed", "7", *words, **options)
    term.until("MAG")
    term.type("A\r", until="Level: 1")
    if "--classic" not in words:
        term.until("Any key")
        term.type(" ", until=lambda: "Any key" not in term.text)
    return term


def board(pty, *words, **options):
    term = pty("mindmaster", "--terminal", "--seed", "7", *words, **options)
    term.until("NORMAL MODE")
    term.type("\x1bw1", until="GUESS:")
    return term


def twin(keys):
    with retro.start("mag", seed=7) as game:
        for key in keys:
            game.press(key)
        return game


def assert_put_back(term):
    import termios

    assert termios.tcgetattr(term.slave) == term.modes
    last = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", term.output))
    assert {mode for mode, state in last.items() if state == b"h"} == {b"7", b"25"}
    assert {b"1049", b"1003", b"2004"} <= last.keys()
    assert term.screen.cursor.attrs[1:3] == ("default", "default")


def assert_kept(home, keys=3):
    with retro.start("mag", home=home) as game:
        assert (game.resumed, game.replay().length) == (True, keys)


@pytest.mark.parametrize("rows", [25, 24])
def test_mag_is_shown_cell_for_cell_in_its_own_colours(pty, rows):
    term = dungeon(pty, "--classic", size=(rows, 80), **TRUE_COLOR)
    for key in "kks":
        term.send(key)
    game = twin(["A", "return", *"kks"])
    term.until(lambda: term.lines == game.text().splitlines()[:rows])
    colors = [bytes(rgb).hex() for rgb in palette_rgb("cga")]
    for row in range(rows):
        for column, cell in term.screen.buffer[row].items():
            attribute = game.colors[row, column]
            assert cell.bg == colors[attribute >> 4]
            assert cell.data == " " or cell.fg == colors[attribute & 15]


@pytest.mark.parametrize("columns", [80, 120])
def test_a_step_is_a_few_bytes_and_waiting_is_none(pty, columns):
    term = dungeon(pty, size=(25, columns), **TRUE_COLOR)
    term.type("s", until="nothing")
    for key in "kkjj":
        term.read(0.2)
        before, sent = term.lines, len(term.output)
        term.type(key, until=lambda: term.lines != before)  # noqa: B023
        term.read(0.2)
        assert len(term.output) - sent < 300
    assert term.read(0.6) == b""


def test_a_long_sleep_ends_for_a_key_a_new_size_and_a_signal(pty):
    sleepy = "from retro.terminal import loop; loop.STILL_SECONDS, loop.SLEEP_SECONDS = 0.05, 999"
    term = dungeon(pty, before=sleepy)
    term.read(0.3)
    term.type("s", until="nothing")
    term.read(0.3)
    term.resize(25, 120)
    term.until("Inventory")
    term.read(0.3)
    term.process.terminate()
    assert term.end() == 0


def test_the_cursor_stands_where_a_name_is_typed_and_does_not_blink(pty):
    term = pty("mag", "--terminal")
    term.until("MAG")
    term.type("Ann", until=": Ann")
    term.read(0.2)
    row, column = term.find(": Ann")
    cursor = term.screen.cursor
    assert (cursor.y, cursor.x, cursor.hidden, term.read(0.5)) == (row, column + 5, False, b"")


def test_from_the_launcher_to_a_second_chance_in_24_rows(pty):
    term = pty("--terminal", "--seed", "7", size=(24, 80))
    term.until("Q Quit")
    term.type("2", until="Dungeon Adventuring")
    term.type("A\r", until="Z explores, a click walks")
    term.type(" s" + F12, until="Esc: back")
    assert not re.search("CRT|Volume|Full screen|Screenshot|Tiles", term.text)
    term.type(F12 + "Qy", until="for the summary")
    term.type(" ", until="Fate: quit")
    term.type(END, until="a tinderbox")
    term.click(*term.find("Replay"))
    term.until("Esc leave")
    term.type("q", until="Retry level")
    term.send(CTRL_C)
    assert term.end() == 0
    assert_put_back(term)


def test_the_side_panels_follow_the_width_and_leave_the_windows_setting_alone(pty, home):
    term = dungeon(pty, size=(24, 112))
    term.until("Inventory")
    term.resize(24, 111)
    term.until(lambda: "Inventory" not in term.text and "Level: 1" in term.text)
    term.type("\x1bp", until="112 columns")
    term.resize(40, 140)
    term.until("Inventory")
    term.send(CTRL_C)
    term.end()
    assert '"panels": true' not in (home / "settings.json").read_text("utf-8")


def test_a_small_terminal_is_told_what_is_needed_and_its_keys_are_not_played(pty, home):
    term = dungeon(pty)
    term.resize(20, 70)
    term.until("80 x 24, and this one is 70 x 20")
    term.send("jjj")
    term.read(0.3)
    term.resize(25, 80)
    term.until("Level: 1")
    term.send(CTRL_C)
    term.end()
    assert_kept(home, 2)


@pytest.mark.parametrize("environment", [{"NO_COLOR": "1"}, {"TERM": "vt220"}, {"TERM": "xterm"}])
def test_with_few_colours_or_none_the_pegs_are_symbols(pty, environment):
    term = board(pty, **environment)
    term.type("1234", until="ABCD")
    term.until("+--")
    assert "●" not in term.text
    has_color = bool(re.search(rb"\x1b\[[349]\d[;m]", term.output))
    assert has_color == (environment == {"TERM": "xterm"})


def test_so_they_are_in_a_classic_game(pty):
    term = board(pty, "--classic", NO_COLOR="1")
    term.type(f" {DOWN} {DOWN} {DOWN} ", until="ABCD")
    term.until("+--")


def test_without_colour_the_chosen_line_of_a_menu_is_reversed(pty):
    term = pty("--terminal", NO_COLOR="1")
    term.until("Q Quit")
    term.type(F12, until="Esc: back")
    cells = (
        term.screen.buffer[row][column] for row, column in map(term.find, ("Close this", "Keys"))
    )
    assert [cell.reverse for cell in cells] == [True, False]


def test_256_colours_tell_mindmasters_pegs_apart_and_a_click_picks_one(pty):
    term = board(pty)
    term.until(lambda: term.text.count("●") >= 6)
    pegs = [term.screen.buffer[row][20] for row in range(2, 8)]
    assert len({peg.fg for peg in pegs}) == 6
    term.click(4, 20)
    term.until(lambda: term.screen.buffer[0][26][:2] == pegs[2][:2])


def test_ctrl_z_rests_and_ctrl_l_sends_the_picture_again(pty):
    term = dungeon(pty)
    before = term.lines
    term.type("\x1a", until=lambda: term.lines[24] != before[24])
    term.screen.reset()
    term.type("\x0c", until="Level: 1")


@pytest.mark.parametrize(("key", "times"), [("Z", 1), ("s", 6)])
def test_a_held_key_repeats_unless_it_would_answer_its_own_question(pty, home, key, times):
    always_held = f"""
from retro.terminal.held_key import HeldKey
from retro.session import Session
HeldKey.is_repeat = lambda self, event, *_: event == {key!r}
feed = Session.feed
Session.feed = lambda self, key: (print(end=f"<{{key}}>", file=sys.stderr), feed(self, key))
"""
    term = dungeon(pty, before=always_held)
    term.send("\x1b[C" + key * 6 + CTRL_C)
    term.end()
    assert term.output.count(f"<{key}>".encode()) == times


def test_a_paste_and_bytes_that_are_no_text_do_no_harm(pty, home):
    term = dungeon(pty)
    term.type(b"\x1b[200~Qy\x1b[201~", until="Pasted text")
    term.send(b"\xff\xc3")
    term.type("s", until="nothing")


def test_a_replay_is_shown_with_its_bar(pty):
    term = pty("replay", REPLAY, "--terminal", size=(28, 80))
    term.until("Space pause")
    term.type(" 5", until="Level: ")
    term.resize(24, 80)
    term.until(lambda: all(text in term.text for text in ("Paused", "Space pause", "Level: ")))


@pytest.mark.parametrize("ending", ["key", "SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT"])
def test_the_game_is_kept_and_the_terminal_put_back(pty, home, ending):
    term = dungeon(pty)
    term.type("s", until="nothing")
    if ending == "key":
        term.send(CTRL_C)
    else:
        term.process.send_signal(getattr(signal, ending))
    assert term.end() == 0
    assert_put_back(term)
    assert_kept(home)


@pytest.mark.parametrize(
    "before", ["", "import signal; del signal.SIGHUP; signal.signal(1, signal.SIG_IGN)"]
)
def test_a_hang_up_ends_it_even_without_the_signal(pty, home, before):
    term = dungeon(pty, before=before)
    term.type("s", until="nothing")
    term.hang_up()
    assert term.process.wait(60) == 0
    assert_kept(home)


def on_the_wheel(statement):
    return f"""
import time
from signal import raise_signal
from retro.ui.play import Play
def scroll(*_): {statement}
Play.scroll = scroll
"""


def test_a_bug_is_reported_on_a_terminal_that_is_put_back(pty, home):
    term = dungeon(pty, before=on_the_wheel(r"raise ValueError('bad \x1b]0;name\x07')"))
    term.type("s", until="nothing")
    term.click(1, 1, button=64)
    assert term.end() == 1
    assert_put_back(term)
    assert b"ValueError: bad ?]0;name?" in term.output.rpartition(b"\x1b[?1049l")[2]
    assert_kept(home)


def test_a_second_signal_ends_a_program_that_hangs(pty, home):
    term = dungeon(pty, before=on_the_wheel("raise_signal(15); raise_signal(15); time.sleep(99)"))
    term.type("s", until="nothing")
    term.click(1, 1, button=64)
    assert term.end() == -signal.SIGTERM
    assert_put_back(term)
    assert_kept(home)


def test_a_program_that_is_stopped_gives_the_terminal_back_until_it_goes_on(pty):
    term = dungeon(pty)
    term.process.send_signal(signal.SIGTSTP)
    term.until(lambda: os.waitpid(term.process.pid, os.WNOHANG | os.WUNTRACED)[0])
    term.read(0)
    assert_put_back(term)
    term.screen.reset()
    term.process.send_signal(signal.SIGCONT)
    term.until("Level: 1")
    term.type("s", until="nothing")


def test_a_files_name_is_shown_as_text_then_and_afterwards(pty, tmp_path):
    path = tmp_path / "x\x1b]0;owned\x07\x9b.replay"
    path.write_text("\x1b[31m")
    term = pty(path, "--terminal")
    term.until("MINDMASTER")
    term.send("q")
    term.end()
    assert b"retro: " in term.output and not re.search(rb"\x1b\]|\x07|\xc2\x9b", term.output)


def test_it_never_imports_pygame(pty):
    term = dungeon(pty, before="sys.modules['pygame'] = None")
    term.type(F12 + UP + "\r", until="Hotkeys")


def test_a_refusal_leaves_the_terminal_untouched(pty):
    dungeon(pty)
    second = pty("mag", "--terminal")
    assert second.end() == 2 and second.output.startswith(b"retro: ")
    assert b"\x1b" not in second.output


def test_a_terminal_that_cannot_move_its_cursor_is_refused(pty):
    term = pty("--terminal", TERM="dumb")
    assert term.end() == 2 and b"--speak" in term.output


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
@pytest.mark.parametrize("words", [["mag"], ["mag", "--terminal"]])
def test_with_no_display_or_no_terminal_the_line_names_the_option(home, words):
    command = [sys.executable, "-m", "retro", *words, "--home", str(home)]
    done = subprocess.run(command, env=USUAL, input="", capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and "--terminal" in done.stderr
