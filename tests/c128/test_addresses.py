"""The clock, the raster, the held keys and the editor's variables, as a program peeks them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import retro
from retro.c128.petscii import Control

ESC = Control.ESCAPE


def run(main):
    """The session, and what `main` has returned."""
    results = []
    program = retro.start(lambda basic: results.append(main(basic)), machine="c128")
    return program, results[0]


def jiffies(basic):
    return basic.peek(160) << 16 | basic.peek(161) << 8 | basic.peek(162)


def after(*steps):
    """Each step is a poke, or a list of things to print."""

    def main(basic):
        for step in steps:
            basic.poke(*step) if isinstance(step, tuple) else basic.print(*step, newline=False)
        return basic

    return run(main)


@pytest.mark.parametrize(
    ("start", "waits", "end"),
    [
        (0, [300], 300),
        (0, [0.1] * 10, 1),
        (0xFFFF, [1], 0x10000),
        (0x4F19FF, [1], 0x4F1A00),
        (0x4F1A00, [3], 2),
        (0xFFFFFF, [1], 0),
    ],
)
def test_the_jiffy_clock_counts_frames_from_where_it_is_set(start, waits, end):
    def main(basic):
        basic.work(77)
        for address, value in enumerate(start.to_bytes(3, "big"), 160):
            basic.poke(address, value)
        for frames in waits:
            basic.work(frames)
        return jiffies(basic)

    assert run(main)[1] == end


@pytest.mark.parametrize("order", [(160, 161, 162), (162, 161, 160)])
@pytest.mark.parametrize("strays", [[], [162], [162] * 2, [162] * 7, [160, 162, 162]])
@pytest.mark.parametrize("in_each_turn", [False, True])
def test_a_loop_on_the_clock_sees_each_jiffy_and_never_half_a_carry(order, strays, in_each_turn):
    def main(basic):
        seen = [0]
        while seen[-1] < 600:
            for address in strays if in_each_turn or len(seen) == 1 else []:
                basic.peek(address)
            seen.append(sum(basic.peek(address) << 8 * (162 - address) for address in order))
        return seen

    program, seen = run(main)
    assert (program.now, seen == sorted(seen), len(set(seen))) == (600, True, 601)


@given(st.integers(0, 262))
def test_a_wait_for_any_raster_line_ends_once_a_frame(line):
    def main(basic):
        times = []
        for _ in range(4):
            while basic.peek(53266) | (basic.peek(53265) & 128) << 1 != line:
                basic.peek(162)  # which must not slow the beam
            times.append(basic.peek(162))
        return times

    first, *later = run(main)[1]
    assert later == [first + 1, first + 2, first + 3]


def test_a_wait_on_the_rasters_top_bit_ends():
    def main(basic):
        for wanted in (155, 27) * 5:
            while basic.peek(53265) != wanted:
                pass

    assert run(main)[0].now == 5


@pytest.mark.parametrize(
    ("keys", "shift", "number", "switches"),
    [
        ("", 0, 88, 0),
        ("a", 0, 10, 0),
        ("A", 1, 10, 0),
        ("ctrl+q alt", 6, 62, 0),
        ("rightshift shift", 1, 88, 0),
        ("return", 0, 1, 0),
        ("f1", 0, 4, 0),
        ("1 w", 0, 56, 0),
        ("0", 0, 35, 0),
        ("?", 0, 55, 0),
        (";", 0, 50, 0),
        ("pageup", 0, 88, 0),
        ("space", 0, 60, 16),
        ("up", 0, 83, 1),
        ("down", 0, 84, 2),
        ("left", 0, 85, 4),
        ("right up space", 0, 86, 25),
    ],
)
def test_held_keys_and_the_joysticks(keys, shift, number, switches):
    seen = []

    def main(basic):
        while True:
            seen[:] = map(basic.peek, (211, 212, 213, 56320, 56321))

    program = retro.start(main, machine="c128")
    for key in keys.split():
        program.hold(key)
    program.tick(1)
    assert seen == [shift, number, number, 127 - switches, 255 - switches]
    for key in keys.split():
        program.release(key)
    program.tick(1)
    assert seen == [0, 88, 88, 127, 255]


def test_the_keys_that_wait_can_be_counted_and_dropped():
    def main(basic):
        while basic.peek(208) < 2:
            pass
        basic.poke(208, 0)
        basic.print(basic.getkey())

    program = retro.start(main, machine="c128")
    for key in "abc":
        program.press(key)
    assert program.text().strip() == "C"


@pytest.mark.parametrize(
    ("items", "address", "value"),
    [
        (["\n\nabc"], 235, 2),
        (["\n\nabc"], 236, 3),
        ([], 241, 13),
        ([28], 241, 2),
        ([18], 243, 128),
        ([18, 13], 243, 0),
        (['"'], 244, 1),
        ([148, 148], 245, 2),
        ([ESC, "a"], 246, 255),
        ([ESC, "a", ESC, "c"], 246, 0),
        ([ESC, "m"], 248, 128),
        ([ESC, "m", ESC, "l"], 248, 0),
    ],
)
def test_the_editors_state_is_at_its_addresses(items, address, value):
    assert after(items)[1].peek(address) == value


def test_pokes_set_the_cursor_colour_and_modes():
    program, _ = after((235, 4), ["\n"], (236, 9), (241, 7), (243, 1), ["a"], (244, 1), [17])
    assert (program.codes[5, 9:11].tolist(), program.colors[5, 9]) == ([129, 145], 7)


def test_the_character_after_a_poke_to_the_row_goes_to_the_old_row():
    program, _ = after((235, 3), ["ab"])
    assert (program.codes[0, 0], program.codes[3, 1]) == (1, 2)


def test_automatic_insertion_pushes_the_line_onto_another_row():
    program, _ = after(["x" * 39, "\nnext", 19, ESC, "a", "abc", ESC, "c", "d"])
    assert program.text().split() == ["ABCD" + "X" * 36, "XX", "NEXT"]


def test_without_scrolling_the_last_cell_is_overwritten_and_return_goes_to_the_top():
    program, _ = after(["top", ESC, "m", "\n" * 24, "x" * 39, "abc\nt", "i"])
    rows = program.text().splitlines()
    assert (rows[0].strip(), rows[24]) == ("TIP", "X" * 39 + "C")


POKES = st.tuples(
    st.sampled_from([235, 236, 240, 241, 243, 244, 245, 246, 248]), st.integers(0, 255)
)


@given(st.lists(POKES | st.binary(max_size=60).map(list), max_size=20))
def test_no_poke_leads_the_editor_off_the_screen(steps):
    program, basic = after(*steps)
    memory = program.program.machine.memory
    assert basic.peek(235) < 25 and basic.peek(236) < 40
    assert (len(memory), any(memory[2024:2604]), any(memory[256:1024])) == (65536, False, False)
