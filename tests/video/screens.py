"""Screens to draw, and plain ways to draw and measure them."""

import numpy as np

from retro.video.builtin import builtin_charset
from retro.video.charset import Charset, Order
from retro.video.crt.light import to_light
from retro.video.monitor import Monitor
from retro.video.picture_options import PictureOptions
from retro.video.screen import Display, Screen

CGA = Display("cga", 5 / 12, (16, 5, 16, 5))
VIC = Display("vic-ii", 0.75, (32, 23, 32, 24))
WINDOWS = [(800, 600), (1366, 768), (1920, 1080), (3840, 2160)]


def filled(code, ink, paper=0, *, display=CGA, charset=None, shape=None, border=0):
    shape = shape or (25, 80 if display is CGA else 40)
    charset = charset or builtin_charset("cga" if display is CGA else "c128")
    planes = [np.full(shape, value, np.uint8) for value in (code, ink, paper)]
    return Screen(*planes, border, None, charset, display)


def random_charset(rng, width, height):
    return Charset(rng.random((256, height, width)) < 0.4, Order.CP437)


def tiled_charset(pattern):
    """Every glyph is this 8 x 8 pattern."""
    return Charset(np.broadcast_to(pattern, (256, 8, 8)).astype(bool), Order.CP437)


def noise(rng, **options):
    screen = filled(0, 0, **options)
    for plane, limit in (screen.codes, 256), (screen.ink, 16), (screen.paper, 16):
        plane[:] = rng.integers(0, limit, plane.shape)
    return screen


def picture(screen, size, **look):
    monitor = Monitor()
    monitor.draw(screen, size, PictureOptions(**look))
    return monitor.rgb()


def light(rgb):
    return to_light(np.arange(256))[rgb]


def lit_area(rgb):
    """The part of a picture between its first and last lit rows and columns."""
    rows, columns = (np.flatnonzero(rgb.any(axis=(axis, 2))) for axis in (1, 0))
    return rgb[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
