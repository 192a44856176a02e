import numpy as np
import pytest

from retro.video.crt.light import to_light, to_srgb
from retro.video.palettes import Color, color_number, palette_names, palette_rgb
from retro.video.picture_options import PictureOptions

CHIPS = ["cga", "vic-ii"]


def test_cga_is_rgbi_with_brown():
    expected = [[0xAA * (n >> bit & 1) + 0x55 * (n >> 3) for bit in (2, 1, 0)] for n in range(16)]
    expected[6] = [0xAA, 0x55, 0x00]
    assert palette_rgb("cga").tolist() == expected


@pytest.mark.parametrize(
    ("chip", "name"), [(chip, name) for chip in CHIPS for name in palette_names(chip)]
)
def test_named_colours_look_like_their_names(chip, name):
    colors = palette_rgb(chip, name).astype(int)
    assert len(np.unique(colors, axis=0)) == 16

    def rgb(color):
        return colors[color_number(chip, color)]

    for channel, hue in enumerate(("RED", "GREEN", "BLUE")):
        dark, pale = rgb(Color[hue]), rgb(Color[f"LIGHT_{hue}"])
        assert dark.argmax() == pale.argmax() == channel
        assert dark.sum() < pale.sum()
    assert [rgb(color).argmin() for color in (Color.CYAN, Color.PURPLE, Color.YELLOW)] == [0, 1, 2]
    grays = [rgb(color).sum() for color in (Color.BLACK, Color.DARK_GRAY, Color.GRAY, Color.WHITE)]
    assert grays == sorted(grays)


def test_the_other_chips_palette_means_the_default():
    assert np.array_equal(palette_rgb("cga", "pepto"), palette_rgb("cga"))
    assert np.array_equal(palette_rgb("vic-ii", "cga"), palette_rgb("vic-ii", "colodore"))


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize(("tube", "order"), [("green", [0, 2, 1]), ("amber", [2, 1, 0])])
def test_a_monochrome_tube_has_one_hue_and_loses_no_colour(chip, tube, order):
    black, *others = palette_rgb(chip, tube=tube)
    assert not black.any()
    for color in others:
        assert color.argsort().tolist() == order
        assert color.max() >= 0x48


@pytest.mark.parametrize("choice", [{"tube": "mauve"}, {"palette": "mauve"}])
def test_an_unknown_name_is_refused(choice):
    with pytest.raises(ValueError, match="'mauve'; choose from"):
        PictureOptions(**choice)


def test_every_byte_survives_linear_light():
    assert to_srgb(to_light(np.arange(256))).tolist() == list(range(256))
    assert to_srgb([-1, 0.5, 2]).tolist() == [0, 188, 255]
