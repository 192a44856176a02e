from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retro.video.blitter import pixels
from retro.video.layout import fit
from retro.video.palettes import palette_rgb
from retro.video.screen import GUEST_COLORS
from tests.video.screens import CGA, VIC, filled, light, noise, picture


def test_at_a_whole_multiple_every_dot_is_a_block_of_its_exact_colour():
    screen = noise(np.random.default_rng(0), display=VIC)
    expected = palette_rgb("vic-ii", "pepto")[pixels(screen)].repeat(4, 0).repeat(3, 1)
    assert np.array_equal(picture(screen, (960, 800), border=False, palette="pepto"), expected)


def overlap(axis):
    """How much of each pixel lies on each dot."""
    pixel, dot = np.ogrid[: axis.pixels, : axis.dots]
    end = np.minimum(pixel + 1, (dot + 1) * axis.scale)
    return (end - np.maximum(pixel, dot * axis.scale)).clip(0)


@settings(max_examples=100)
@given(st.integers(10, 400), st.sampled_from([CGA, VIC]), st.integers(1, 15))
def test_at_any_size_a_pixel_has_the_light_of_the_dots_it_covers(width, display, ink):
    screen = noise(np.random.default_rng(width), display=display, shape=(4, 8))
    screen.ink[:], screen.paper[:] = ink, 0
    layout = fit(screen, (width, 900), border=False, square_pixels=False)
    x, y, wide, tall = layout.area
    got = light(picture(screen, (width, 900), border=False))[y : y + tall, x : x + wide]
    color = light(palette_rgb(display.palette)[ink])
    covered = overlap(layout.down) @ (pixels(screen) > 0) @ overlap(layout.across).T
    error = (got - covered[..., None] * color)[:-1, :-1]  # the last ones are partly outside
    assert abs(error).max() < 0.2 * color.max() + 0.005
    assert abs(error).mean() < 0.02 * color.max() + 0.001


@pytest.mark.parametrize("size", [(320, 240), (640, 480), (800, 600), (1001, 777), (1366, 768)])
@pytest.mark.parametrize("color", [1, 6, 7, 15])
def test_a_flat_colour_stays_exactly_flat(size, color):
    rgb = picture(filled(32, 0, color, border=color), size)
    height, width, _ = rgb.shape
    middle = rgb[height // 8 : -height // 8, width // 4 : -width // 4]
    assert (middle == palette_rgb("cga")[color]).all()


@pytest.mark.parametrize("size", [(300, 200), (1366, 768)])
def test_a_guest_chips_colours_follow_the_first_sixteen(size):
    screen = replace(filled(32, 0, GUEST_COLORS + 2), display=CGA._replace(guest="vic-ii"))
    screen.paper[:12] = 2
    column = picture(screen, size)[:, size[0] // 2]
    assert column[size[1] // 4].tolist() == palette_rgb("cga")[2].tolist()
    assert column[-size[1] // 4].tolist() == palette_rgb("vic-ii")[2].tolist()


def test_dark_blue_can_be_brightened_and_stays_darker_than_light_blue():
    def shown(color, **look):
        return light(picture(filled(32, 0, color), (80, 60), **look))[30, 40] @ (0.21, 0.72, 0.07)

    assert 3 * shown(1) < shown(1, bright_blue=True) < shown(9, bright_blue=True) / 2
    assert shown(2, bright_blue=True) == shown(2)
