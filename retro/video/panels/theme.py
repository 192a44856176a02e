"""The colours that menus, panels, notices and bars have in common."""

from functools import cache
from typing import NamedTuple

from retro.video.palettes import Color, color_number
from retro.video.screen import Screen


class Theme(NamedTuple):
    """Palette numbers by their use."""

    paper: int
    frame: int
    text: int
    value: int  # titles, keys and the values of settings
    faint: int
    chosen_ink: int
    chosen_paper: int
    alarm: int  # paper, under `text`
    side_frame: int = 0  # of panels on black, beside the picture
    good: int = 0
    warning: int = 0
    danger: int = 0


# Each use's colour on a colour screen, and on a monochrome one.
_COLORS = {
    "paper": (Color.BLUE, Color.BLACK),
    "frame": (Color.CYAN, Color.GRAY),
    "text": (Color.WHITE, Color.WHITE),
    "value": (Color.YELLOW, Color.WHITE),
    "faint": (Color.GRAY, Color.GRAY),
    "chosen_ink": (Color.BLACK, Color.BLACK),
    "chosen_paper": (Color.CYAN, Color.GRAY),
    "alarm": (Color.RED, Color.DARK_GRAY),
    "side_frame": (Color.DARK_GRAY, Color.GRAY),
    "good": (Color.LIGHT_GREEN, Color.GRAY),
    "warning": (Color.YELLOW, Color.WHITE),
    "danger": (Color.LIGHT_RED, Color.WHITE),
}


@cache
def theme_for(chip: str, monochrome: bool = False) -> Theme:
    """The theme in the colours of a video chip, which is named as in `Display.palette`."""
    return Theme(**{use: color_number(chip, pair[monochrome]) for use, pair in _COLORS.items()})


def theme_of(screen: Screen) -> Theme:
    return theme_for(screen.display.palette)
