from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retro.video.builtin import builtin_charset
from retro.video.monitor import MAX_SIDE, Monitor
from retro.video.palettes import TUBES
from retro.video.panels.lettering import redrawn
from retro.video.panels.overlay import compose
from retro.video.panels.panel import Panel
from retro.video.picture_options import PictureOptions
from retro.video.screen import Cursor, Multicolor
from retro.video.tiles.view import WHOLE_MAP, TileMap, TileSet, TileView
from tests.video.screens import CGA, VIC, filled, noise, picture, random_charset

looks = st.builds(
    PictureOptions,
    crt=st.booleans(),
    tube=st.sampled_from(TUBES),
    strength=st.sampled_from([0, 100, 150]),
    curved=st.booleans(),
    border=st.booleans(),
    square_pixels=st.none() | st.booleans(),
)
glyph_sizes = st.just((8, 8)) | st.tuples(st.integers(1, 33), st.integers(1, 33))
CHANGES = ["cell", "cell", "scatter", "row", "cursor", "border", "font", "page", "nothing"]


def changed(screen, change, rng):
    rows, columns = shape = screen.codes.shape
    cell = int(rng.integers(rows)), int(rng.integers(columns))
    match change:
        case "cursor":
            return replace(screen, cursor=None if screen.cursor else Cursor(*cell, 6, 7, 15))
        case "border":
            return replace(screen, border=int(rng.integers(16)))
        case "font":
            width, height = screen.charset.width, screen.charset.height
            return replace(screen, charset=random_charset(rng, width, height))
        case "nothing":
            return screen
    where = {"cell": cell, "scatter": rng.random(shape) < 0.03, "row": cell[0], "page": ...}[change]
    for plane in screen.codes, screen.ink, screen.paper:  # in place, as a machine might
        plane[where] = rng.integers(0, 16, plane[where].shape)
    return screen


@settings(max_examples=120)
@given(
    st.integers(0, 999),
    st.sampled_from([CGA, VIC]),
    glyph_sizes,
    st.sampled_from([(3, 3), (6, 7), (5, 22)]),
    st.tuples(st.integers(1, 900), st.integers(1, 700)),
    looks,
    st.lists(st.sampled_from(CHANGES), min_size=1, max_size=4),
)
def test_redrawing_the_changes_equals_drawing_afresh(
    seed, display, glyph, shape, size, look, steps
):
    rng = np.random.default_rng(seed)
    screen = noise(rng, display=display, charset=random_charset(rng, *glyph), shape=shape)
    screen.paper[rng.random(shape) < 0.7] = 0  # the glow shows only on dark paper
    monitor, window = Monitor(), np.zeros((size[1], size[0], 4), np.uint8)
    for change in ["nothing", *steps]:
        screen = changed(screen, change, rng)
        for x, y, width, height in monitor.draw(screen, size, look):
            assert 0 <= x < x + width <= size[0]
            assert 0 <= y < y + height <= size[1]
            window[y : y + height, x : x + width] = monitor.buffer[y : y + height, x : x + width]
        fresh = Monitor()
        fresh.draw(screen, size, look)
        assert np.array_equal(window, fresh.buffer)
    assert window[..., 3].min() == 255
    assert np.array_equal(monitor.rgb(), window[..., 2::-1])


@given(looks, st.lists(st.sampled_from("00011112.x"), min_size=6, max_size=14))
def test_a_blinking_cursor_looks_as_if_it_were_drawn_afresh(look, steps):
    rng, size, monitor = np.random.default_rng(1), (420, 200), Monitor()
    screen = noise(rng, shape=(5, 22))
    cursors = {"0": None, "1": Cursor(1, 2, 6, 7, 15), "2": Cursor(1, 3, 0, 7, 9)}
    window = np.zeros((size[1], size[0], 4), np.uint8)
    for step in steps:
        screen = replace(screen, cursor=cursors.get(step, screen.cursor))
        screen = changed(screen, {"x": "page", ".": "cell"}.get(step, "nothing"), rng)
        for x, y, width, height in monitor.draw(screen, size, look):
            window[y : y + height, x : x + width] = monitor.buffer[y : y + height, x : x + width]
        fresh = Monitor()
        fresh.draw(screen, size, look)
        assert np.array_equal(window, fresh.buffer)


@given(looks, st.lists(st.integers(0, 3), min_size=2, max_size=4), st.integers(0, 3))
def test_a_cycle_of_pictures_looks_as_if_each_were_drawn_afresh(look, cycle, last):
    rng, size, monitor = np.random.default_rng(1), (420, 200), Monitor()
    screens = [noise(rng, shape=(5, 22))]
    for change in ("row", "border", "scatter"):
        planes = {name: getattr(screens[-1], name).copy() for name in ("codes", "ink", "paper")}
        screens.append(changed(replace(screens[-1], **planes), change, rng))
    for number in [*4 * cycle, last]:
        monitor.draw(screens[number], size, look)
    fresh = Monitor()
    fresh.draw(screens[last], size, look)
    assert np.array_equal(monitor.buffer, fresh.buffer)


