import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.c128 import petscii
from retro.c128.numbers import read_number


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
