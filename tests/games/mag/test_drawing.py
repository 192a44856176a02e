"""The quick ways to draw leave just what drawing cell by cell would."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

from retro.games.mag.options import ScreenMode
from retro.games.mag.screens.dungeon_map import draw_afresh, draw_cell, redraw
from retro.games.mag.screens.top_line import clear_screen, erase
from retro.games.mag.world.geometry import CELLS, COLUMNS, ROWS
from retro.games.mag.world.terrain import Has
from tests.games.mag.table import Table


def half_explored(seed):
    rng = random.Random(seed)
    game = Table(seed, level=rng.randint(1, 26)).game
    game.display.set_mode(rng.choice(list(ScreenMode)))
    game.hero.deluded = rng.random() < 0.5
    for cell in rng.sample(range(2 * COLUMNS, CELLS - COLUMNS), rng.choice([0, 20, 1000])):
        game.level.flags[cell] |= Has.SEEN
    return game


def traces(game):
    display = game.display
    position = display.row, display.column, display.attribute
    return game.bios.snapshot(), bytes(display.shadow), position, game.rng.state


@settings(max_examples=25)
@given(st.integers(0, 2**32 - 1))
def test_drawing_afresh(seed):
    quick, plain = half_explored(seed), half_explored(seed)
    draw_afresh(quick)
    erase(plain)
    clear_screen(plain)
    for cell in range(CELLS - 1):
        draw_cell(plain, cell)
    assert traces(quick) == traces(plain)


@settings(max_examples=25)
@given(st.integers(0, 2**32 - 1))
def test_redrawing(seed):
    quick, plain = half_explored(seed), half_explored(seed)
    for row in range(1, ROWS - 1):
        quick.display.mark_dirty(row, 0, COLUMNS - 1)
    redraw(quick)
    for cell in range(COLUMNS, CELLS - COLUMNS):
        draw_cell(plain, cell)
    assert traces(quick) == traces(plain)


@settings(max_examples=50)
@given(st.integers(0, 90), st.text("ab ", max_size=90), st.text("ab ", max_size=90))
def test_text_keeps_the_color_of_characters_that_are_already_there(column, first, second):
    quick, plain = Table().game, Table().game
    for color, text in enumerate((first, second), 1):
        quick.display.color(color)
        quick.display.write_at(0, column, text)
        plain.display.color(color)
        for at, character in enumerate(text, column):
            plain.display.put(0, at, ord(character))
    assert traces(quick)[:2] == traces(plain)[:2]
