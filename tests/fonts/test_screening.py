"""Glyphs that would spoil a game give way to ours, and the player is told."""

from string import punctuation

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_array_equal as assert_same

from retro.fonts.font import unpack_glyphs
from retro.fonts.matching import match
from retro.fonts.options import CharsetOptions
from retro.fonts.orders import in_order
from retro.fonts.screening import screen
from retro.video.builtin import builtin_charset
from retro.video.charset import Charset
from retro.video.codepages import CODES, UNICODE
from retro.video.textfont import write_textfont
from tests.fonts import fontfiles as f
from tests.fonts.fontfiles import COMMODORE, CORNER, CP437, LATIN, PC8, PC16, PEG, SCREEN

OURS = builtin_charset("vga").glyphs
WALLS = [CODES[CP437][piece] for piece in "║═╔╗╚╝╬"]
FLOOR = CODES[CP437]["·"]


@pytest.mark.parametrize(
    "build",
    [f.raw, f.sheet, lambda glyphs: f.psf(1, glyphs, None), lambda glyphs: f.psf(2, glyphs)],
    ids=["raw", "sheet", "PSF", "PSF with a false table"],
)
def test_letters_in_the_places_of_lines_cost_a_font_its_graphics(inspect, build):
    charset = inspect(build(LATIN), CP437).charset
    assert_same(charset.glyphs[32:127], PC16[32:127])
    assert_same(charset.glyphs[128:], OURS[128:])
    assert charset.note.startswith("Replaced the graphics ($01-$1F, $7F-$F")


def test_a_sound_font_needs_no_note(inspect):
    for data in (f.raw(PC16), f.psf(2), f.sheet(), f.raw(COMMODORE)):
        assert inspect(data, CP437).charset.note == inspect(data, SCREEN).charset.note == ""


def test_the_switch_a_given_order_or_our_own_format_keeps_every_glyph(glyphs_of):
    assert_same(glyphs_of(f.raw(LATIN), CP437, keep_glyphs=True), LATIN)
    assert_same(glyphs_of(f.raw(f.TWO_CASES), SCREEN, keep_glyphs=True), f.TWO_CASES)
    assert_same(glyphs_of(f.raw(LATIN), CP437, order=CP437)[:255], LATIN[:255])
    assert_same(glyphs_of(write_textfont(Charset(LATIN, CP437)).encode(), CP437), LATIN)


def test_a_table_that_points_graphics_at_ascii_loses_only_those(inspect):
    characters = list(UNICODE[CP437])
    for graphic, sign in zip("═▒☺", "=#@", strict=True):
        characters[CODES[CP437][graphic]] = ""
        characters[ord(sign)] += graphic
    found = inspect(f.psf(2, PC16, characters), CP437)
    assert {UNICODE[CP437][code] for code in found.charset.filled} == set("║═╔╗╚╝╠╣╦╩╬▒☺")
    assert found.charset.note


def test_a_narrow_font_in_a_wide_cell_loses_only_its_lines(inspect):
    found = inspect(f.psf(2, np.pad(PC16, ((0, 0), (0, 0), (0, 1))), None), CP437)
    assert set(WALLS) <= found.charset.filled <= set(range(0xB3, 0xDB))


@pytest.mark.parametrize("build", [f.raw, f.sheet, lambda glyphs: f.psf(2, glyphs)])
def test_a_whole_set_keeps_its_drawn_walls_and_floor(glyphs_of, build):
    glyphs = PC16.copy()
    glyphs[FLOOR] = PC16[0xB0]
    glyphs[0xB3:0xDB] = PC16[0xB1]
    glyphs[0xB3:0xDB, [0, -1]] = glyphs[0xB3:0xDB, :, [0, -1]] = False
    assert_same(glyphs_of(build(glyphs), CP437), glyphs)


