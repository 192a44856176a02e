"""The blitter and the monitor, without a window."""

import itertools
import statistics
import time
import timeit
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np
import pygame
from numpy.typing import NDArray

from benchmarks.report import Row, against
from retro.pc.cga import DISPLAYS
from retro.video.blitter import pixels
from retro.video.builtin import builtin_charset
from retro.video.monitor import Look, Monitor
from retro.video.palettes import palette_rgb
from retro.video.screen import Screen

SIZE = (1440, 1080)
SECONDS = 4.0  # for each comparison
CALLS_IN_A_TURN = 6
HERO = 1

Work = Callable[[], object]


def measure() -> Iterator[Row]:
    rng = np.random.default_rng(0)
    pages = [_random_page(rng), _random_page(rng)]
    yield from _blitter(pages)
    steps = [_hero_at(pages[0], 0), _hero_at(pages[0], 1)]
    for work, screens, size, crt, limit in [
        ("CRT frame, whole page changed", pages, SIZE, True, 3),
        ("CRT frame, one step of the hero", steps, SIZE, True, 1),
        ("CRT frame, nothing changed", pages[:1], SIZE, True, None),
        ("Sharp frame, whole page changed", pages, SIZE, False, None),
        ("CRT frame, whole page changed", pages, (1366, 768), True, None),
        ("CRT frame, whole page changed", pages, (3840, 2160), True, None),
    ]:
        ours, baseline = _race(_drawing(screens, size, crt), _smoothscale(pages[0], size))
        yield against(f"{work}, {size[0]} x {size[1]}", ours, baseline, "ms", limit)


def _blitter(pages: Sequence[Screen]) -> Iterator[Row]:
    colors, turns = palette_rgb("cga"), itertools.cycle(pages)
    assert np.array_equal(pixels(pages[0]), _plain_pixels(pages[0]))
    ours, plain, numbers_only = _race(
        lambda: pixels(next(turns)),
        lambda: colors[_plain_pixels(next(turns))],
        lambda: _plain_pixels(next(turns)),
    )

    def row(work: str, baseline: float) -> Row:
        return Row(work, f"{ours:.3g} ms", f"{baseline:.3g} ms", f"{baseline / ours:.1f} x as fast")

    whole_page = row("`pixels()`, whole page changed", plain)
    yield replace(whole_page, target="8 x as fast", met=plain / ours >= 8)
    yield row("The same, against plain numpy without its palette look-up", numbers_only)


def _race(*works: Work) -> list[float]:
    """The typical time of each, in ms. They take turns, so a busy spell touches them all alike."""
    turns = []
    end = time.monotonic() + SECONDS
    while time.monotonic() < end:
        turns.append([min(timeit.repeat(work, number=1, repeat=CALLS_IN_A_TURN)) for work in works])
    return [statistics.median(times) * 1000 for times in zip(*turns, strict=True)]


def _drawing(screens: Sequence[Screen], size: tuple[int, int], crt: bool) -> Work:
    monitor, look, turns = Monitor(), Look(crt=crt), itertools.cycle(screens)
    return lambda: monitor.draw(next(turns), size, look)


def _smoothscale(screen: Screen, size: tuple[int, int]) -> Work:
    source = pygame.Surface((640, 200), depth=32)
    pygame.surfarray.blit_array(source, palette_rgb("cga")[pixels(screen)].swapaxes(0, 1))
    return lambda: pygame.transform.smoothscale(source, size)


def _plain_pixels(screen: Screen) -> NDArray[np.uint8]:
    inked = screen.charset.glyphs[screen.codes]
    cells = np.where(inked, screen.ink[..., None, None], screen.paper[..., None, None])
    return cells.transpose(0, 2, 1, 3).reshape(200, 640)


def _random_page(rng: np.random.Generator) -> Screen:
    """The worst case: any glyph in any colours in every cell."""
    codes, ink, paper = (rng.integers(0, limit, (25, 80), np.uint8) for limit in (256, 16, 8))
    return Screen(codes, ink, paper, 0, None, builtin_charset("cga"), DISPLAYS[80])


def _hero_at(page: Screen, step: int) -> Screen:
    """A busy step: the hero and a monster move, and the message and the hit points change."""
    codes = page.codes.copy()
    codes[12, 40 + step], codes[8 + step, 20] = HERO, ord("D")
    codes[0, :30] = codes[23, 15:18] = ord("a") + step
    return replace(page, codes=codes)
