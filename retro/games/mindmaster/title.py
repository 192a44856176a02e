"""The title screen."""

from retro.c128.basic import Basic, Source
from retro.c128.petscii import Control
from retro.games.mindmaster import timing
from retro.games.mindmaster.layout import (
    BLUE,
    CYAN,
    GREEN,
    LIGHT_BLUE,
    LIGHT_GREEN,
    LIGHT_RED,
    WHITE,
)
from retro.games.mindmaster.state import Shimmer

_LOGO = (
    "╭╮╭╮┬╭╮ ╮┌──╮╭╮╭╮╭──╮╭──╮─┬─╭──┌─╮",
    "││││││╰╮││  ]│││││  │[    │ │  │ ]",
    "│╰╯│││ ╰┤│  ]│╰╯│├──┤╰──╮ │ ├─ ├┬╯",
    "│  │││  ││  ]│  ││  │   ] │ │  │╰╮",
    "└  ┘┴└  ┘└──╯└  ┘└  ┘╰──╯ ┴ ╰──└ ╰",
)
# The brackets stand for upright lines just left and just right of centre, which few fonts have.
_OFF_CENTRE = str.maketrans("[]", "\U0001fb71\U0001fb74")

_MENU = (
    (10, CYAN, "1", "NORMAL MODE"),
    (12, LIGHT_BLUE, "2", "EXPERT MODE"),
    (14, BLUE, "C", "CUSTOM MODE"),
    (16, LIGHT_RED, "Q", "QUIT"),
)


def draw_menu(basic: Basic, offer_previous: bool) -> None:
    for row, color, key, label in _MENU:
        basic.work(timing.TITLE_MENU / len(_MENU))
        basic.color(Source.TEXT, color)
        basic.char(13, row, Control.REVERSE_ON, key, Control.REVERSE_OFF, "  ", label)
    if offer_previous:
        basic.color(Source.TEXT, WHITE)
        basic.char(4, 19, "PRESS SPACE FOR PREVIOUS OPTIONS")
    basic.color(Source.TEXT, GREEN)
    basic.char(9, 23, "VERSION 1.3 2019/08/26")
    basic.color(Source.TEXT, LIGHT_GREEN)
    basic.char(14, 24, "BY KELLY FOX")


def draw_logo(basic: Basic, shimmer: Shimmer) -> None:
    """One pass. Five rows take their turns in a cycle of seven, so the light seems to travel."""
    for row, text in enumerate(_LOGO, 4):
        basic.color(Source.TEXT, shimmer.next_color())
        basic.char(3, row, text.translate(_OFF_CENTRE))
        basic.work(timing.LOGO_ROW)