def test_a_floor_is_not_paved_with_letters(inspect):
    glyphs = PC16.copy()
    glyphs[0xE0:0xFF] = LATIN[0xE0:0xFF]
    found = inspect(f.raw(glyphs), CP437)
    assert FLOOR in found.charset.filled
    assert CORNER not in found.charset.filled


@pytest.mark.parametrize(
    ("glyphs", "order", "build"),
    [(PC8, CP437, f.sheet), (COMMODORE[:64], SCREEN, f.sheet), (COMMODORE[:64], SCREEN, f.raw)],
)
def test_a_signature_in_the_space_does_not_fill_the_screen(inspect, glyphs, order, build):
    signed = glyphs.copy()
    signed[32] = PC8[ord("&")]
    charset = inspect(build(signed), order).charset
    assert_same(charset.glyphs[: len(glyphs)], glyphs)
    assert "space" in charset.note


HOLE = CODES[SCREEN]["○"]
OUR_PEGS = builtin_charset("mindmaster").glyphs[[PEG, HOLE]]


def test_a_national_c128_rom_gives_its_american_set(inspect):
    national = COMMODORE.copy()
    national[91:94] = COMMODORE[[1, 15, 21]]  # as Ä, Ö and Ü
    american = builtin_charset("c128").glyphs
    found = inspect(f.raw(american, f.TWO_CASES, national, f.TWO_CASES), SCREEN)
    assert "set 1 of 4" in found.description
    assert_same(found.charset.glyphs, american)


@given(st.dictionaries(st.integers(27, 255), st.binary(min_size=8, max_size=8), max_size=12))
def test_a_whole_commodore_set_is_shown_as_drawn(edits):
    glyphs = COMMODORE.copy()
    for code, rows in edits.items():
        glyphs[code] = unpack_glyphs(rows, 8)[0]
    glyphs[PEG, 3, 3] = True
    font = in_order("", glyphs, SCREEN)
    screened = screen(font, SCREEN, CharsetOptions())
    assert_same(match(screened.font, SCREEN, CharsetOptions(), screened.replaced).glyphs, glyphs)
    assert not screened.note


@pytest.mark.parametrize("drawn", [64, 100, 256])
def test_a_plus_and_a_dot_are_pegs(inspect, drawn):
    glyphs = COMMODORE.copy()
    glyphs[drawn:] = False
    glyphs[[PEG, HOLE]] = PC8[[ord("+"), 0xFA]]
    charset = inspect(f.raw(glyphs), SCREEN).charset
    assert_same(charset.glyphs[[PEG, HOLE]], glyphs[[PEG, HOLE]])
    assert not charset.note


@pytest.mark.parametrize("sign", "◤─│▘▌")
def test_a_short_set_with_another_shape_for_a_peg_gets_ours(inspect, glyphs_of, sign):
    glyphs = COMMODORE[:96].copy()
    glyphs[PEG] = COMMODORE[CODES[SCREEN][sign]]
    charset = inspect(f.raw(glyphs), SCREEN).charset
    assert_same(charset.glyphs[[PEG, PEG + 128, HOLE]], [OUR_PEGS[0], ~OUR_PEGS[0], glyphs[HOLE]])
    assert charset.note.startswith("Replaced the pegs ($51)") and charset.replaced == {PEG}
    assert_same(glyphs_of(f.raw(glyphs), SCREEN, keep_glyphs=True)[PEG], glyphs[PEG])


def test_a_peg_may_be_a_heart_but_not_the_same_as_a_hole(glyphs_of):
    glyphs = COMMODORE[:96].copy()
    glyphs[PEG] = builtin_charset("c128").glyphs[CODES[SCREEN]["♥"]]
    assert_same(glyphs_of(f.raw(glyphs), SCREEN)[PEG], glyphs[PEG])
    glyphs[HOLE] = glyphs[PEG]
    assert_same(glyphs_of(f.raw(glyphs), SCREEN)[[PEG, HOLE]], OUR_PEGS)


