"""A frame in tiles: naming the map's sprites, laying the comforts over it, and drawing it."""

import itertools
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import retro
from benchmarks.drawing import (
    CRT,
    LAPTOP,
    SHARP,
    Times,
    in_new_processes,
    median_ms,
    smoothscale_ms,
)
from benchmarks.report import Row, against
from retro.tilesets.loading import builtin_tiles
from retro.video.monitor import Look, Monitor
from retro.video.overlay import compose
from retro.video.tile_view import WHOLE_MAP, TileView

DESKTOP = (1920, 1080)
SEED, TRIPS = 3, 40  # enough exploring to put several rooms on the map
THERE_AND_BACK = ("hl", "lh", "jk", "kj")
FAR_APART = ((2, 1), (21, 77))


def measure() -> Iterator[Row]:
    for size, (name, look) in itertools.product((LAPTOP, DESKTOP), (("", SHARP), (", CRT", CRT))):
        for work, zoom, scrolls, limit in [
            ("a step, whole level", WHOLE_MAP, False, 1),
            ("a step at 64 pixels", 64, False, 1),
            ("a scrolled frame at 32 pixels", 32, True, 4),
            ("a scrolled frame at 64 pixels", 64, True, 4),
        ]:
            times = in_new_processes(partial(_frames, size, look, zoom, scrolls))
            yield against(f"Tiles: {work}{name}, {size[0]} x {size[1]}", *times, "ms", limit)


def _frames(size: tuple[int, int], look: Look, zoom: int, scrolls: bool) -> Times:
    """The hero steps to and fro. To scroll, the view also jumps between two corners."""
    monitor, tiles, corners = Monitor(), builtin_tiles(), itertools.cycle(FAR_APART)
    with retro.start("mag", seed=SEED, assist=True) as game:
        game.set_comfort("more", True)
        for key in ("A", "return", *["Z", "tab"] * TRIPS):
            game.press(key)
        keys = itertools.cycle(next(pair for pair in THERE_AND_BACK if _can_step(game, pair)))

        def draw() -> None:
            tile_map = game.tile_map()
            assert tile_map
            if scrolls:
                tile_map = replace(tile_map, focus=next(corners))
            screen = replace(game.screen(), tiles=TileView(tiles, tile_map, zoom))
            monitor.draw(compose(screen, game.overlay()), size, look)

        return median_ms(draw, lambda: game.press(next(keys))), smoothscale_ms(size)


def _can_step(game: retro.Session, there_and_back: str) -> bool:
    places = []
    for key in there_and_back:
        game.press(key)
        tile_map = game.tile_map()
        places.append(tile_map and tile_map.focus)
    return places[0] != places[1]
