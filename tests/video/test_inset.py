"""MAG's side panels in small text, which are the inset of its screen."""

from dataclasses import replace

import numpy as np
import pytest

import retro
from retro.games.mag.items.item import Item
from retro.games.mag.items.kinds import Kind
from retro.tilesets.loading import builtin_tiles
from retro.video.monitor import Monitor
from retro.video.panels.overlay import compose
from retro.video.picture_options import PictureOptions
from retro.video.tiles.view import TileView

SIZE = (1280, 720)
LOOKS = [PictureOptions(), PictureOptions(crt=True), PictureOptions(crt=True, curved=True)]


@pytest.fixture
def game():
    with retro.start("mag", seed=3, assist=True) as game:
        game.press("return")
        pack = game.program.game.pack
        while len(pack) < 29:
            pack.slots.insert(0, Item(Kind.DAGGER))
            pack.count += 1
        for name in "panels", "small_panels":
            game.set_comfort(name, True)
        yield game


def picture(game, tiles=False):
    view = TileView(builtin_tiles(), game.tile_map()) if tiles else None
    return compose(replace(game.screen(), tiles=view), game.overlay())


def test_a_pack_of_29_is_listed_whole_beside_a_map_of_the_same_size(game):
    screen = picture(game)
    assert screen.codes.shape == (25, 112)
    assert "more:" not in "".join(screen.inset.screen.lines())
    game.set_comfort("small_panels", False)
    assert "more:" in "".join(picture(game).lines())


@pytest.mark.parametrize("tiles", [False, True])
@pytest.mark.parametrize("look", LOOKS)
def test_each_line_can_be_pointed_at_and_changes_are_drawn(game, look, tiles):
    monitor, fresh = Monitor(), Monitor()
    monitor.draw(picture(game, tiles), SIZE, look)
    cells = [cell for y in range(SIZE[1]) if (cell := monitor.cell_at(1050, y))]
    assert {row for row, _ in cells} == set(range(50)) and all(each >= 80 for _, each in cells)
    for key in "right", "left", "i":
        game.press(key)
        monitor.draw(picture(game, tiles), SIZE, look)
    fresh.draw(picture(game, tiles), SIZE, look)
    assert np.array_equal(monitor.buffer[:, 900:], fresh.buffer[:, 900:])


@pytest.mark.parametrize("size", [(1, 1), (40, 3), (320, 240)])
def test_any_window_will_do(game, size):
    assert Monitor().draw(picture(game), size)
