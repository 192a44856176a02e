from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.video.blitter import pixels
from retro.video.panels.overlay import compose
from retro.video.panels.panel import Panel
from retro.video.screen import Cursor, Multicolor
from tests.video.screens import filled, noise, random_charset, tiled_charset


@given(st.integers(0, 999), st.integers(1, 24), st.integers(1, 20), st.integers(1, 4))
def test_every_dot_is_its_cells_ink_or_paper(seed, width, height, rows):
    rng = np.random.default_rng(seed)
    screen = noise(rng, charset=random_charset(rng, width, height), shape=(rows, 5))
    inked = screen.charset.glyphs[screen.codes]
    cells = np.where(inked, screen.ink[..., None, None], screen.paper[..., None, None])
    dots = pixels(screen)
    assert dots.dtype == np.uint8
    assert np.array_equal(dots, np.block([list(row) for row in cells]))


def test_cells_may_be_views_of_video_memory():
    screen = noise(np.random.default_rng(1))
    memory = np.stack([screen.codes, screen.ink, screen.paper], axis=-1)
    memory.flags.writeable = False
    views = replace(screen, codes=memory[..., 0], ink=memory[..., 1], paper=memory[..., 2])
    assert np.array_equal(pixels(views), pixels(screen))


@pytest.mark.parametrize(
    ("height", "first", "last", "lit"),
    [
        (8, 6, 7, [6, 7]),
        (8, 0, 31, list(range(8))),
        (8, 6, 1, [0, 1, 6, 7]),
        (16, 6, 7, [12, 13, 14, 15]),
        (14, 6, 7, [10, 11, 12, 13]),
        (4, 6, 6, [3]),
    ],
)
def test_cursor_keeps_its_shape_at_any_glyph_height(height, first, last, lit):
    screen = filled(0, 0, charset=random_charset(np.random.default_rng(0), 6, height))
    expected = np.zeros((25 * height, 80 * 6), np.uint8)
    expected[2 * height + np.array(lit), 18:24] = 9
    assert np.array_equal(pixels(replace(screen, cursor=Cursor(2, 3, first, last, 9))), expected)


@pytest.mark.parametrize("cell", [(25, 0), (0, 80), (-1, 0)])
def test_cursor_off_the_page_is_not_drawn(cell):
    assert not pixels(replace(filled(0, 0), cursor=Cursor(*cell, 0, 7, 9))).any()


def test_multicolor_pairs_pick_among_four_colours_but_not_under_a_panel():
    screen = filled(0, 7, 6, charset=tiled_charset([0, 0, 0, 1, 1, 0, 1, 1]), shape=(1, 3))
    screen = replace(screen, multicolor=Multicolor(np.array([[True, False, True]]), 2, 3))
    four, two = [6, 6, 2, 2, 3, 3, 7, 7], [6, 6, 6, 7, 7, 6, 7, 7]
    assert pixels(screen).tolist() == [four + two + four] * 8
    covered = compose(screen, [Panel(0, 2, ["██"], 1, 0)])
    assert pixels(covered).tolist() == [four + two + [1] * 16] * 8
