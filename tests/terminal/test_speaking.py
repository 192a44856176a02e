"""`--speak`, through a real pseudo-terminal."""

import signal

from retro.store.saves import unfinished_games
from retro.terminal.device import MARK_PASTES, UNMARK_PASTES
from retro.terminal.speaking_host import LINE_END
from tests.speech.players import play_mindmaster

DOWN = "\x1b[B"


def report_of(terminal, keys=""):
    """What is printed next, as far as the end of a line."""
    start = len(terminal.output)
    terminal.send(keys)
    terminal.until(lambda: terminal.output[start:].endswith(LINE_END.encode()))
    return terminal.output[start:].decode()


def test_lines_are_only_added_and_the_game_is_kept(pty, home):
    terminal = pty("--speak", "--seed", "s7")
    assert "Launcher." in report_of(terminal)
    assert report_of(terminal, DOWN).startswith("New game from a seed. 2 of ")
    assert "Sign here:" in report_of(terminal, "2")
    assert "jackal, 7 south, 10 west." in report_of(terminal, "Ann\r")
    assert report_of(terminal, "C") == report_of(terminal, "A")
    assert "Settings." in report_of(terminal, "M")
    terminal.send("\x03")
    assert terminal.end() == 0
    text = terminal.output.decode().replace(MARK_PASTES, "").replace(UNMARK_PASTES, "")
    assert text.replace("\r\n", "").isprintable() and text.isascii()
    assert [game.seed for game in unfinished_games(home)] == ["s7"]


def test_a_listener_wins_mindmaster(pty):
    terminal = pty("mindmaster", "--speak", "--seed", "7")
    assert "normal mode" in report_of(terminal).lower()
    assert "You win" in play_mindmaster(lambda key: report_of(terminal, key))


def test_a_signal_puts_the_terminal_back_and_the_game_goes_on_later(pty):
    import termios

    terminal = pty("mag", "--speak", "--seed", "s7")
    report_of(terminal)
    report_of(terminal, "\r")
    surroundings = report_of(terminal, "l") and report_of(terminal, "V")
    terminal.process.send_signal(signal.SIGTERM)
    terminal.end()
    assert termios.tcgetattr(terminal.slave) == terminal.modes
    again = pty("mag", "--speak")
    assert "Resumed" in report_of(again)
    assert report_of(again, "V") == surroundings
