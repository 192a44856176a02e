"""Sheets that start at the space, and the BMFont files that come with others."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal as assert_same

from retro.errors import RetroError
from tests.fonts import fontfiles as f
from tests.fonts.fontfiles import CP437, PC8, PC16


@pytest.mark.parametrize("across", [8, 16, 32])
@pytest.mark.parametrize("glyphs", [PC8[32:96], PC8[32:128], PC16[32:128]], ids=len)
def test_it_may_be_8_16_or_32_cells_across(glyphs_of, glyphs, across):
    assert_same(glyphs_of(f.sheet(glyphs, across=across), CP437)[32:96], glyphs[:64])


@pytest.mark.parametrize("across", [1, 64, 128, 256])
def test_a_whole_set_may_be_a_row_or_a_column(glyphs_of, across):
    assert_same(glyphs_of(f.sheet(PC16, across=across), CP437), PC16)


@pytest.mark.parametrize("count", [95, 96])
def test_ascii_may_be_one_row(glyphs_of, count):
    assert_same(glyphs_of(f.sheet(PC8[32:][:count], across=count), CP437)[32:127], PC8[32:127])


@pytest.mark.parametrize(
    ("ink", "paper", "filler"),
    [((0, 0, 0), (255, 255, 255), (255, 0, 255)), ((255, 255, 255), (0, 0, 0), (0, 170, 170))],
)
def test_the_colour_that_fills_up_a_narrow_glyphs_cell_is_paper(glyphs_of, ink, paper, filler):
    glyphs = PC8[32:128]
    ends = [max(glyph.nonzero()[1], default=3) for glyph in glyphs]
    unused = np.broadcast_to(np.arange(8) > np.reshape(ends, (-1, 1, 1)), glyphs.shape)
    pixels = np.array([paper, ink, filler], np.uint8)[f.dots(glyphs + 2 * unused)]
    assert_same(glyphs_of(f.picture(pixels), CP437)[32:127], glyphs[:-1])


@pytest.mark.parametrize(
    "data",
    [
        b'info face="Tiny" size=8\r\ncommon lineHeight=8\r\n',
        b'\xef\xbb\xbf<?xml version="1.0"?>\n<font>\n  <info face="Tiny" size="8"/>\n',
        b'{"pages": ["tiny.png"], "chars": []}',
        b"BMF\x03\x01" + f.raw(PC8)[5:],
    ],
    ids=["text", "XML", "JSON", "binary"],
)
def test_bmfont_is_refused_by_name(inspect, data):
    with pytest.raises(RetroError, match=r"tiny\.fnt: this is a BMFont"):
        inspect(data, CP437, "tiny.fnt")
