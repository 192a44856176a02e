import numpy as np
import pytest

from retro.video.builtin import builtin_charset
from retro.video.monitor import natural_size
from tests.video.screens import (
    CGA,
    VIC,
    WINDOWS,
    filled,
    light,
    lit_area,
    noise,
    picture,
    tiled_charset,
)

LINES, DOTS = np.mgrid[:8, :8]


def field(color, scale, pattern=True, columns=8, **look):
    """The light amid a screen of one pattern, at exactly `scale` rows to a line."""
    screen = filled(0, color, charset=tiled_charset(pattern), shape=(25, columns))
    size = (round(columns * 8 * scale * 5 / 12) + 1, round(200 * scale))
    rgb = lit_area(picture(screen, size, crt=True, border=False, **look))
    edge = round(5 * scale)
    return light(rgb[edge:-edge, edge:-edge])


def ripple(profile, span):
    """The swing that is left, as a share of the mean, when seen from too far to resolve `span`."""
    window = np.hanning(round(4 * span) + 2)
    blurred = np.convolve(profile, window / window.sum(), "valid")
    return np.ptp(blurred) / blurred.mean()


def depth(color, scale):
    rows = field(color, scale).mean(axis=(1, 2))
    return 1 - rows.min() / rows.max()


@pytest.mark.parametrize("size", WINDOWS)
@pytest.mark.parametrize("display", [CGA, VIC])
def test_a_page_of_text_is_as_bright_as_in_sharp_mode(size, display):
    screen = noise(np.random.default_rng(0), display=display)
    screen.paper[:] = 0
    crt, sharp = (picture(screen, size, crt=crt) for crt in (True, False))
    assert light(crt).mean() == pytest.approx(light(sharp).mean(), rel=0.1)
    assert crt.mean() == pytest.approx(sharp.mean(), rel=0.15)


@pytest.mark.parametrize("scale", [1, 2, 2.5, 3, 3.7, 4, 4.6, 5, 8, 10])
@pytest.mark.parametrize("tube", ["color", "green", "amber"])
def test_every_colour_keeps_its_brightness_and_hue(scale, tube):
    for color in range(1, 16):
        plain = light(picture(filled(32, 0, color, shape=(1, 1)), (5, 12), border=False, tube=tube))
        shown = field(color, scale, tube=tube).mean(axis=(0, 1))
        assert shown == pytest.approx(plain[6, 2], rel=0.13, abs=0.001)


@pytest.mark.parametrize("scale", np.arange(1.5, 11, 0.17).round(2))
def test_scanlines_leave_no_bands(scale):
    for color in 8, 7, 15:
        assert ripple(field(color, scale).mean(axis=(1, 2)), max(scale, 3)) < 0.03


@pytest.mark.parametrize("scale", [2.5, 2.86, 3, 3.5, 3.6, 3.66, 4, 4.7, 5, 7, 10])
@pytest.mark.parametrize("pattern", [DOTS % 2, (DOTS + LINES) % 2, DOTS // 2 % 2])
def test_the_mask_does_not_beat_with_fine_patterns(scale, pattern):
    columns = field(7, scale, pattern, columns=40).mean(axis=0)
    for channel in columns.T:
        assert ripple(channel, max(2 * scale, 8)) < 0.08


def test_the_beam_widens_with_brightness():
    def half_height_width(color):
        rows = field(color, 10).mean(axis=(1, 2))
        return (rows > rows.max() / 2).mean()

    assert half_height_width(8) < half_height_width(7) < half_height_width(15)


def test_scanlines_ease_off_below_three_rows_to_a_line():
    assert depth(7, 2) == 0
    assert 0.2 < depth(7, 2.5) < depth(7, 2.8) < depth(7, 3)
    assert min(depth(7, scale) for scale in (3, 4, 5, 10)) > 0.75
    assert min(depth(15, scale) for scale in (3, 4, 5, 10)) > 0.2


def test_only_a_colour_tube_has_a_mask():
    assert np.ptp(field(7, 5), axis=1).max() > 0.05
    assert np.ptp(field(7, 5, tube="green"), axis=1).max() == 0


@pytest.mark.parametrize("scale", [4, 10])
def test_a_bright_cell_has_soft_sides_and_a_halo_that_fades_evenly(scale):
    screen = filled(32, 0, display=VIC, shape=(3, 3))
    screen.paper[1, 1] = 1
    rgb = picture(screen, natural_size(screen, scale), crt=True)[..., 1].astype(int)
    row = rgb[round(35.5 * scale), : rgb.shape[1] // 2]
    assert (np.diff(row[row < 60]) >= 0).all()
    assert np.diff(row[row < 60]).max() <= 16
    assert np.count_nonzero((row > 0) & (row < 60)) > scale
    assert ((row > 60) & (row < 240)).any()
    assert not rgb[: 24 * scale].any()


def test_strength_deepens_the_scanlines():
    def swing(strength):
        return np.ptp(field(8, 5, strength=strength).mean(axis=(1, 2)))

    assert 0 == swing(0) < swing(50) < swing(100) < swing(150)


def test_the_mask_grows_with_the_picture():
    def triad(scale):
        row = field(8, scale)[round(scale / 2), :, 1]
        return next(n for n in range(1, 20) if np.array_equal(row[n:], row[:-n]))

    assert (triad(5), triad(10)) == (3, 6)


@pytest.mark.parametrize("scale", [3, 4, 5, 6])
def test_a_font_of_sixteen_lines_has_scanlines_at_the_windows_first_sizes(scale):
    screen = filled(32, 0, 7, charset=builtin_charset("vga"))
    rows = light(picture(screen, natural_size(screen, scale), crt=True)[99:199, 99:198])
    assert rows.mean(axis=(1, 2)).min() < 0.5 * rows.mean(axis=(1, 2)).max()


def test_colour_bleeds_further_than_brightness_and_most_on_the_1702():
    def edge_widths(tube, display=VIC):
        screen = filled(32, 0, 5, display=display, shape=(1, 4))
        screen.paper[0, 2:] = 4
        row = picture(screen, (600, 900), crt=True, tube=tube, strength=0, border=False)[450]
        row = lit_area(row[None])[0, 60:-60].astype(int)
        signals = row @ (0.299, 0.587, 0.114), row[:, 2] - row[:, 1]
        return [
            np.minimum(abs(s - s[0]), abs(s - s[-1])).sum() / abs(s[0] - s[-1]) for s in signals
        ]

    brightness, color = edge_widths("1702")
    assert color > 2.5 * brightness
    assert edge_widths("color") == [brightness, color]
    assert edge_widths("1084")[1] < color
    assert edge_widths("1702", CGA) == edge_widths("5153", CGA)
