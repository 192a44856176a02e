import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from retro.tilesets.grid import Grid
from retro.tilesets.grid_finding import better_grid, shown_grid
from retro.tilesets.picture import read_picture
from retro.video.builtin import builtin_folder

OURS = read_picture(builtin_folder() / "tiles.png")
TILES = OURS.reshape(-1, 16, 16, 16, 4).swapaxes(1, 2)  # (row, column, y, x, RGBA)


@settings(max_examples=15)
@given(
    scale=st.integers(1, 3), margin=st.integers(0, 2), gap=st.integers(0, 2), solid=st.booleans()
)
def test_a_sheet_shows_its_grid(scale, margin, gap, solid):
    tiles = TILES.repeat(scale, 2).repeat(scale, 3)
    tiles = np.pad(tiles, ((0, 0), (0, 0), (0, gap), (0, gap), (0, 0)))
    dots = tiles.swapaxes(1, 2).reshape(len(tiles) * tiles.shape[2], -1, 4)
    dots = dots[: len(dots) - gap, : dots.shape[1] - gap]
    dots = np.pad(dots, ((margin, margin), (margin, margin), (0, 0)))
    if solid:
        dots[dots[..., 3] == 0] = (9, 9, 9, 255)
    grid = Grid((16 * scale,) * 2, (margin,) * 2, (gap,) * 2)
    assert shown_grid(dots) == grid
    assert better_grid(dots, grid) is None
    assert better_grid(dots, grid._replace(size=(8 * scale,) * 2)) == grid


def test_noise_and_a_blank_show_none():
    noise = np.random.default_rng(1).integers(1, 256, (128, 128, 4), np.uint8)
    assert shown_grid(noise) is shown_grid(np.zeros_like(noise)) is None