def test_a_blink_that_has_come_twice_is_not_drawn_again(monkeypatch):
    dark, monitor = noise(np.random.default_rng(1)), Monitor()
    blink = [dark, replace(dark, cursor=Cursor(1, 2, 6, 7, 15))]
    for screen in 3 * blink:
        monitor.draw(screen, (640, 480))
    monkeypatch.delattr("retro.video.crt.raster.pixels")
    assert all(monitor.draw(screen, (640, 480)) for screen in 3 * blink)


@pytest.mark.parametrize("size", [(640, 480), (1366, 768), (1920, 1080), (3840, 2160)])
def test_a_full_page_drawn_in_bands_has_no_seams(size):
    page, screen, monitor = noise(np.random.default_rng(0)), filled(32, 0), Monitor()
    page.paper[:] = 0
    for row in range(25):
        screen.codes[row], screen.ink[row] = page.codes[row], page.ink[row]
        monitor.draw(screen, size, PictureOptions(crt=True))
    assert np.array_equal(monitor.rgb(), picture(page, size, crt=True))


def test_a_new_size_look_font_or_machine_redraws_all():
    mag, monitor = noise(np.random.default_rng(0)), Monitor()
    for screen, size, look in [
        (mag, (800, 600), {}),
        (mag, (800, 600), {"crt": True}),
        (mag, (900, 600), {"tube": "amber"}),
        (replace(mag, charset=builtin_charset("vga")), (900, 600), {"tube": "amber"}),
        (filled(1, 1, display=VIC), (900, 600), {}),
        (filled(1, 2, display=VIC), (900, 600), {"palette": "vice"}),
    ]:
        assert monitor.draw(screen, size, PictureOptions(**look)) == [(0, 0, *size)]
        assert np.array_equal(monitor.rgb(), picture(screen, size, **look))


def test_only_what_can_be_seen_to_change_is_redrawn():
    screen, monitor, size, look = filled(32, 7), Monitor(), (1440, 1080), PictureOptions(crt=True)
    monitor.draw(screen, size, look)
    buffer = monitor.buffer
    assert monitor.draw(filled(32, 7), size, look) == []
    assert monitor.draw(filled(32, 9), size, look) == []
    screen.codes[0, 0] = screen.codes[12, 40] = screen.codes[12, 79] = ord("@")
    areas = monitor.draw(screen, size, look)
    assert len(areas) == 3
    assert sum(area.width * area.height for area in areas) < 0.015 * 1440 * 1080
    assert monitor.buffer is buffer


def test_the_buffer_is_bgra_and_rgb_is_a_copy():
    monitor = Monitor()
    assert monitor.cell_at(0, 0) is None
    monitor.draw(filled(32, 0, 6), (800, 600))
    assert monitor.buffer.flags.c_contiguous
    assert monitor.buffer[300, 400].tolist() == [0x00, 0x55, 0xAA, 255]
    assert monitor.rgb()[300, 400].tolist() == [0xAA, 0x55, 0x00]
    assert not np.shares_memory(monitor.rgb(), monitor.buffer)


@pytest.mark.parametrize("size", [(1, 1), (1, 900), (900, 1), (3, 2)])
@pytest.mark.parametrize("crt", [False, True])
def test_a_window_of_next_to_no_size_still_shows_something(size, crt):
    assert picture(filled(32, 0, 15, border=15), size, crt=crt).max() > 200


@pytest.mark.parametrize("size", [(0, 10), (10, -1), (MAX_SIDE + 1, 10)])
def test_an_impossible_size_is_refused(size):
    with pytest.raises(ValueError, match="1 to 8192 pixels"):
        Monitor().draw(filled(0, 0), size)


def test_a_change_of_font_or_of_multicolour_alone_is_drawn():
    screen, monitor, size = filled(65, 7, shape=(2, 2)), Monitor(), (90, 90)
    everywhere = np.ones((2, 2), bool)
    for shown in [
        compose(screen, [Panel(0, 0, ["A"], 7, 0)]),
        compose(screen, [Panel(0, 0, ["A"], 7, 0, redrawn({"A": np.eye(8)}))]),
        replace(screen, multicolor=Multicolor(everywhere, 2, 3)),
        replace(screen, multicolor=Multicolor(everywhere, 2, 4)),
    ]:
        assert monitor.draw(shown, size)
        assert np.array_equal(monitor.rgb(), picture(shown, size))


@pytest.mark.parametrize("curved", [False, True])
def test_tiles_are_drawn_redrawn_and_pointed_at_on_any_tube(curved):
    red = TileSet("red", 16, {"red": np.full((1, 16, 16, 4), (255, 0, 0, 255), np.uint8)})
    monitor, size, look = Monitor(), (1366, 768), PictureOptions(crt=True, curved=curved)
    nowhere = np.zeros((22, 80), bool)
    for cell in (1, 0), (22, 79), (9, 30):
        grid = np.zeros((22, 80), np.intp)
        grid[cell[0] - 1, cell[1]] = 1
        tile_map = TileMap(1, [(), ("red",)], grid, nowhere, nowhere, cell)
        monitor.draw(replace(filled(32, 0), tiles=TileView(red, tile_map, WHOLE_MAP)), size, look)
        ys, xs = np.nonzero(monitor.rgb()[..., 0] > 150)
        assert 150 < len(ys) < 400
        assert monitor.cell_at(xs.mean(), ys.mean()) == cell
