import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retro.video.monitor import Monitor
from retro.video.picture_options import PictureOptions
from tests.video.screens import CGA, VIC, filled, light, picture

SIZE = (1000, 700)


def curved(screen, size=SIZE, **look):
    return picture(screen, size, crt=True, curved=True, **look)


@settings(max_examples=15)
@given(st.sampled_from([CGA, VIC]), st.booleans(), st.sampled_from([0, 7, 24]), st.integers(-1, 39))
def test_the_mouse_finds_the_cell_that_is_seen(display, border, row, column):
    screen, monitor = filled(32, 0, display=display), Monitor()
    column %= screen.codes.shape[1]
    screen.paper[row, column] = 15
    monitor.draw(screen, SIZE, PictureOptions(crt=True, curved=True, border=border, strength=0))
    green = monitor.rgb()[..., 1]
    ys, xs = np.nonzero(green > 0.9 * green.max())
    assert len(ys) > 150
    hits = [monitor.cell_at(x, y) == (row, column) for x, y in zip(xs, ys, strict=True)]
    assert np.mean(hits) > 0.99
    assert monitor.cell_at(0, 0) is None


def test_the_face_is_faintly_lit_and_bulges_between_round_corners():
    rgb = curved(filled(32, 0, display=VIC))
    assert 8 < rgb[300:400, 400:600].mean() < 30
    widths = rgb.any(axis=2).sum(axis=1)
    widths = widths[widths > 0]
    assert widths[15] < 0.95 * widths.max()
    assert widths[15] < widths[100] < widths[len(widths) // 2]


def test_the_curve_belongs_to_the_crt():
    screen = filled(65, 7)
    assert np.array_equal(picture(screen, SIZE, curved=True), picture(screen, SIZE))


@pytest.mark.parametrize("size", [(1024, 768), (1440, 1080)])
@pytest.mark.parametrize("color", [8, 7, 15])
def test_bent_scanlines_show_and_leave_no_rings(size, color):
    rgb = curved(filled(32, 0, color, border=color), size)
    for x in size[0] // 5, size[0] // 2:
        rows = light(rgb[100:-100, x : x + 6]).mean(axis=(1, 2))
        assert rows.min() < 0.85 * rows.max()
        near, far = (np.convolve(rows, np.hanning(n) / (n - 1) * 2, "same") for n in (21, 101))
        assert abs(near / far - 1)[50:-50].max() < 0.03
