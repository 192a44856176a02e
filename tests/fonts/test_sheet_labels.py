"""Each version of the label on a sheet that retro has written still opens."""

from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_array_equal as assert_same

from retro.files.picture import encode_png
from retro.fonts.loading import inspect_charset
from retro.fonts.sheet import LABEL
from retro.video.builtin import builtin_charset
from tests.fonts.fontfiles import dots


@pytest.mark.parametrize(("version", "address"), [(1, None), (2, 0x7000)])
def test_the_sample_opens(version, address):
    charset, font = inspect_charset(Path(__file__).parent / "samples" / f"sheet-{version}.png")
    assert (charset.order.value, charset.square_pixels) == ("screencode", True)
    assert font.address == address
    assert_same(charset.glyphs[1:27], builtin_charset("c128").glyphs[1:27])


def test_rows_may_be_added_to_a_short_sheet(save):
    glyphs = builtin_charset("c128").glyphs[:128]
    colors = np.dstack([dots(glyphs) * np.uint8(255)] * 3)
    data = encode_png(colors, {LABEL: "screencode machine 8x8 count 64"})
    assert_same(inspect_charset(save(data)).font.stored, glyphs)
