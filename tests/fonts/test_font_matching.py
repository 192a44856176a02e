import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_array_equal as assert_same

import retro
from retro.fonts.fitting import laid_over, our_glyphs
from retro.fonts.lines import without_margins
from retro.fonts.loading import CharsetOptions, load_charset
from retro.video.builtin import BUILTIN_NAMES, builtin_charset
from retro.video.charset import Charset, Order
from retro.video.codepages import CODES, UNICODE
from retro.video.textfont import write_textfont
from tests.fonts import fontfiles as f
from tests.fonts.fontfiles import COMMODORE, CORNER, CP437, PC8, PC16, PEG, SCREEN, TWO_CASES

sides = st.integers(5, 64)


@pytest.mark.parametrize("character", "A@£↑♠─┌┼")
def test_glyphs_cross_between_machines_by_meaning(glyphs_of, character):
    screen_code, cp437 = CODES[SCREEN][character], CODES[CP437][character]
    assert_same(glyphs_of(f.raw(PC8), SCREEN)[screen_code], PC8[cp437])
    assert_same(glyphs_of(f.raw(COMMODORE), CP437)[cp437], COMMODORE[screen_code])


def test_what_a_set_lacks_is_ours_and_reversed_glyphs_are_derived(inspect):
    found = inspect(f.raw(COMMODORE[:64]), SCREEN)
    glyphs = found.charset.glyphs
    assert found.charset.filled == set(range(64, 128)) - {96}
    assert found.charset.derived == set(range(128, 256))
    assert_same(glyphs[64:128], builtin_charset("mindmaster").glyphs[64:128])
    assert_same(glyphs[128:], ~glyphs[:128])


def test_a_whole_set_keeps_its_blanks_but_not_a_blank_peg(inspect):
    commodore, pc = COMMODORE.copy(), PC16.copy()
    commodore[[PEG, 42, 200]] = pc[CORNER] = False
    charset = inspect(f.raw(commodore), SCREEN).charset
    assert (charset.filled, charset.derived) == ({PEG}, {PEG + 128})
    assert not charset.glyphs[[42, 200]].any()
    assert charset.note == "Replaced the peg ($51): it is blank."
    assert_same(inspect(f.raw(commodore), SCREEN, keep_glyphs=True).charset.glyphs, commodore)
    assert_same(inspect(f.raw(pc), CP437).charset.glyphs, pc)


def test_the_blank_slots_of_an_unfinished_set_are_filled(inspect):
    glyphs = COMMODORE.copy()
    glyphs[42] = glyphs[64:] = False
    assert inspect(f.raw(glyphs), SCREEN).charset.filled == {42, *range(64, 128)} - {96}


@pytest.mark.parametrize(
    "data", [f.raw(COMMODORE), f.sheet(PC8[32:96]), f.bdf(PC8, codes=range(96))]
)
def test_a_set_of_capitals_gives_mag_one_face(inspect, data):
    charset = inspect(data, CP437).charset
    assert_same(charset.glyphs[97:123], charset.glyphs[65:91])
    assert charset.derived == set(range(97, 123)) and not charset.filled & charset.derived


@pytest.mark.parametrize(
    ("order", "wanted"), [(None, SCREEN), ("screencode", SCREEN), ("cp437", CP437), (CP437, CP437)]
)
def test_load_charset_takes_an_order_by_name_or_none(save, order, wanted):
    charset = retro.load_charset(save(f.raw(COMMODORE)), order)
    assert charset.order is wanted
    assert_same(charset.glyphs[f.LETTER_A[wanted]], COMMODORE[1])
    with retro.start("mag", charset=charset) as game:
        assert_same(game.screen().charset.glyphs[65], COMMODORE[1])


def test_load_charset_names_the_orders():
    with pytest.raises(ValueError, match="'screencode' and 'cp437'"):
        retro.load_charset("cga", "petscii")


@pytest.mark.parametrize("filler", [False, True])
def test_an_unused_upper_half_is_derived(glyphs_of, filler):
    glyphs = COMMODORE.copy()
    glyphs[128:] = filler
    assert_same(glyphs_of(f.raw(glyphs), SCREEN), COMMODORE)


def test_a_set_with_two_alphabets_gives_capitals_and_keeps_its_q_out_of_the_pegs(inspect):
    found = inspect(f.raw(TWO_CASES), SCREEN)
    assert_same(found.charset.glyphs[1:27], COMMODORE[1:27])
    assert_same(found.charset.glyphs[129:155], ~COMMODORE[1:27])
    assert PEG in found.charset.filled


@pytest.mark.parametrize("sets", [[TWO_CASES], [COMMODORE, TWO_CASES]])
def test_mag_gets_a_commodore_sets_small_letters(glyphs_of, sets):
    glyphs = glyphs_of(f.raw(*sets), CP437)
    assert_same(glyphs[65:91], COMMODORE[1:27])
    assert_same(glyphs[97:123], PC8[97:123])


