"""A frame in tiles: reading the map's sprites off the screen, and drawing them with the text."""

import itertools
import statistics
import time
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum
from functools import partial

import numpy as np

from benchmarks.drawing import CRT, LAPTOP, REPLAY, SHARP, Times, in_new_processes, smoothscale_ms
from benchmarks.report import Row, against
from retro.replay.player import ReplayPlayer, load_replay
from retro.tilesets.loading import builtin_tiles
from retro.video.monitor import Monitor
from retro.video.picture_options import PictureOptions
from retro.video.tiles.view import TileView

DESKTOP = (1920, 1080)
FAR_APART = ((2, 1), (21, 77))
MOST_CELLS_OF_A_STEP = 18  # the nine round the hero, before and after


class Move(Enum):
    STEP = "a step"
    DOOR = "a step that lights or dims a room"
    SCROLL = "a scrolled frame"


def measure() -> Iterator[Row]:
    for size, (look, zoom), move in itertools.product(
        (LAPTOP, DESKTOP), ((SHARP, 32), (CRT, 64)), Move
    ):
        times = in_new_processes(partial(_frames, size, look, zoom, move))
        work = f"Tiles of {zoom}{', CRT' * look.crt}: {move.value}, {size[0]} x {size[1]}"
        yield against(work, *times, "ms", 4 if move is Move.SCROLL else 1)


def _frames(size: tuple[int, int], look: PictureOptions, zoom: int, move: Move) -> Times:
    """The median over such moves in a whole game. To scroll, the view jumps between corners."""
    monitor, tiles, corners = Monitor(), builtin_tiles(), itertools.cycle(FAR_APART)
    times, before = [], None
    middle: tuple[int, int] | None = None
    with ReplayPlayer(load_replay(REPLAY)) as player:
        while not player.finished:
            player.step()
            screen, start = player.screen(), time.perf_counter()
            now = player.tile_map()
            if now and move is Move.SCROLL:
                now = replace(now, focus=next(corners))
            monitor.draw(replace(screen, tiles=TileView(tiles, now, zoom)), size, look)
            seconds = time.perf_counter() - start
            was_in_middle, middle = middle, monitor.cell_at(size[0] / 2, size[1] / 2)
            if now and before and now.focus != before.focus:
                relit = np.count_nonzero(now.dim != before.dim) > MOST_CELLS_OF_A_STEP
                made = Move.SCROLL if middle != was_in_middle else Move.DOOR if relit else Move.STEP
                if made is move:
                    times.append(seconds)
            before = now
    return statistics.median(times) * 1000, smoothscale_ms(size)
