"""Pixel fonts with outlines, built by fontTools."""

import io

import numpy as np
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from numpy.testing import assert_array_equal as assert_same

from retro.errors import RetroError
from retro.fonts.loading import load_charset
from retro.video.codepages import UNICODE
from tests.fonts.fontfiles import CP437, PC8, PC16
from tests.fonts.test_font_faults import check_mutations


def outline_font(glyphs, em, dot, *, truetype=True, slant=0, codes=range(1, 255)):
    """Each dot is a rectangle of `dot` units, and one row lies below the base line."""
    _, height, width = glyphs.shape
    across, down = dot
    drawn = {".notdef": np.fliplr(glyphs[ord("&")])} | {f"g{code}": glyphs[code] for code in codes}
    outlines = {}
    for name, glyph in drawn.items():
        pen = TTGlyphPen(None) if truetype else T2CharStringPen(round(width * across), None)
        for row, column in np.argwhere(glyph):
            y = height - 2 - row
            corners = [(column, y), (column, y + 1), (column + 1, y + 1), (column + 1, y)]
            first, *others = [
                (round((x + y * slant) * across), round(y * down)) for x, y in corners
            ]
            pen.moveTo(first)
            for corner in others:
                pen.lineTo(corner)
            pen.closePath()
        outlines[name] = pen.glyph() if truetype else pen.getCharString()
    builder = FontBuilder(em, isTTF=truetype)
    builder.setupGlyphOrder(list(drawn))
    builder.setupCharacterMap({ord(UNICODE[CP437][code]): f"g{code}" for code in codes})
    if truetype:
        builder.setupGlyf(outlines)
    else:
        builder.setupCFF("Test", {}, outlines, {})
    lefts = {name: round(glyph.any(axis=0).argmax() * across) for name, glyph in drawn.items()}
    builder.setupHorizontalMetrics({name: (round(width * across), lefts[name]) for name in drawn})
    builder.setupHorizontalHeader(ascent=round((height - 1) * down), descent=-round(down))
    builder.setupNameTable({"familyName": "Test", "styleName": "Regular"})
    builder.setupPost()
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("glyphs", "em", "dot", "truetype"),
    [
        (PC8, 800, (100, 100), True),
        (PC16, 1000, (62.5, 62.5), False),
        (PC8, 1000, (110, 110), True),
        (PC16, 1600, (75, 100), True),
        (PC8.repeat(2, 1), 1600, (100, 100), True),
    ],
    ids=["TrueType", "OpenType", "an em of no whole dots", "narrow dots", "double height"],
)
def test_a_pixel_font_is_read_at_its_own_grid(inspect, glyphs, em, dot, truetype):
    charset = inspect(outline_font(glyphs, em, dot, truetype=truetype), CP437).charset
    assert_same(charset.glyphs, glyphs)
    assert not charset.square_pixels


def test_what_a_font_lacks_is_ours_and_not_its_sign_for_that(inspect):
    found = inspect(outline_font(PC8, 800, (100, 100), codes=range(32, 127)), CP437)
    assert found.charset.filled == {*range(1, 32), *range(127, 255)}


def test_a_font_with_smooth_outlines_is_refused(inspect):
    with pytest.raises(RetroError, match="smooth outlines"):
        inspect(outline_font(PC8, 800, (100, 100), slant=0.3, codes=range(32, 127)), CP437)


def test_a_font_that_is_cut_off_is_refused(inspect):
    with pytest.raises(RetroError, match="cut off"):
        inspect(outline_font(PC8, 800, (100, 100), codes=range(65, 91))[:400], CP437)


def test_a_mutated_font_loads_or_raises_only_retro_error(save):
    check_mutations(save, outline_font(PC8, 800, (100, 100), codes=range(65, 91)), "font.ttf", 20)


def test_ibms_cga_letters_are_a_whole_set(shared):
    (path,) = (shared / "published").rglob("Px437_IBM_CGA.ttf")
    charset = load_charset(path, CP437)
    assert (charset.glyphs.shape, charset.filled, charset.note) == ((256, 8, 8), set(), "")


def test_a_symbol_that_is_two_cells_wide_comes_from_ours(inspect):
    font, file = TTFont(io.BytesIO(outline_font(PC8, 800, (100, 100)))), io.BytesIO()
    font["hmtx"][font.getBestCmap()[ord("♥")]] = 1600, 0
    font.save(file)
    filled = inspect(file.getvalue(), CP437).charset.filled
    assert 3 in filled and 4 not in filled
