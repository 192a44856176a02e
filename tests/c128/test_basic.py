import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.c128 import Number, Tab, petscii
from retro.c128.numbers import read_number, write_number
from retro.video.builtin import builtin_charset


@pytest.mark.parametrize(
    ("text", "value", "rest"),
    [
        ("1E1", 10, ""),
        ("+3", 3, ""),
        ("- 1 2", -12, ""),
        (".", 0, ""),
        ("-", 0, ""),
        ("E", 0, ""),
        (".3E1", 3, ""),
        ("2" + "0" * 30 + "E-30", 2, ""),
        ("1.9999999999", 2, ""),
        ("1.999999999", 2 - 3 * 2**-31, ""),
        ("20.000000001", 20, ""),
        ("20.00000001", 20 + 2**-26, ""),
        ("1E-999", 0, ""),
        ("0E99", 0, ""),
        ("2.5.1", 2.5, ".1"),
        ("7X", 7, "X"),
        ("--1", 0, "-1"),
        ('"3"', 0, '"3"'),
    ],
)
def test_numbers(text, value, rest):
    assert read_number(text.encode()) == (value, rest.encode())


@pytest.mark.parametrize("text", ["1.70141184E38", "0E100", "9" * 39, "." + "0" * 29 + "1E-99"])
def test_overflow(text):
    with pytest.raises(OverflowError):
        read_number(text.encode())


@given(st.integers(-(2**32), 2**32))
def test_whole_numbers_are_exact(number):
    assert read_number(str(number).encode()) == (number, b"")


def test_every_plain_glyph_reads_back_as_the_code_that_prints_it():
    for glyph in range(128):
        assert petscii.to_screen_code(petscii.from_screen_code(glyph)) == glyph


def test_redo_keeps_the_number_before_the_bad_character(computer):
    c128 = computer().type("7 x return return")
    assert c128.lines == ["N? 7X", "?REDO FROM START", "?", "N?"]
    assert c128.answers == [7]


@pytest.mark.parametrize(("typed", "value"), [("3,4", 3), ("3:", 3), (",3", 0)])
def test_extra_is_ignored(computer, typed, value):
    c128 = computer().type([*typed, "return"])
    assert c128.lines == [f"N? {typed}", "?EXTRA IGNORED", "N?"]
    assert c128.answers == [value]


def test_overflow_ends_the_program(computer):
    c128 = computer().type("1 e 9 9 return")
    assert c128.lines == ["N? 1E99", "", "?OVERFLOW ERROR IN 10", "READY."]
    assert not c128.runner.running
    assert c128.machine.cursor == (4, 0)


def test_an_answer_may_have_160_characters(computer):
    c128 = computer().type([*"0" * 159, "5", "return"])
    assert c128.answers == [5]
    c128.type([*"0" * 161, "return"])
    assert c128.lines[-3:] == ["0000", "?STRING TOO LONG ERROR IN 10", "READY."]


def test_run_stop_breaks_a_get_but_not_an_input(computer):
    assert computer().type("ctrl+c 4 return").answers == [4]
    c128 = computer(lambda basic: basic.getkey(line=20)).type("ctrl+c")
    assert c128.lines == ["", "", "BREAK IN 20", "READY."]


def test_char_refuses_a_place_off_the_screen(computer):
    with pytest.raises(ValueError, match="off the screen"):
        computer().basic.char(40, 0, "X")


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0, " 0"),
        (100, " 100"),
        (-2.5, "-2.5"),
        (2 / 3, " .666666667"),
        (0.01, " .01"),
        (0.00999, " 9.99E-03"),
        (999_999_999, " 999999999"),
        (999_999_999.6, " 1E+09"),
        (2**32, " 4.2949673E+09"),
        (-1e-40, " 0"),
        (np.int8(-128), "-128"),
    ],
)
def test_numbers_are_written_as_basic_does(value, text):
    assert write_number(value) == text


@given(st.floats(1e-30, 1e30))
def test_a_written_number_reads_back(value):
    assert read_number(write_number(value).encode())[0] == pytest.approx(value, rel=2e-8)


def test_tab_and_numbers_step_over_what_is_there(computer):
    def program(basic):
        basic.print("-" * 20, 19, "a", Tab(4), Number(42), Tab(2), 42, Number(-1), "b")

    assert computer(program).lines[0] == "A--- 42-*-1-B-------"


# A statement with one argument open, and that argument's range.
RANGES = [
    (lambda basic, n: basic.poke(n, 0), 0, 65535),
    (lambda basic, n: basic.poke(1024, n), 0, 255),
    (lambda basic, n: basic.peek(n), 0, 65535),
    (lambda basic, n: basic.color(n, 1), 0, 5),
    (lambda basic, n: basic.color(0, n), 0, 15),
    (lambda basic, n: (basic.color(5, n), basic.print("a")), 0, 15),
    (lambda basic, n: basic.char(n, 24, "a"), 0, 39),
    (lambda basic, n: basic.char(39, n, "a"), 0, 24),
    (lambda basic, n: basic.print(n), 0, 255),
    (lambda basic, n: basic.print("a", Tab(n), "b"), 0, 255),
    (lambda basic, n: basic.bload(builtin_charset("c128"), n), 0, 63488),
    (lambda basic, n: basic.sound(n, 1000, 1), 1, 3),
    (lambda basic, n: basic.sound(1, n, 2, fall=100), 0, 65535),
    (lambda basic, n: basic.sound(1, 1000, n), 0, 32767),
    (lambda basic, n: basic.sound(1, 1000, 2, minimum=n, fall=600), 0, 1000),
    (lambda basic, n: basic.sound(1, 1000, 2, fall=n), 0, 65535),
]


@pytest.mark.parametrize(("statement", "lowest", "highest"), RANGES)
def test_an_argument_out_of_range_is_refused(computer, statement, lowest, highest):
    for value in lowest - 1, lowest - 0.5, highest + 1, 10**400, math.inf, math.nan:
        with pytest.raises(ValueError, match=r"not between|off the screen"):
            statement(computer().basic, value)


@pytest.mark.parametrize(("statement", "lowest", "highest"), RANGES)
def test_floats_and_numpys_integers_do_what_an_int_does(computer, statement, lowest, highest):
    def outcome(value):
        machine = computer(lambda basic: statement(basic, value)).machine
        assert len(machine.memory) == 65536
        return bytes(machine.memory), machine.take_sounds()

    for value in lowest, highest:
        assert (
            outcome(value) == outcome(value + 0.9) == outcome(np.min_scalar_type(value).type(value))
        )


@pytest.mark.parametrize("value", [-1, math.inf, math.nan])
@pytest.mark.parametrize("method", ["sleep", "work"])
def test_a_time_that_cannot_pass_is_refused(computer, method, value):
    with pytest.raises(ValueError, match="time to wait"):
        getattr(computer().basic, method)(value)


@pytest.mark.parametrize("value", [2e38, 10**400, -math.inf, math.nan])
def test_a_number_beyond_basics_is_refused(value):
    with pytest.raises(ValueError, match="beyond"):
        write_number(value)
