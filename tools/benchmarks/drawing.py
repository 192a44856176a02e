"""The blitter and the monitor, without a window, on the games' own screens.

Each figure comes from new processes, in which the work is timed before its baseline has run:
large arrays that were freed earlier would leave the allocator faster than a player finds it.
"""

import itertools
import multiprocessing
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray

import retro
from benchmarks.report import Row, against
from retro.replay.player import ReplayPlayer, load_replay
from retro.video.monitor import Monitor
from retro.video.palettes import palette_rgb
from retro.video.picture_options import PictureOptions
from retro.video.screen import Screen

FULL, LAPTOP, UHD = (1440, 1080), (1366, 768), (3840, 2160)
SHARP, CRT, CURVED = (
    PictureOptions(),
    PictureOptions(crt=True),
    PictureOptions(crt=True, curved=True),
)
PROCESSES = 5
CALLS = 60
REPLAY = (
    Path(__file__).resolve().parents[2] / "tests" / "games" / "mag" / "samples" / "death.replay"
)
KEYS_PLAYED = 328  # by then, most of a level is on the map
HELP_AND_BACK = ("f1", "escape")

Work = Callable[[], object]
Times = tuple[float, float]  # of the work and of its baseline, in ms


def measure() -> Iterator[Row]:
    ours, plain = in_new_processes(_pixels)
    figures = f"{ours:.3g} ms", f"{plain:.3g} ms", f"{plain / ours:.1f} x as fast"
    yield Row("`Session.pixels()` after a key", *figures, "8 x as fast", plain / ours >= 8)
    for work, screens, size, look, limit in [
        ("CRT frame, map to help page", _map_and_help, FULL, CRT, 3),
        ("CRT frame, map to help page", _map_and_help, LAPTOP, CRT, 4),
        ("CRT frame, map to help page", _map_and_help, UHD, CRT, None),
        ("CRT frame, one step of the hero", _step, FULL, CRT, 1),
        ("CRT frame on the 1702, Mindmaster's title to its board", _title_and_board, FULL, CRT, 3),
        ("Curved CRT frame, map to help page", _map_and_help, FULL, CURVED, 10),
        ("Sharp frame, map to help page", _map_and_help, FULL, SHARP, None),
    ]:
        times = in_new_processes(partial(_drawing, screens, size, look))
        yield against(f"{work}, {size[0]} x {size[1]}", *times, "ms", limit)
    work = "`Session.frame()` with the CRT, map to help page, 1440 x 1080"
    yield against(work, *in_new_processes(_frame), "ms", 5)


def in_new_processes(timing: Callable[[], Times]) -> Times:
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        ours, baseline = zip(*(pool.apply(timing) for _ in range(PROCESSES)), strict=True)
    return statistics.median(ours), statistics.median(baseline)


def median_ms(work: Work, before: Work = lambda: None) -> float:
    times = []
    for _ in range(CALLS):
        before()
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1000


def _drawing(
    screens: Callable[[], list[Screen]], size: tuple[int, int], look: PictureOptions
) -> Times:
    monitor, turns = Monitor(), itertools.cycle(screens())
    return median_ms(lambda: monitor.draw(next(turns), size, look)), smoothscale_ms(size)


def _frame() -> Times:
    with _mag() as game:
        keys = itertools.cycle(HELP_AND_BACK)
        ours = median_ms(lambda: game.frame(FULL, crt=True), lambda: game.press(next(keys)))
    return ours, smoothscale_ms(FULL)


def _pixels() -> Times:
    colors = np.pad(palette_rgb("cga"), ((0, 0), (0, 1))).view(np.uint32).ravel()
    with _mag() as game:
        glyphs, keys = game.screen().charset.glyphs, itertools.cycle("hl")

        def plain() -> NDArray[np.uint32]:
            attributes = game.colors[..., None, None]
            cells = np.where(glyphs[game.codes], attributes & 0x0F, attributes >> 4 & 0x07)
            return colors.take(cells.transpose(0, 2, 1, 3).reshape(200, 640))

        def press() -> None:
            game.press(next(keys))

        return median_ms(game.pixels, press), median_ms(plain, press)


def smoothscale_ms(size: tuple[int, int]) -> float:
    source = pygame.Surface((640, 200), depth=32)
    with _mag() as game:
        pygame.surfarray.blit_array(source, palette_rgb("cga")[game.pixels()].swapaxes(0, 1))
    return median_ms(lambda: pygame.transform.smoothscale(source, size))


def _mag() -> retro.Session:
    game = retro.start("mag", seed=1)
    game.press("return")
    return game


def _step() -> list[Screen]:
    with ReplayPlayer(load_replay(REPLAY)) as player:
        player.seek(KEYS_PLAYED - 1)
        before = player.screen()
        player.seek(KEYS_PLAYED)
        return [before, player.screen()]


def _map_and_help() -> list[Screen]:
    with _mag() as game:
        game.press(HELP_AND_BACK[0])
        return [_step()[1], game.screen()]


def _title_and_board() -> list[Screen]:
    with retro.start("mindmaster", seed=7) as game:
        title = game.screen()
        game.press("1")
        return [title, game.screen()]
