"""The colours of menus and panels, on a colour screen and on a monochrome one."""

from typing import NamedTuple

from retro.games.mag.game import Game
from retro.games.mag.screens import colors

BLACK = 0
DARK_GRAY = 8


class Theme(NamedTuple):
    paper: int  # of menus; side panels are black, like the map
    frame: int
    text: int
    faint: int
    key: int
    chosen: int  # paper, under black ink
    side_frame: int
    good: int
    warning: int
    danger: int
    alarm: int  # paper, under `text`


COLOR = Theme(
    paper=colors.BLUE,
    frame=colors.LIGHT_CYAN,
    text=colors.WHITE,
    faint=colors.GRAY,
    key=colors.YELLOW,
    chosen=colors.LIGHT_CYAN,
    side_frame=DARK_GRAY,
    good=colors.LIGHT_GREEN,
    warning=colors.YELLOW,
    danger=colors.LIGHT_RED,
    alarm=colors.RED,
)
MONOCHROME = Theme(
    paper=BLACK,
    frame=colors.GRAY,
    text=colors.WHITE,
    faint=colors.GRAY,
    key=colors.WHITE,
    chosen=colors.GRAY,
    side_frame=colors.GRAY,
    good=colors.GRAY,
    warning=colors.WHITE,
    danger=colors.WHITE,
    alarm=DARK_GRAY,
)


def theme_of(game: Game) -> Theme:
    return COLOR if game.display.in_color else MONOCHROME


def clipped(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 2].rstrip() + ".."
