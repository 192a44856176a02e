"""`retro.start` with a function, and the examples in the docs."""

import random
import runpy
import traceback
from pathlib import Path

import numpy as np
import pytest

import retro
from retro.c128 import Basic, BasicError
from retro.pc import Bios

ROOT = Path(__file__).resolve().parents[1]
EXAMPLES = ROOT / "docs" / "examples"


def typewriter(bios):
    while (key := bios.int16(ax=0).ax & 0xFF) != 27:
        bios.int10(ax=0x0E00 | key)


@pytest.fixture
def example(monkeypatch):
    """Runs a file of the docs, with a session in place of its window."""

    def start(name):
        sessions = []

        def run(main, machine, title=None):
            sessions.append(retro.start(main, machine=machine))

        monkeypatch.setattr(retro, "run", run, raising=False)
        random.seed(1)
        runpy.run_path(str(EXAMPLES / name), run_name="__main__")
        return sessions[0]

    return start


def test_a_function_takes_keys_until_it_returns(tmp_path):
    with retro.start(typewriter, machine="pc", home=tmp_path) as program:
        assert program.take_notices() == ["A function of your own does not use home=."]
        for key in "Hi":
            program.press(key)
        assert (program.text()[:3], program.cursor, program.idle) == ("Hi ", (0, 2), True)
        program.press("escape")
        assert not program.running
        with pytest.raises(retro.RetroError, match="not recorded"):
            program.replay()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("machine", "kind"), [(None, Bios), ("pc", Bios), ("c128", Basic)])
def test_each_machine_hands_over_its_interface(machine, kind):
    given = []
    retro.start(given.append, machine=machine)
    assert type(given[0]) is kind


def test_mistakes_in_the_call_are_named():
    with pytest.raises(ValueError, match="'zx': there are pc and c128"):
        retro.start(typewriter, machine="zx")
    with pytest.raises(ValueError, match="a game has its machine"):
        retro.start("mag", machine="pc")
    with pytest.raises(RuntimeError, match=r"retro\.run"):
        Bios().int16(ax=0)


def test_an_exception_reaches_the_caller_with_its_traceback():
    def faulty(bios):
        bios.int16(ax=0)
        return 1 / 0

    program = retro.start(faulty)
    with pytest.raises(ZeroDivisionError) as caught:
        program.press("a")
    assert traceback.extract_tb(caught.tb)[-1].name == "faulty"
    assert not program.running


def test_run_stop_is_an_exception_too():
    with pytest.raises(BasicError, match=r"^BREAK$"):
        retro.start(Basic.getkey, machine="c128").press("ctrl+c")


def test_closing_unwinds_the_function():
    tidied = []

    def main(bios):
        try:
            bios.int16(ax=0)
        finally:
            tidied.append(True)

    retro.start(main).close()
    assert tidied


@pytest.mark.parametrize(
    ("machine", "call"),
    [
        ("pc", lambda bios: bios.int10(ax=0x0E2A)),
        ("pc", lambda bios: bios.int16(ax=0x0100)),
        ("pc", lambda bios: bios.int16(ax=0x0200)),
        ("pc", lambda bios: bios.int1a(ax=0)),
        ("pc", lambda bios: bios.inb(0x3DA)),
        ("pc", lambda bios: bios.outb(0x3D9, 1)),
        ("pc", lambda bios: bios.wait_ticks(0)),
        ("pc", lambda bios: bios.wait_ticks(1)),
        ("c128", lambda basic: basic.print("*", newline=False)),
        ("c128", lambda basic: basic.get()),
        ("c128", lambda basic: basic.peek(0)),
        ("c128", lambda basic: basic.peek(162)),
        ("c128", lambda basic: basic.peek(212)),
        ("c128", lambda basic: basic.peek(53266)),
        ("c128", lambda basic: basic.poke(53280, 1)),
        ("c128", lambda basic: basic.color(5, 1)),
        ("c128", lambda basic: basic.sleep(0)),
    ],
)
def test_an_endless_loop_hangs_nothing(machine, call, monkeypatch):
    monkeypatch.setattr("retro.core.runner.MOST_DELAYS", 50)
    calls = []

    def main(interface):
        while True:
            calls.append(call(interface))

    with retro.start(main, machine=machine) as program:
        program.press("a")
        before = len(calls)
        program.tick(10)
        assert program.running and len(calls) > before


def test_a_loop_that_polls_gets_its_keys():
    def main(bios):
        while bios.int16(ax=0x0100).zero:
            pass
        bios.int10(ax=0x0E00 | bios.int16(ax=0).ax & 0xFF)

    program = retro.start(main)
    program.tick(3)
    program.press("x")
    assert (program.text()[0], program.running) == ("x", False)


