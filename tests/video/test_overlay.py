from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.video.charset import Order
from retro.video.codepages import UNICODE
from retro.video.layout import fit
from retro.video.overlay import Panel, blank_screen, boxed, centered, compose, encode, origin
from retro.video.screen import Cursor
from tests.video.screens import VIC, filled, noise

panels = st.builds(
    Panel,
    st.integers(-8, 30),
    st.integers(-20, 90),
    st.lists(st.text("abc ", max_size=9), max_size=4),
    st.integers(0, 15),
    st.integers(0, 15),
)


def text(screen):
    return ["".join(UNICODE[screen.charset.order][code] for code in row) for row in screen.codes]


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


def test_one_box_serves_both_machines():
    box = boxed(["Café", "► Quit"], 1, 0, title="Menu")
    assert text(compose(filled(0, 0, shape=(4, 10)), [box])) == [
        "┌─ Menu ─┐",
        "│ Café   │",
        "│ ► Quit │",
        "└────────┘",
    ]
    assert text(compose(filled(0, 0, display=VIC, shape=(4, 10)), [box])) == [
        "┌─ MENU ─┐",
        "│ CAFE   │",
        "│ > QUIT │",
        "└────────┘",
    ]


@given(st.lists(st.text(), max_size=5), st.text(), st.integers(4, 30), st.integers(2, 9))
def test_a_box_has_the_size_asked_for(lines, title, width, height):
    box = boxed(lines, 1, 0, title=title, width=width, height=height)
    assert [len(line) for line in box.lines] == [width] * height


def test_centred_on_a_blank_screen():
    screen = blank_screen(noise(np.random.default_rng(0), shape=(3, 6)), paper=1)
    assert (screen.border, screen.paper.min(), screen.paper.max()) == (1, 1, 1)
    shown = compose(screen, [centered(Panel(0, 0, ["hi"], 7, 1), screen)])
    assert text(shown) == ["      ", "  hi  ", "      "]


@given(st.text(), st.sampled_from(Order))
def test_any_text_takes_one_cell_a_character(words, order):
    assert len(encode(words, order)) == len(words)


def test_missing_characters_get_look_alikes():
    assert encode("“ő” ● 漢", Order.CP437) == b'"o" \x07 ?'
    assert encode("╔═█", Order.SCREEN_CODE) == bytes([112, 64, 160])
