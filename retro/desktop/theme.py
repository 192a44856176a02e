"""The colours and lettering that menus, notices and bars have in common."""

from typing import NamedTuple

from retro.video.palettes import Color, color_number
from retro.video.screen import Screen


class Theme(NamedTuple):
    """Palette numbers by their use."""

    paper: int
    frame: int
    text: int
    value: int
    faint: int
    chosen_ink: int
    chosen_paper: int
    alarm: int


def theme_of(screen: Screen) -> Theme:
    """The theme in the colours that this screen's machine has."""
    colors = (
        *(Color.BLUE, Color.CYAN, Color.WHITE, Color.YELLOW, Color.GRAY),
        *(Color.BLACK, Color.CYAN, Color.RED),
    )
    return Theme(*(color_number(screen.display.palette, color) for color in colors))


def on_off(on: bool) -> str:
    return "on" if on else "off"


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "key"), counted(1200, "key")
    ('1 key', '1,200 keys')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
