import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.c128.keyboard import KEYS
from retro.c128.memory import CELLS, COLOR_RAM, SCREEN_RAM

FULL_ROW = "0 " * 37  # fills the row after "N? "
ZEROS = "N? " + "0" * 37


@pytest.mark.parametrize(
    ("keys", "lines", "cursor"),
    [
        ("1 2 left left 9", ["N? 92"], (0, 4)),
        ("1 2 3 left backspace", ["N? 13"], (0, 4)),
        ("backspace " * 5, [""], (0, 0)),
        ("1 2 left insert 9", ["N? 192"], (0, 5)),
        ("1 2 left insert insert down delete", ["N? 1qt2"], (0, 6)),
        ('" down right home 1', ['N? "q]s1'], (0, 8)),
        ('" " down', ['N? ""'], (1, 5)),
        ('" 1 backspace escape o down', ['N? "'], (1, 4)),
        ('" escape escape down', ['N? "'], (1, 4)),
        ("a A Q π", ["N? A♠●π"], (0, 7)),
        ("ctrl+9 a ctrl+0 a", ["N? aA"], (0, 5)),
        ("1 home 2", ["2? 1"], (0, 1)),
        ("1 shift+home 2", ["2"], (0, 1)),
        ("1 shift+return 2", ["N? 1", "2"], (1, 1)),
        ("up up down down left left left left", ["N?"], (1, 39)),
        ("tab 1 tab", ["N?      1"], (0, 16)),
        ("right shift+tab home tab", ["N?"], (0, 4)),
        ("escape z tab", ["N?"], (0, 39)),
        ("ctrl+j 1", ["N?", "   1"], (1, 4)),
        ("f1", ["N? GRAPHIC"], (0, 10)),
        ("1 2 3 left left escape q", ["N? 1"], (0, 4)),
        ("1 2 3 left left escape p", ["     3"], (0, 4)),
        ("1 escape j", ["N? 1"], (0, 0)),
        ("1 home escape k", ["N? 1"], (0, 4)),
        ("down 1 up escape @", ["N?"], (0, 4)),
        ("down 1 up escape d", ["   1"], (0, 0)),
        ("escape i", ["", "N?"], (0, 0)),
        ("escape w", ["", "N?"], (0, 3)),
        ("down 1 escape v", ["   1"], (1, 4)),
        ("escape x escape t 1 left 2", ["N? 2"], (0, 4)),
        # A line that outgrows its row pushes the rest of the page down.
        ("down x up left " + FULL_ROW + "1", [ZEROS, "1", "   X"], (1, 1)),
        (FULL_ROW + "1 2 up backspace", ["N " + "0" * 37 + "1", "2"], (0, 1)),
        (FULL_ROW + "1 home insert", [" " + ZEROS[:-1], "01"], (0, 0)),
        # The second HOME parts the rows, so DEL no longer pulls the 1 up.
        (FULL_ROW + "1 home home right backspace", [ZEROS[1:], "1"], (0, 0)),
        ("down " * 24 + "1 down", [""] * 23 + ["   1"], (24, 4)),
    ],
)
def test_editing(computer, keys, lines, cursor):
    c128 = computer().type(keys)
    assert (c128.lines, c128.machine.cursor) == (lines, cursor)


@pytest.mark.parametrize(
    ("keys", "answers"),
    [
        (FULL_ROW + "1 2 return", [12]),
        (FULL_ROW + "1 2 up return", [12]),  # still the same logical line
        ("1 2 left left return", [12]),
        ("1 down up return", []),  # the prompt is read too
        ("down 7 return", [7]),
        ("shift+home 7 return", [7]),
        ("7 return down return", [7, 0]),  # a blank line is one space, not an empty answer
        ("7 return backspace backspace 5 return", [7, 7]),  # the 5 is left of where input began
        ("return " * 30 + FULL_ROW + "4 return", [0] * 30 + [4]),  # scrolls while typing
    ],
)
def test_what_return_reads(computer, keys, answers):
    assert computer().type(keys).answers == answers


def test_colour_keys_set_the_ink(computer):
    machine = computer().type("ctrl+3 1 alt+1 2").machine
    assert machine.colors[0, 3:5].tolist() == [2, 8]


def test_the_cursor_blinks_in_screen_ram_twenty_on_and_twenty_off(computer):
    c128 = computer().type("1 left ctrl+3")
    seen = []
    for _ in range(82):
        seen.append((c128.machine.codes[0, 3], c128.machine.colors[0, 3]))
        c128.runner.tick()
    off, on = (ord("1"), 13), (ord("1") + 128, 2)
    assert seen == [off] * 2 + ([on] * 20 + [off] * 20) * 2


def test_a_lit_cursor_is_not_read_back(computer):
    c128 = computer().type("1 left escape e")
    c128.runner.tick(30)
    assert c128.machine.codes[0, 3] == ord("1") + 128
    assert c128.type("return").answers == [1]


def test_the_buffer_holds_ten_keys(computer):
    c128 = computer()
    for key in ["pageup", *"123456789012"]:
        c128.machine.press(key)
    c128.runner.settle()
    assert c128.lines == ["N? 1234567890"]


def test_a_name_that_is_no_key_is_refused(computer):
    with pytest.raises(ValueError, match="unknown key"):
        computer().machine.press("intro")


EDITING = ["up", "down", "left", "right", "insert", "backspace", "escape", "return", "1"]
RUNS = st.tuples(st.sampled_from(EDITING) | st.sampled_from(sorted(KEYS)), st.integers(1, 45))


@given(st.lists(RUNS, max_size=40))
def test_typing_never_leaves_the_screen(computer, runs):
    def elsewhere(memory):
        return (
            memory[:SCREEN_RAM],
            memory[SCREEN_RAM + CELLS : COLOR_RAM],
            memory[COLOR_RAM + CELLS :],
        )

    c128 = computer()
    before = elsewhere(c128.machine.memory)
    c128.type(key for key, count in runs for _ in range(count))
    row, column = c128.machine.cursor
    assert row in range(25) and column in range(40)
    assert elsewhere(c128.machine.memory) == before
