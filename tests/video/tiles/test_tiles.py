from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retro.pc.cga import DISPLAYS
from retro.tilesets.loading import builtin_tiles
from retro.video.builtin import builtin_charset
from retro.video.monitor import Monitor
from retro.video.panels.overlay import compose
from retro.video.panels.panel import Panel
from retro.video.picture_options import PictureOptions
from retro.video.screen import Screen
from retro.video.tiles.view import WHOLE_MAP, ZOOMS, TileMap, TileView

LAPTOP = (1366, 768)
TILES = builtin_tiles()
STACKS = [("floor",), ("floor", "hero"), ("water",)]
SIDE_PANEL = Panel(0, 80, [" " * 32] * 25, 7, 0)
MENU = Panel(5, 20, ["menu" * 5] * 8, 15, 1, modal=True)


def screen(hero=(10, 40), zoom=32, panels=(), frame=0, dim=False):
    grid = np.zeros((22, 80), np.intp)
    grid[:, ::9] = 2
    grid[hero[0] - 1, hero[1]] = 1
    flags = np.zeros((22, 80), np.bool_)
    view = TileView(TILES, TileMap(1, STACKS, grid, flags | dim, flags, hero, frame), zoom)
    cells = np.full((25, 80), ord("x"), np.uint8)
    text = Screen(cells, cells * 0 + 7, cells * 0, 0, None, builtin_charset("cga"), DISPLAYS[80])
    return compose(replace(text, tiles=view), panels)


def drawn(shown, size=LAPTOP, **look):
    monitor = Monitor()
    monitor.draw(shown, size, PictureOptions(**look))
    return monitor


def pixels_of(monitor, cell):
    """The pixels in which the mouse points at a cell."""
    height, width = monitor.buffer.shape[:2]
    lattice = ((x, y) for y in range(0, height, 8) for x in range(0, width, 8))
    x, y = next(point for point in lattice if monitor.cell_at(*point) == cell)
    xs = [n for n in range(x - 70, x + 70) if monitor.cell_at(n, y) == cell]
    ys = [n for n in range(y - 70, y + 70) if monitor.cell_at(x, n) == cell]
    return monitor.rgb()[ys[0] : ys[-1] + 1, xs[0] : xs[-1] + 1]


def sprite(*names, scale=1):
    dots = np.zeros((16, 16, 3), np.uint8)
    for name in names:
        layer = TILES.sprites[name][0]
        dots = np.where(layer[..., 3:], layer[..., :3], dots)
    return dots.repeat(scale, 0).repeat(scale, 1)


