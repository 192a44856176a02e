"""The second character set, the VIC-II's other text modes, and its registers."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import retro
from retro.c128.machine import lower_case_set
from retro.video.builtin import builtin_charset
from retro.video.codepages import LOWER_CASE


def after(*pokes, text=()):
    """A C128 that has made these pokes, printed `text`, and waited."""

    def main(basic):
        for poke in pokes:
            basic.poke(*poke)
        basic.print(*text, newline=False)
        basic.sleep(0.1)

    return retro.start(main, machine="c128")


def peeks(*addresses, first=lambda basic: None):
    values = []
    retro.start(lambda b: (first(b), values.extend(map(b.peek, addresses))), machine="c128")
    return values


def test_small_letters_are_capitals_in_the_first_set():
    assert after(text=["Hello\nyou"]).text().split() == ["HELLO", "YOU"]


@pytest.mark.parametrize(("pokes", "codes"), [([(2604, 23)], []), ([], [14])])
def test_both_ways_to_the_lower_case_set(pokes, codes):
    program = after(*pokes, text=[*codes, "Aa✓"])
    assert (program.text()[:3], program.codes[0, :3].tolist()) == ("Aa✓", [65, 1, 122])
    capital = program.pixels()[:8, :8] == 13
    assert np.array_equal(capital, builtin_charset("c128").glyphs[1])


def test_a_change_of_set_changes_what_is_already_there():
    assert after(text=["A♠", 14]).text()[:2] == "aA"
    assert after(text=[14, "aA", 142]).text()[:2] == "A♠"


@given(st.text(sorted(set(LOWER_CASE) - set(' "')), max_size=39))
def test_all_of_the_lower_case_set_prints(text):
    assert after(text=[14, text]).text().startswith(text + " ")


def test_a_character_that_the_set_lacks_is_named():
    with pytest.raises(ValueError, match="lower-case set has no '●'"):
        after(text=[14, "●"])


def test_the_lower_case_glyphs_differ_and_have_their_reverses():
    glyphs = lower_case_set(builtin_charset("c128")).glyphs
    assert len({glyph.tobytes() for glyph in glyphs[:128]}) == 127  # there are two spaces
    assert np.array_equal(glyphs[128:], ~glyphs[:128])


def test_an_imported_rom_brings_its_own_second_set(tmp_path):
    first = builtin_charset("c128")
    second = lower_case_set(first).glyphs.copy()
    second[1, 0], second[129, 0] = True, False
    (tmp_path / "c128-chargen.rom").write_bytes(np.packbits([first.glyphs, second] * 2).tobytes())
    program = retro.start(lambda basic: basic.print(14, "a"), machine="c128", roms=tmp_path)
    assert np.array_equal(program.screen().charset.glyphs, second)
    assert program.text()[0] == "a"


def test_mindmaster_keeps_its_letters_whatever_is_typed():
    with retro.start("mindmaster") as game:
        game.press("c")
        before = game.screen().charset
        game.press("ctrl+n")
        assert game.screen().charset is before


def test_mindmasters_questions_ignore_the_lasting_modes():
    with retro.start("mindmaster") as plain, retro.start("mindmaster") as other:
        for game, escapes in (plain, []), (other, ["escape", "a", "escape", "m"]):
            for key in ["c", *escapes, "1", "left", "2", *["down"] * 21]:
                game.press(key)
        assert other.text() == plain.text()


def test_mindmaster_makes_no_lower_case_set(monkeypatch):
    monkeypatch.delattr("retro.c128.machine.lower_case_set")
    with retro.start("mindmaster", charset="vga") as game:
        game.set_charset(None)
        assert game.screen().charset.height == 8


def test_extended_background_takes_the_top_two_bits_of_a_code():
    cells = [(1024 + n, 64 * n + 1) for n in range(4)]
    program = after((0xD011, 0x5B), (0xD022, 4), (0xD023, 5), (0xD024, 6), *cells)
    screen = program.screen()
    assert (screen.paper[0, :4].tolist(), program.text()[:4]) == ([11, 4, 5, 6], "AAAA")
    assert program.codes[0, 3] == 193


MULTICOLOR = [(0xD016, 0x18), (0x3000 + 8, 0b00_01_10_11), (1024, 1), (1025, 1)]


def test_multicolor_is_for_cells_whose_colour_has_bit_3():
    colors = [(0xD800, 8 + 7), (0xD801, 7), (0xD022, 4), (0xD023, 5)]
    line = after((216, 255), (0xD018, 0x1C), *MULTICOLOR, *colors).pixels()[0, :16].tolist()
    assert line == [11, 11, 4, 4, 5, 5, 7, 7, 11, 11, 11, 7, 7, 11, 7, 7]


def test_both_modes_at_once_are_black():
    assert not after((216, 255), (0xD011, 0x5B), *MULTICOLOR).pixels().any()


def test_blanking_shows_the_border_everywhere():
    assert (after((0xD011, 0x0B), (0xD020, 2), text=["HIDDEN"]).pixels() == 2).all()


def test_the_registers_at_power_on():
    assert peeks(0xD011, 0xD016, 0xD018, 0xD01A, 2604, 216) == [27, 200, 21, 241, 20, 0]
    assert peeks(*range(0xD020, 0xD025)) == [253, 251, 241, 242, 243]
    assert peeks(0xD060, 0xD03F, 0xD800, 1024) == [253, 255, 13, 32]


@pytest.mark.parametrize(
    ("mode", "seconds", "want"),
    [(0, None, [0x7B, 0xD8, 0x1D]), (0, 0.1, [0x5B, 0xC8, 0x15]), (255, 0.1, [0x7B, 0xD8, 0x1D])],
)
def test_the_interrupt_overwrites_three_registers_unless_told_not_to(mode, seconds, want):
    def first(basic):
        for poke in (0xD011, 0x7B), (0xD016, 0x18), (0xD018, 0x1C), (216, mode):
            basic.poke(*poke)
        if seconds:
            basic.sleep(seconds)

    assert peeks(0xD011, 0xD016, 0xD018, first=first) == want


def test_statements_need_no_line_number():
    answers = []

    def main(basic):
        basic.locate(5, 2)
        answers.extend([basic.get(), basic.getkey(), basic.input()])
        basic.print(14)
        answers.append(basic.input_text())
        basic.sleep(2)

    program = retro.start(main, machine="c128")
    program.tick()
    for key in ["a", "4", "return", "B", "o", ",", "b", "return"]:
        program.press(key)
    assert answers == [None, 65, 4, "Bo,b"]
    assert program.text().splitlines()[2].startswith("     ? 4")
    assert program.now == pytest.approx(1 + 2 * program.frame_rate)


@pytest.mark.parametrize(
    "call",
    [
        lambda basic: basic.peek(-1),
        lambda basic: basic.poke(65536, 0),
        lambda basic: basic.poke(0, 256),
        lambda basic: basic.sleep(-1),
        lambda basic: basic.locate(40, 0),
        lambda basic: basic.color(1, 0),
    ],
)
def test_an_illegal_quantity_is_a_value_error(call):
    with pytest.raises(ValueError, match=r"\d"):
        retro.start(call, machine="c128")
