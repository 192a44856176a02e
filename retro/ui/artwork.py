"""The launcher's pictures, in CP437 characters and CGA colours."""

from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from retro.descriptions.base import AnyDescription
from retro.descriptions.card import HOLE, PEG
from retro.video.charset import Charset
from retro.video.palettes import palette_rgb
from retro.video.panels.lettering import Font, redrawn
from retro.video.panels.panel import Panel
from retro.video.screen import GUEST_COLORS, Display

BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, GRAY = range(8)
DARK_GRAY, LIGHT_BLUE, LIGHT_GREEN, LIGHT_CYAN, LIGHT_RED, PINK, YELLOW, WHITE = range(8, 16)

DISPLAY = Display("cga", pixel_aspect=5 / 12, border=(16, 5, 16, 5), guest="vic-ii")

LOGO = (
    "██▀▀▀█▄ ██▀▀▀▀ ▀▀██▀▀ ██▀▀▀█▄ ▄█▀▀▀█▄",
    "██▄▄▄█▀ ██▄▄▄    ██   ██▄▄▄█▀ ██   ██",
    "██ ▀█▄  ██       ██   ██ ▀█▄  ██   ██",
    "▀▀   ▀▀ ▀▀▀▀▀▀   ▀▀   ▀▀   ▀▀  ▀▀▀▀▀ ",
)
LOGO_COLORS = (WHITE, LIGHT_CYAN, CYAN, LIGHT_BLUE)
STRIPES = (LIGHT_RED, YELLOW, LIGHT_GREEN, LIGHT_CYAN, LIGHT_BLUE)

ICON = (
    "........",
    ".WWWWW..",
    ".WW..WW.",
    ".CCCCC..",
    ".CC.CC..",
    ".BB..BB.",
    "........",
    "RRYYGGBB",
)
ICON_COLORS = {
    ".": BLACK, "W": WHITE, "C": LIGHT_CYAN, "B": LIGHT_BLUE,
    "R": LIGHT_RED, "Y": YELLOW, "G": LIGHT_GREEN,
}  # fmt: skip


def logo(row: int, column: int) -> Iterator[Panel]:
    """The name, and stripes that run from it to the right margin."""
    for offset, (line, color) in enumerate(zip(LOGO, LOGO_COLORS, strict=True)):
        yield Panel(row + offset, column, [line], color, BLACK)
    for number, color in enumerate(STRIPES):
        yield Panel(row + 3, column + 40 + 7 * number, ["▀" * 7], color, BLACK)


def picture(game: AnyDescription) -> Iterator[Panel]:
    """A game's glimpse of itself, in its own machine's colours."""
    shift = GUEST_COLORS if game.machine.chip == DISPLAY.guest else 0
    for part in game.card.picture:
        yield Panel(part.row, part.column, part.lines, part.ink + shift, BLACK, font=Font.GAME)


@cache
def lettering() -> Charset:
    """Our VGA set, with four signs redrawn as the halves of a round peg and of its hole."""
    y, x = np.ogrid[-7.5:8, -7.5:8]
    radius = np.hypot(x, y * 1.2)  # these dots are taller than they are wide
    peg = radius < 7.7
    halves = [*np.hsplit(peg, 2), *np.hsplit(peg & (radius > 5.9), 2)]
    return redrawn(dict(zip(PEG + HOLE, halves, strict=True)), base="vga")


def icon() -> NDArray[np.uint8]:
    """For the title bar and the task bar: RGB (64, 64, 3)."""
    dots = palette_rgb("cga")[[[ICON_COLORS[dot] for dot in line] for line in ICON]]
    return dots.repeat(8, axis=0).repeat(8, axis=1)
