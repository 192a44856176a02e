from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.video.builtin import builtin_charset
from retro.video.layout import fit
from retro.video.monitor import Monitor, natural_size
from retro.video.picture_options import PictureOptions
from tests.video.screens import CGA, VIC, filled, lit_area, picture, random_charset

sizes = st.tuples(st.integers(200, 4000), st.integers(200, 2400))


@given(sizes, st.sampled_from([(CGA, 4 / 3), (VIC, 1.2)]), st.integers(5, 20), st.integers(5, 20))
def test_the_page_has_the_machines_shape_in_any_font(size, machine, width, height):
    display, shape = machine
    screen = filled(0, 0, display=display, charset=random_charset(np.random, width, height))
    layout = fit(screen, size, border=True, square_pixels=False)
    wide, tall = (axis.cells * axis.cell * axis.scale for axis in layout)
    assert wide / tall == pytest.approx(shape, rel=0.0101)
    x, y, wide, tall = layout.area
    assert min(x, y) >= 0
    assert (size[0] - wide - 2 * x, size[1] - tall - 2 * y) in {(0, 0), (0, 1), (1, 0), (1, 1)}
    assert max(wide / size[0], tall / size[1]) > 0.88


@pytest.mark.parametrize(
    ("display", "size", "scales"),
    [
        (VIC, (1920, 1080), (3, 4)),
        (VIC, (3840, 2160), (6, 8)),
        (VIC, (1366, 768), (2.25, 3)),
        (CGA, (1920, 1080), (25 / 12, 5)),
        (CGA, (1120, 1400), (5 / 3, 4)),
        (CGA, (800, 600), (25 / 21, 20 / 7)),
    ],
)
def test_whole_multiples_are_taken_where_little_is_lost(display, size, scales):
    across, down = fit(filled(0, 0, display=display), size, border=True, square_pixels=False)
    assert (across.scale, down.scale) == pytest.approx(scales)


def test_without_its_border_the_cga_fills_four_by_three():
    assert picture(filled(0, 7, 7), (800, 600), border=False).min() == 0xAA


def test_square_pixels_follow_the_font_unless_the_player_chooses():
    screen = filled(0, 7, 7, charset=replace(builtin_charset("cga"), square_pixels=True))
    assert lit_area(picture(screen, (1400, 1050))).shape == (400, 1280, 3)
    assert lit_area(picture(screen, (1400, 1050), square_pixels=False)).shape[0] == 1000


def test_the_border_surrounds_the_page_as_on_the_machine():
    rgb = picture(filled(32, 0, display=VIC, border=1), (1252, 988))
    assert lit_area(rgb).shape == (988, 1152, 3)
    page = np.zeros((988, 1152), bool)
    page[23 * 4 : 223 * 4, 32 * 3 : 352 * 3] = True
    assert np.array_equal(lit_area(rgb)[..., 0] == 0, page)


@pytest.mark.parametrize("display", [CGA, VIC])
@pytest.mark.parametrize("scale", range(1, 9))
def test_a_window_of_natural_size_gets_that_scale(display, scale):
    screen = filled(0, 0, display=display)
    size = natural_size(screen, scale)
    layout = fit(screen, size, border=True, square_pixels=False)
    assert layout.down.scale == scale
    assert layout.area[2:] == pytest.approx(size, rel=0.01)


@given(st.tuples(st.integers(700, 1200), st.integers(500, 900)), st.integers(0, 24 * 80 + 79))
def test_a_point_maps_to_the_cell_drawn_there(size, cell):
    screen, monitor = filled(32, 0), Monitor()
    row, column = divmod(cell, 80)
    screen.paper[row, column] = 15
    monitor.draw(screen, size, PictureOptions())
    ys, xs = np.nonzero(monitor.buffer[..., 0] == 255)
    assert monitor.cell_at(xs.min(), ys.min()) == (row, column)
    assert monitor.cell_at(xs.max(), ys.max()) == (row, column)
    assert monitor.cell_at(xs.max() + 2, ys.max()) != (row, column)
    assert monitor.cell_at(0, 0) is None
    assert monitor.cell_at(*size) is None
