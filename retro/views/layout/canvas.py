"""What every layout needs."""

from functools import singledispatch
from typing import NamedTuple

from retro.video.panels.panel import Panel
from retro.video.panels.theme import Theme, theme_of
from retro.video.screen import Screen

BLACK = 0  # on both machines
DARK_GRAY = 8  # on the CGA
SIDE_WIDTH = 32  # of the panels beside a picture; with its 80 columns, about 16:9


class Canvas(NamedTuple):
    """The colours and the size of the screen that is drawn over."""

    theme: Theme
    rows: int
    columns: int

    @classmethod
    def of(cls, screen: Screen) -> "Canvas":
        return cls(theme_of(screen), *screen.codes.shape)


@singledispatch
def panels_of(view: object, canvas: Canvas) -> list[Panel]:
    """The other modules of this package register a layout for each kind of view."""
    raise TypeError(f"{type(view).__name__} has no layout")


def clipped(text: str, width: int) -> str:
    """
    >>> clipped("Character set", 9)
    'Charact..'
    """
    return text if len(text) <= width else text[: max(width - 2, 0)].rstrip() + ".."