@pytest.mark.parametrize("zoom", ZOOMS)
@pytest.mark.parametrize("hero", [(2, 1), (21, 77)])
def test_the_hero_is_in_view_in_even_pixels_and_under_the_mouse(zoom, hero):
    shown = pixels_of(drawn(screen(hero, zoom)), hero)
    assert np.array_equal(shown, sprite("floor", "hero", scale=zoom // 16 or 1))


def test_the_whole_map_fits_beside_a_panel_in_smaller_squares():
    monitor = drawn(screen(zoom=WHOLE_MAP, panels=[SIDE_PANEL]))
    first, last = (pixels_of(monitor, cell).shape for cell in ((1, 0), (22, 79)))
    assert first == last and first[0] == first[1] < 16


def test_text_outside_the_map_is_as_it_is_without_tiles():
    shown = screen(panels=[SIDE_PANEL])
    tiled, plain = drawn(shown), drawn(replace(shown, tiles=None))
    for cell in ((0, 3), (23, 40), (9, 90)):
        assert np.array_equal(pixels_of(tiled, cell)[2:-2], pixels_of(plain, cell)[2:-2])


def test_the_map_holds_still_for_a_step_and_follows_a_walk():
    monitor = drawn(screen())
    areas = monitor.draw(screen((10, 41)), LAPTOP)
    assert sum(area.width * area.height for area in areas) == 2 * 32 * 32
    for column in range(42, 78):
        monitor.draw(screen((10, column)), LAPTOP)
    assert np.array_equal(pixels_of(monitor, (10, 77)), sprite("floor", "hero", scale=2))


def test_a_mark_lies_on_its_tile_and_a_label_beside_it():
    mark = Panel(10, 43, ["x"], 7, 0, icon="mark/route", pin=(10, 43))
    label = Panel(9, 40, ["       "], 0, 5, pin=(10, 43))
    monitor = drawn(screen(zoom=64, panels=[mark, label]))
    assert np.array_equal(pixels_of(monitor, (10, 43)), sprite("floor", "mark/route", scale=4))
    assert (pixels_of(monitor, (9, 43)) == (0xAA, 0, 0xAA)).all(axis=2).mean() > 0.3


def test_under_a_menu_the_mouse_points_at_text():
    shown = screen(zoom=64, panels=[MENU])
    tiled, plain = drawn(shown), drawn(replace(shown, tiles=None))
    points = [(x, y) for x in range(0, 1366, 50) for y in range(0, 768, 50)]
    assert [tiled.cell_at(*at) for at in points] == [plain.cell_at(*at) for at in points]
    assert np.array_equal(pixels_of(tiled, (8, 30)), pixels_of(plain, (8, 30)))


def test_an_icon_replaces_its_text_until_a_later_panel_covers_it():
    icon, cover = Panel(3, 82, ["! "], 7, 0, icon="potion/emerald"), Panel(3, 83, [" "], 7, 0)

    def has_icon(panels):
        return (drawn(screen(panels=panels)).rgb() == (0x55, 0xFF, 0x55)).all(axis=2).any()

    assert has_icon([SIDE_PANEL, icon]) and not has_icon([SIDE_PANEL, icon, cover])


def test_dimming_frames_the_tube_and_the_crt_reach_the_tiles():
    def water(shown=None, **look):
        return pixels_of(drawn(shown or screen(zoom=64), **look), (10, 36)).astype(int)

    plain = water()
    assert 0.4 < water(screen(zoom=64, dim=True)).mean() / plain.mean() < 0.7
    assert not np.array_equal(water(screen(zoom=64, frame=1)), plain)
    assert np.array_equal(water(screen(zoom=64, frame=2)), plain)
    assert water(tube="amber").mean(axis=(0, 1)).argmax() == 0
    assert np.ptp(plain[:4].mean(axis=(1, 2))) == 0 < np.ptp(water(crt=True)[:4].mean(axis=(1, 2)))


PANELS = [
    MENU,
    SIDE_PANEL,
    Panel(1, 0, ["a long message" * 4], 7, 0),
    Panel(-2, -3, ["outside"], 7, 1),
    Panel(6, 22, ["! "], 7, 1, icon="potion"),
    Panel(9, 41, ["x"], 7, 0, icon="mark/route", pin=(9, 41)),
    Panel(8, 36, [" a label "], 0, 7, pin=(9, 41)),
]
MOMENTS = st.builds(
    screen,
    hero=st.tuples(st.integers(2, 21), st.integers(1, 77)),
    zoom=st.just(WHOLE_MAP),
    panels=st.lists(st.sampled_from(PANELS), max_size=3),
    frame=st.integers(0, 1),
    dim=st.booleans(),
)


@settings(max_examples=25)
@given(st.lists(MOMENTS, min_size=2, max_size=4), st.booleans())
def test_redrawing_only_what_changed_gives_the_same_picture_and_says_where(moments, crt):
    monitor, size = Monitor(), (700, 420)
    window = np.zeros((420, 700, 4), np.uint8)
    for moment in moments:
        for x, y, width, height in monitor.draw(moment, size, PictureOptions(crt=crt)):
            area = np.s_[y : y + height, x : x + width]
            window[area] = monitor.buffer[area]
    assert np.array_equal(window[..., :3], drawn(moments[-1], size, crt=crt).buffer[..., :3])


@given(st.integers(1, 90), st.integers(1, 90), st.sampled_from(ZOOMS), st.booleans())
def test_any_small_window_can_be_drawn(width, height, zoom, crt):
    monitor = drawn(screen(zoom=zoom, panels=PANELS[1:]), (width, height), crt=crt)
    assert monitor.rgb().shape == (height, width, 3)
