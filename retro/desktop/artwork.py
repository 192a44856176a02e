"""The launcher's pictures, in CP437 characters and CGA colours."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

import numpy as np
import pygame

from retro.video.builtin import builtin_charset
from retro.video.charset import Charset
from retro.video.overlay import Panel
from retro.video.palettes import palette_rgb

BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, GRAY = range(8)
DARK_GRAY, LIGHT_BLUE, LIGHT_GREEN, LIGHT_CYAN, LIGHT_RED, PINK, YELLOW, WHITE = range(8, 16)

LOGO = (
    "██▀▀▀█▄ ██▀▀▀▀ ▀▀██▀▀ ██▀▀▀█▄ ▄█▀▀▀█▄",
    "██▄▄▄█▀ ██▄▄▄    ██   ██▄▄▄█▀ ██   ██",
    "██ ▀█▄  ██       ██   ██ ▀█▄  ██   ██",
    "▀▀   ▀▀ ▀▀▀▀▀▀   ▀▀   ▀▀   ▀▀  ▀▀▀▀▀ ",
)
LOGO_COLORS = (WHITE, LIGHT_CYAN, CYAN, LIGHT_BLUE)
STRIPES = (LIGHT_RED, YELLOW, LIGHT_GREEN, LIGHT_CYAN, LIGHT_BLUE)

# A game in progress: each letter is a peg of that colour, and "x" and "o" are its feedback.
BOARD = (
    "              ..  ..  ..  ..    ",
    "    x x x x   GG  YY  BB  PP    ",
    "    x x o o   GG  BB  YY  PP    ",
    "    x o o     BB  YY  GG  WW    ",
    "    o         RR  RR  GG  WW    ",
)
PEGS = {"W": WHITE, "R": LIGHT_RED, "Y": YELLOW, "P": PINK, "G": LIGHT_GREEN, "B": LIGHT_BLUE}
PEG, HOLE = "⌠⌡", "≤≥"  # see `lettering`
FEEDBACK = {"x": DARK_GRAY, "o": WHITE}

DUNGEON = (
    " ╔═════════╗       ╔══════════╗ ",
    " ║··!······╬▒▒▒▒   ║···D····♦·║ ",
    " ║····☺··k·║   ▒▒▒▒╬··········║ ",
    " ║·≡·······║   ▒   ║·?·····$$·║ ",
    " ╚═════════╝ ▒▒▒   ╚══════════╝ ",
)
DUNGEON_COLORS = dict.fromkeys("╔═╗║╚╝╬", BROWN) | {
    "·": GREEN,
    "▒": DARK_GRAY,
    "☺": WHITE,
    "!": PINK,
    "?": GRAY,
    "$": YELLOW,
    "≡": GRAY,
    "k": LIGHT_GREEN,
    "D": LIGHT_RED,
    "♦": LIGHT_CYAN,
}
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


def logo(row: int, column: int) -> Iterator[Panel]:
    """The name, and stripes that run from it to the right margin."""
    for offset, (line, color) in enumerate(zip(LOGO, LOGO_COLORS, strict=True)):
        yield Panel(row + offset, column, [line], color, BLACK)
    for number, color in enumerate(STRIPES):
        yield Panel(row + 3, column + 40 + 7 * number, ["▀" * 7], color, BLACK)


def picture(game: str, row: int, column: int) -> Iterator[Panel]:
    """A glimpse of the game, 32 cells by 5."""
    if game == "mag":
        return _painted(DUNGEON, DUNGEON_COLORS, {}, row, column)
    shapes = {peg * 2: PEG for peg in PEGS} | dict.fromkeys(FEEDBACK, "•") | {"..": HOLE}
    return _painted(BOARD, PEGS | FEEDBACK | {".": DARK_GRAY}, shapes, row, column)


@cache
def lettering() -> Charset:
    """Our VGA set, with four signs redrawn as the halves of a round peg and of its hole."""
    vga = builtin_charset("vga")
    y, x = np.ogrid[-7.5:8, -7.5:8]
    radius = np.hypot(x, y * 1.2)  # these dots are taller than they are wide
    peg = radius < 7.7
    glyphs = vga.glyphs.copy()
    for signs, shape in ((PEG, peg), (HOLE, peg & (radius > 5.9))):
        glyphs[list(signs.encode("cp437"))] = np.hsplit(shape, 2)
    return replace(vga, glyphs=glyphs)


def icon() -> pygame.Surface:
    """For the title bar and the task bar."""
    colors = palette_rgb("cga")
    numbers = PEGS | {".": BLACK, "C": LIGHT_CYAN}
    dots = bytes(part for line in ICON for dot in line for part in colors[numbers[dot]])
    return pygame.transform.scale(pygame.image.frombuffer(dots, (8, 8), "RGB"), (64, 64))


def _painted(
    lines: Sequence[str],
    colors: Mapping[str, int],
    shapes: Mapping[str, str],
    row: int,
    column: int,
) -> Iterator[Panel]:
    for at, line in enumerate(lines, row):
        left = column
        for char, run in itertools.groupby(line):
            text = "".join(run)
            for old, new in shapes.items():
                text = text.replace(old, new)
            if char in colors:
                yield Panel(at, left, [text], colors[char], BLACK)
            left += len(text)
