from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.video.blitter import pixels
from retro.video.builtin import builtin_charset
from retro.video.charset import Order
from retro.video.layout import fit
from retro.video.panels.lettering import Font, redrawn
from retro.video.panels.overlay import blank_screen, boxed, centered, compose, encode, origin
from retro.video.panels.panel import Panel
from retro.video.screen import Cursor
from tests.video.screens import VIC, filled, noise, random_charset

panels = st.builds(
    Panel,
    st.integers(-8, 30),
    st.integers(-20, 90),
    st.lists(st.text("abc ", max_size=9), max_size=4),
    st.integers(0, 15),
    st.integers(0, 15),
)


def cells(screen):
    return np.stack([screen.codes, screen.ink, screen.paper], axis=-1)


@given(st.lists(panels, max_size=4))
def test_each_cell_is_the_last_panels_or_the_games_or_border(panels):
    screen = noise(np.random.default_rng(0), border=3)
    before = cells(screen)
    composed = cells(compose(screen, panels))
    top, left = origin(panels)
    expected = np.full_like(composed, (32, 3, 3))
    expected[top : top + 25, left : left + 80] = before
    for panel in panels:
        for row, line in enumerate(panel.lines, top + panel.row):
            for column, letter in enumerate(line.ljust(panel.width), left + panel.column):
                expected[row, column] = ord(letter), panel.ink, panel.paper
    assert np.array_equal(composed, expected)
    assert np.array_equal(cells(screen), before)


def test_no_panels_cost_nothing():
    screen = filled(0, 0)
    assert compose(screen, [Panel(-5, -5, [], 1, 2)]) is screen


def test_a_side_panel_keeps_the_dots_shape():
    wider = compose(filled(0, 0), [Panel(0, 80, ["x" * 26], 7, 0)])
    across, down = fit(wider, (1920, 1080), border=True, square_pixels=False)
    assert (across.cells, down.cells) == (106, 25)
    assert across.scale / down.scale == pytest.approx(5 / 12)


def test_the_cursor_moves_with_the_game_and_hides_under_a_panel():
    screen = replace(filled(0, 0), cursor=Cursor(3, 4, 6, 7, 7))
    assert compose(screen, [Panel(-1, -2, ["ab"], 7, 0)]).cursor == Cursor(4, 6, 6, 7, 7)
    assert compose(screen, [Panel(3, 3, ["ab"], 7, 0)]).cursor is None


@pytest.mark.parametrize(
    ("font", "lines"),
    [
        (Font.BUILT_IN, ["┌─ Menu ─┐", "│ Café   │", "│ ► Quit │", "└────────┘"]),
        (Font.GAME, ["┌─ MENU ─┐", "│ CAFE   │", "│ > QUIT │", "└────────┘"]),
    ],
)
def test_only_the_games_font_limits_a_panel_to_the_games_letters(font, lines):
    box = replace(boxed(["Café", "► Quit"], 1, 0, title="Menu"), font=font)
    assert compose(filled(0, 0, display=VIC, shape=(4, 10)), [box]).lines() == lines


@given(st.integers(1, 40), st.integers(1, 40), st.sampled_from(Order))
def test_a_panel_is_readable_and_the_game_keeps_its_font_at_any_size(width, height, order):
    font = replace(random_charset(np.random.default_rng(0), width, height), order=order)
    letters = "".join(map(chr, range(33, 127)))
    screen = filled(5, 1, charset=font, shape=(2, len(letters)))
    composed = compose(screen, [Panel(0, 0, [letters], 1, 0)])
    tall, wide = composed.cell
    panel, game = np.vsplit(pixels(composed), 2)
    assert len({cell.tobytes() for cell in np.hsplit(panel, len(letters))}) == len(letters)
    other = replace(composed, charset=replace(font, glyphs=~font.glyphs))
    assert np.array_equal(pixels(other)[:tall], panel)
    assert np.array_equal(game[:: tall // height, :: wide // width], pixels(screen)[height:])
    assert fit(composed, (999, 777), True, False).area == fit(screen, (999, 777), True, False).area


@given(st.integers(1, 40), st.integers(1, 40))
def test_box_lines_join_at_any_size(width, height):
    screen = filled(0, 0, charset=random_charset(np.random.default_rng(0), width, height))
    composed = compose(screen, [Panel(0, 0, ["─┼─"], 1, 0)])
    tall, wide = composed.cell
    dots = pixels(composed)[:tall, : 3 * wide]
    assert dots.all(axis=0).any() and dots.all(axis=1).any()


def test_fonts_mix_and_outlast_a_second_composing():
    ring = np.pad(np.zeros((6, 6)), 1, constant_values=1)
    first = [Panel(0, 0, ["a"], 1, 0, redrawn({"a": ring})), Panel(0, 1, ["a"], 1, 0, Font.GAME)]
    screen = compose(filled(0, 0, display=VIC, shape=(1, 2)), first)
    screen = compose(screen, [Panel(0, -1, ["a"], 1, 0)])
    glyphs = builtin_charset("cga").glyphs[97], ring, builtin_charset("c128").glyphs[1]
    assert np.array_equal(pixels(screen), np.hstack(glyphs))


@given(st.lists(st.text(), max_size=5), st.text(), st.integers(4, 30), st.integers(2, 9))
def test_a_box_has_the_size_asked_for(lines, title, width, height):
    box = boxed(lines, 1, 0, title=title, width=width, height=height)
    assert [len(line) for line in box.lines] == [width] * height


def test_centred_on_a_blank_screen():
    screen = blank_screen(noise(np.random.default_rng(0), shape=(3, 6)), paper=1)
    assert (screen.border, screen.paper.min(), screen.paper.max()) == (1, 1, 1)
    shown = compose(screen, [centered(Panel(0, 0, ["hi"], 7, 1), screen)])
    assert shown.lines() == ["      ", "  hi  ", "      "]


@given(st.text(), st.sampled_from(Order))
def test_any_text_takes_one_cell_a_character(words, order):
    assert len(encode(words, order)) == len(words)


def test_missing_characters_get_look_alikes():
    assert encode("“ő” ● 漢", Order.CP437) == b'"o" \x07 ?'
    assert encode("╔═█", Order.SCREEN_CODE) == bytes([112, 64, 160])
