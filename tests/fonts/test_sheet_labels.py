"""Each version of the label on a sheet that retro has written still opens."""

from pathlib import Path

import pytest
from numpy.testing import assert_array_equal as assert_same

from retro.fonts.loading import inspect_charset
from retro.video.builtin import builtin_charset


@pytest.mark.parametrize(("version", "address"), [(1, None), (2, 0x7000)])
def test_the_sample_opens(version, address):
    charset, font = inspect_charset(Path(__file__).parent / "samples" / f"sheet-{version}.png")
    assert (charset.order.value, charset.square_pixels) == ("screencode", True)
    assert font.address == address
    assert_same(charset.glyphs[1:27], builtin_charset("c128").glyphs[1:27])
