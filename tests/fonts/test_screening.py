"""Glyphs that would spoil a game give way to ours, and the player is told."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal as assert_same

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
    assert charset.note.startswith("The graphics are ours")


def test_a_sound_font_needs_no_note(inspect):
    for data in (f.raw(PC16), f.psf(2), f.sheet(), f.raw(COMMODORE)):
        assert inspect(data, CP437).charset.note == inspect(data, SCREEN).charset.note == ""


def test_a_given_order_or_our_own_format_keeps_every_glyph(glyphs_of):
    assert_same(glyphs_of(f.raw(LATIN), CP437, order=CP437)[:255], LATIN[:255])
    assert_same(glyphs_of(write_textfont(Charset(LATIN, CP437)).encode(), CP437), LATIN)


def test_a_table_that_points_graphics_at_ascii_loses_only_those(inspect):
    characters = list(UNICODE[CP437])
    for graphic, sign in zip("═▒☺", "=#@", strict=True):
        characters[CODES[CP437][graphic]] = ""
        characters[ord(sign)] += graphic
    found = inspect(f.psf(2, PC16, characters), CP437)
    assert {UNICODE[CP437][code] for code in found.filled} == set("║═╔╗╚╝╠╣╦╩╬▒☺")
    assert found.charset.note


def test_a_narrow_font_in_a_wide_cell_loses_only_its_lines(inspect):
    found = inspect(f.psf(2, np.pad(PC16, ((0, 0), (0, 0), (0, 1))), None), CP437)
    assert set(WALLS) <= found.filled <= set(range(0xB3, 0xDB))


def test_a_sheet_keeps_its_drawn_walls(glyphs_of):
    glyphs = PC16.copy()
    glyphs[0xB3:0xDB] = PC16[0xB1]
    glyphs[0xB3:0xDB, [0, -1]] = glyphs[0xB3:0xDB, :, [0, -1]] = False
    assert_same(glyphs_of(f.sheet(glyphs), CP437), glyphs)


def test_a_floor_is_not_paved_with_letters(inspect):
    glyphs = PC16.copy()
    glyphs[FLOOR] = PC16[ord("Z")]
    found = inspect(f.raw(glyphs), CP437)
    assert FLOOR in found.filled
    assert CORNER not in found.filled


@pytest.mark.parametrize(("glyphs", "order"), [(PC8, CP437), (COMMODORE, SCREEN)])
@pytest.mark.parametrize("build", [f.raw, f.sheet])
def test_a_signature_in_the_space_does_not_fill_the_screen(inspect, glyphs, order, build):
    signed = glyphs.copy()
    signed[32] = PC8[ord("&")]
    charset = inspect(build(signed), order).charset
    assert_same(charset.glyphs, glyphs)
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


@pytest.mark.parametrize("sign", "◤─│▘▌")
def test_a_peg_that_is_no_peg_comes_from_ours(inspect, glyphs_of, sign):
    glyphs = COMMODORE.copy()
    glyphs[PEG] = COMMODORE[CODES[SCREEN][sign]]
    charset = inspect(f.raw(glyphs), SCREEN).charset
    assert_same(charset.glyphs[[PEG, PEG + 128, HOLE]], [OUR_PEGS[0], ~OUR_PEGS[0], glyphs[HOLE]])
    assert charset.note.startswith("The pegs are ours")
    assert_same(glyphs_of(f.raw(glyphs), SCREEN, order=SCREEN)[PEG], glyphs[PEG])


def test_a_peg_may_be_a_heart_but_not_the_same_as_a_hole(glyphs_of):
    glyphs = COMMODORE.copy()
    glyphs[PEG] = builtin_charset("c128").glyphs[CODES[SCREEN]["♥"]]
    assert_same(glyphs_of(f.raw(glyphs), SCREEN)[PEG], glyphs[PEG])
    glyphs[HOLE] = glyphs[PEG]
    assert_same(glyphs_of(f.raw(glyphs), SCREEN)[[PEG, HOLE]], OUR_PEGS)


def test_a_symbol_that_is_two_cells_wide_comes_from_ours(inspect):
    wide = "".join(
        f"STARTCHAR x\nENCODING {ord(each)}\nDWIDTH 16 0\nBBX 14 4 1 0\nBITMAP\n"
        "3ff0\nfffc\nfffc\n3ff0\nENDCHAR\n"
        for each in "●←"
    )
    font = f.bdf(codes=range(128)).replace(b"ENDFONT", f"{wide}ENDFONT".encode())
    filled = inspect(font, SCREEN).filled
    assert {PEG, CODES[SCREEN]["←"]} <= filled and f.LETTER_A[SCREEN] not in filled


SCENERY = np.random.default_rng(1).random((256, 4, 4)).repeat(2, 1).repeat(2, 2) < 0.5


@pytest.mark.parametrize(("order", "ours"), [(CP437, "cga"), (SCREEN, "mindmaster")])
def test_scenery_does_not_stand_for_text(inspect, order, ours):
    charset = inspect(f.ctm(8, SCENERY), order).charset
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