def test_drawing_a_whole_screen_takes_no_time():
    def main(bios):
        while True:
            for cell in range(2000):
                bios.int10(ax=0x0200, dx=cell // 80 << 8 | cell % 80)
                bios.int10(ax=0x0A2A, cx=1)
            bios.int16(ax=0)

    program = retro.start(main)
    program.press("a")
    assert (program.now, set(program.text())) == (0, {"*", "\n"})


@pytest.mark.parametrize("machine", ["pc", "c128"])
def test_fonts_apply(machine):
    program = retro.start(lambda _: None, machine=machine, charset="vga")
    assert program.pixels().shape[0] == 400
    program.set_charset(None)
    assert program.pixels().shape[0] == 200


def test_the_maze_grows_until_a_key(example):
    maze = example("maze.py")
    maze.tick(60)
    assert set(maze.text().splitlines()[0]) == set("╱╲")
    maze.press("space")
    assert not maze.running
    assert (EXAMPLES / "maze.py").read_text("utf-8") in (ROOT / "README.md").read_text("utf-8")


def test_the_ghost_takes_the_place_of_a_glyph(example):
    ghost = example("own_glyph.py")
    dots = ghost.pixels()[:8, 32:40]
    assert np.packbits(dots != dots[0, 0]).tobytes() == bytes.fromhex("3c7edbffffffdb99")
    page = (ROOT / "docs" / "programs.md").read_text("utf-8")
    assert (EXAMPLES / "own_glyph.py").read_text("utf-8") in page


def test_the_chart_has_every_attribute(example):
    chart = example("colour_chart.py")
    assert len(np.unique(chart.colors)) == 256
    assert chart.screen().paper.max() == 15
    chart.press("space")
    assert chart.screen().paper.max() == 7
    chart.press("escape")
    assert not chart.running


def test_the_snake_eats_grows_and_dies(example):
    assert len((EXAMPLES / "snake.py").read_text("utf-8").splitlines()) < 100
    snake = example("snake.py")
    snake.press("space")
    [(row, column)] = np.argwhere(snake.codes == 83)
    assert row != 12 and column > 8
    snake.tick(7 * (column - 7))
    snake.hold("up" if row < 12 else "down")
    snake.tick(7 * abs(row - 12) + 2)
    assert snake.text().startswith("LENGTH 4") and snake.take_sounds()
    snake.tick(600)
    assert "OUCH!" in snake.text()
    snake.press("escape")
    assert not snake.running


def test_a_loop_on_the_joystick_counts_as_looking_for_keys():
    seen = []

    def main(basic):
        while True:
            seen.append(basic.peek(56320))
            basic.work(1)

    program = retro.start(main, machine="c128")
    assert (len(seen), program.idle) == (10, True)
    for _ in range(20):  # it never empties the buffer
        program.press("a")
    assert (program.now, program.idle) == (30, True)
    program.hold("left")
    program.tick(2)
    program.release("left")
    program.tick(1)
    assert seen[29:] == [127, 123, 123, 123, 127]


def test_a_key_pressed_during_a_look_at_the_joystick_is_read():
    def main(basic):
        while True:
            basic.peek(56320), basic.peek(56321)
            if code := basic.get():
                basic.print(code, newline=False)
            basic.work(1)

    program = retro.start(main, machine="c128")
    for count, key in enumerate("abcdefghijklmnop", 1):
        program.press(key)
        assert program.text().strip() == "ABCDEFGHIJKLMNOP"[:count]


def test_a_held_key_is_typed_once_and_with_the_shift_keys_that_are_down():
    program = retro.start(typewriter)
    for key in "a", "a", "shift", "b", "1":
        program.hold(key)
    program.release("shift")
    program.release("a")
    for key in "a", "C", " ":
        program.hold(key)
    program.settle()
    assert (program.text()[:6], program.cursor) == ("aB!aC ", (0, 6))


@pytest.mark.parametrize("method", ["hold", "release"])
def test_only_keys_can_be_held(method):
    with pytest.raises(ValueError, match="unknown key"):
        getattr(retro.start(typewriter), method)("fire")


@pytest.mark.parametrize("game", retro.GAMES)
def test_no_game_heeds_a_held_key(game):
    with retro.start(game, seed=7) as plain, retro.start(game, seed=7) as other:
        other.program.machine.held.down = ["shift", "left", "space"]
        for key in ["return", "1", "down", "space", "l"]:
            plain.press(key)
            other.press(key)
        assert (plain.text(), plain.now) == (other.text(), other.now)
