"""What the painter sends leaves a terminal with the screen, whatever it showed before."""

from dataclasses import replace

import numpy as np
import pytest

import retro
from retro.terminal.device import Terminal
from retro.terminal.glyphs import cells_of
from retro.terminal.painter import Painter
from retro.video.palettes import palette_rgb
from retro.video.picture_options import PictureOptions

pyte = pytest.importorskip("pyte")
SIZE = (25, 80)
COLORS = [bytes(rgb).hex() for rgb in palette_rgb("cga")]


@pytest.fixture
def painter_for(monkeypatch):
    def make(kind):
        monkeypatch.setenv("TERM", kind)
        monkeypatch.setenv("COLORTERM", "truecolor")
        monkeypatch.setenv("FORCE_COLOR", "1")
        monkeypatch.delenv("NO_COLOR", raising=False)
        return Painter(Terminal())

    return make


@pytest.fixture(scope="module")
def blank():
    with retro.start("mag", seed=7) as game:
        screen = game.screen()
    zeros = np.zeros(SIZE, np.uint8)
    return replace(screen, codes=zeros + 32, ink=zeros + 7, paper=zeros, cursor=None)


def changed(screen, place, **values):
    parts = {name: getattr(screen, name).copy() for name in values}
    for name, value in values.items():
        parts[name][place] = value
    return replace(screen, **parts)


@pytest.mark.parametrize("kind", ["xterm-256color", "screen-256color"])
def test_any_change_arrives(painter_for, blank, kind):
    painter, shown, screen = painter_for(kind), pyte.Screen(80, 25), blank
    stream, random = pyte.Stream(shown), np.random.default_rng(1)
    stream.feed("\x1b[?7l")
    for _ in range(20):
        for _ in range(30):
            row, start = random.integers(3), random.integers(80)
            place = row, slice(start, start + random.choice([1, 2, 5, 30]))
            code, ink, paper = (random.choice(each) for each in ([32, 32, 65, 205], [1, 7], [0, 1]))
            screen = changed(screen, place, codes=code, ink=ink, paper=paper)
        stream.feed(painter.paint(screen, PictureOptions(), SIZE))
        cells = cells_of(screen)
        for row, column in np.ndindex(3, 80):
            cell = shown.buffer[row][column]
            assert ord(cell.data) == cells.characters[row, column]
            assert cell.bg == COLORS[cells.paper[row, column]]
            assert cell.data == " " or cell.fg == COLORS[cells.ink[row, column]]


def test_each_colour_is_set_once_and_a_line_is_erased_in_a_few_bytes(painter_for, blank):
    painter = painter_for("xterm-256color")
    painter.paint(blank, PictureOptions(), SIZE)
    striped = changed(changed(blank, 0, codes=65, ink=1), (0, slice(0, 80, 2)), ink=2)
    assert painter.paint(striped, PictureOptions(), SIZE).count("[38;2;") == 2
    assert len(painter.paint(blank, PictureOptions(), SIZE)) < 16