def test_a_bullet_does_not_stand_in_for_a_peg(inspect):
    characters = list(UNICODE[CP437])
    characters[7] += "●"
    assert PEG in inspect(f.psf(2, PC16, characters), SCREEN).charset.filled


def test_letters_only_leaves_out_scenery_even_in_the_space(glyphs_of):
    kept = [*range(1, 27), *range(48, 58)]
    scenery = np.random.default_rng(1).random((256, 8, 8)) < 0.5
    scenery[kept] = COMMODORE[kept]
    expected = builtin_charset("mindmaster").glyphs[:128].copy()
    expected[kept] = COMMODORE[kept]
    glyphs = glyphs_of(f.raw(scenery), SCREEN, letters_only=True)
    assert_same(glyphs, np.concatenate([expected, ~expected]))


def test_only_sheets_have_square_pixels_unless_told(inspect):
    assert inspect(f.sheet(), CP437).charset.square_pixels
    assert not inspect(f.sheet(), CP437, square_pixels=False).charset.square_pixels
    assert not inspect(f.raw(PC8), CP437).charset.square_pixels
    assert inspect(f.raw(PC8), CP437, square_pixels=True).charset.square_pixels


@pytest.mark.parametrize("name", BUILTIN_NAMES)
@pytest.mark.parametrize("order", Order)
def test_built_in_sets_work_in_either_game(name, order):
    ours, charset = builtin_charset(name), load_charset(name, order)
    assert charset.order is order
    assert_same(charset.glyphs[f.LETTER_A[order]], ours.glyphs[f.LETTER_A[ours.order]])


@given(st.sampled_from(Order), sides, sides)
def test_none_of_our_glyphs_vanishes_at_any_size(order, height, width):
    glyphs = our_glyphs(order, height, width)
    blank = [UNICODE[order][code] for code, glyph in enumerate(glyphs) if not glyph.any()]
    assert glyphs.shape[1:] == (height, width)
    assert "".join(blank).isspace()


@given(sides, sides)
def test_our_walls_join_at_any_size(height, width):
    glyphs = our_glyphs(CP437, height, width)
    for pieces in ("┌─│┘", "╔═║╝"):
        first, across, down, last = (glyphs[CODES[CP437][piece]] for piece in pieces)
        assert_same(first[:, -1], across[:, 0])
        assert_same(across[:, -1], last[:, 0])
        assert_same(first[-1], down[0])
        assert_same(down[-1], last[0])


@given(st.builds(CharsetOptions, index=st.none() | st.integers(1, 4), order=st.sampled_from(Order)))
def test_options_survive_json(options):
    assert CharsetOptions.from_dict(json.loads(json.dumps(options.to_dict()))) == options


def test_stored_options_that_make_no_sense_are_left_out():
    stored = {"order": [], "index": True, "header": 0, "member": 3, "letters_only": "no", "x": 1}
    assert CharsetOptions.from_dict(stored).to_dict() == {"header": 0}


@pytest.mark.parametrize(("order", "original", "code"), [(SCREEN, COMMODORE, 1), (CP437, PC8, 65)])
@pytest.mark.parametrize("scale", [1, 2])
def test_a_few_glyphs_are_laid_over_the_original(inspect, order, original, code, scale):
    own = np.ones((256, 8 * scale, 8), bool)
    font = inspect(write_textfont(Charset(own, order), [code]).encode(), order).charset
    glyphs, expected = laid_over(font, Charset(original, order)).glyphs, original.repeat(scale, 1)
    assert glyphs[code].all()
    assert_same(glyphs[code + 1 : code + 26], expected[code + 1 : code + 26])
    assert_same(glyphs[code + 129 : code + 140], expected[code + 129 : code + 140])
    assert laid_over(font, None) is font


def test_a_nearly_whole_font_of_another_size_keeps_our_glyphs(inspect):
    glyphs = PC16.copy()
    glyphs[1] = False
    font = inspect(f.raw(glyphs), CP437).charset
    assert laid_over(font, Charset(PC8, CP437)) is font


@pytest.mark.parametrize(("height", "width"), [(12, 6), (10, 5), (8, 4), (6, 8), (13, 7), (5, 5)])
def test_our_pegs_stay_round_in_a_small_cell(height, width):
    peg, hole = without_margins(our_glyphs(SCREEN, height, width)[[81, 87]])
    for glyph in peg, hole:
        assert_same(glyph, glyph[::-1])
        assert_same(glyph, glyph[:, ::-1])
    middle = len(peg) // 2, peg.shape[1] // 2
    assert peg[middle] and not hole[middle] and not peg[0, 0] and peg.shape[1] < width