def test_a_second_alphabet_is_told(inspect):
    assert inspect(f.raw(f.TWO_CASES), SCREEN).charset.note == (
        "Replaced the pegs and arcs ($41-$5A, $5E-$5F, $69 and 1 more): the set has letters there."
        " Its capitals stand in for its small letters ($01-$1A)."
    )


@pytest.mark.parametrize("has_lines", [False, True])
def test_signs_in_an_order_of_their_own_are_replaced(inspect, has_lines):
    signs = list(punctuation.encode())
    glyphs = PC8.copy() if has_lines else np.concatenate([PC8[:128], SCENERY[:128]])
    glyphs[signs] = PC8[np.roll(signs, 5)]
    charset = inspect(f.sheet(glyphs), CP437).charset
    assert_same(charset.glyphs[signs], builtin_charset("cga").glyphs[signs])
    assert_same(charset.glyphs[65:91], PC8[65:91])
    assert (CORNER in charset.replaced) != has_lines and "the signs" in charset.note


def test_a_symbol_that_is_two_cells_wide_comes_from_ours(inspect):
    wide = "".join(
        f"STARTCHAR x\nENCODING {ord(each)}\nDWIDTH 16 0\nBBX 14 4 1 0\nBITMAP\n"
        "3ff0\nfffc\nfffc\n3ff0\nENDCHAR\n"
        for each in "●←"
    )
    font = f.bdf(codes=range(128)).replace(b"ENDFONT", f"{wide}ENDFONT".encode())
    filled = inspect(font, SCREEN).charset.filled
    assert {PEG, CODES[SCREEN]["←"]} <= filled and f.LETTER_A[SCREEN] not in filled


SCENERY = np.random.default_rng(1).random((256, 4, 4)).repeat(2, 1).repeat(2, 2) < 0.5


@pytest.mark.parametrize(("order", "ours"), [(CP437, "cga"), (SCREEN, "mindmaster")])
def test_scenery_does_not_stand_for_text(inspect, order, ours):
    charset = inspect(f.ctm(8, SCENERY[:100]), order).charset
    text = [CODES[order][each] for each in "HITS:12(30) "]
    assert_same(charset.glyphs[text], builtin_charset(ours).glyphs[text])
    assert "scenery" in charset.note


def test_letters_stay_beside_scenery_and_so_do_runes(glyphs_of):
    mixed = np.concatenate([COMMODORE[:33], SCENERY[33:]])
    glyphs = glyphs_of(f.ctm(8, mixed), CP437)
    assert_same(glyphs[[65, 48]], [COMMODORE[1], builtin_charset("cga").glyphs[48]])
    runes = SCENERY[:64].copy()
    runes[:, -1] = False
    assert_same(glyphs_of(f.ctm(8, runes), CP437)[65], runes[1])


def test_a_whole_commodore_set_keeps_letters_that_nobody_can_read(inspect):
    charset = inspect(f.ctm(8, SCENERY), SCREEN).charset
    assert_same(charset.glyphs, SCENERY)
    assert not charset.note


@pytest.mark.parametrize("build", [f.raw, lambda glyphs: f.psf(2, glyphs, None)])
def test_a_whole_pc_font_keeps_a_blank_hero_a_dotted_space_and_its_own_signs(inspect, build):
    glyphs, signs = PC16.copy(), list(punctuation.encode())
    glyphs[[1, 2]], glyphs[32], glyphs[signs] = False, PC16[FLOOR], PC16[np.roll(signs, 5)]
    charset = inspect(build(glyphs), CP437).charset
    assert_same(charset.glyphs, glyphs)
    assert not charset.note


def test_pegs_drawn_over_a_second_alphabet_stay(inspect):
    glyphs = f.TWO_CASES.copy()
    glyphs[[PEG, HOLE]] = PC8[[ord("+"), FLOOR]]
    charset = inspect(f.raw(glyphs), SCREEN).charset
    assert_same(charset.glyphs[[PEG, HOLE]], glyphs[[PEG, HOLE]])
    assert 0x55 in charset.replaced  # an arc of the title
