"""The machines' colours, as nearly as a terminal has them."""

from typing import NamedTuple

import blessed
import numpy as np

from retro.video.palettes import palette_rgb
from retro.video.panels.theme import theme_for
from retro.video.picture_options import PictureOptions
from retro.video.screen import Display

FULL_PALETTE = 256  # with fewer colours than this, some of a machine's look alike
# The nearest by measure would turn dark grey into black, so the sixteen go by their names.
SIXTEEN = {
    "cga": (0, 4, 2, 6, 1, 5, 3, 7, 8, 12, 10, 14, 9, 13, 11, 15),
    "vic-ii": (0, 15, 1, 6, 5, 2, 4, 11, 3, 3, 9, 8, 8, 10, 12, 7),
}
GREY, DARK_GREY = 7, 8
BRIGHT = 8  # added to a colour's number
INKS = (*range(30, 38), *range(90, 98))  # ANSI's numbers for setting them
INK_TO_PAPER = 10
BOLD, NOT_BOLD, REVERSE, NOT_REVERSE = "\x1b[1m", "\x1b[22m", "\x1b[7m", "\x1b[27m"
LUMINANCE = np.array([0.2126, 0.7152, 0.0722])


class Style(NamedTuple):
    """The codes that set a cell's ink and its paper. Neither changes the other."""

    ink: str
    paper: str


class Styles:
    """For one display's palette numbers, on one terminal."""

    def __init__(self, terminal: blessed.Terminal, display: Display, look: PictureOptions) -> None:
        self._terminal = terminal
        chips = [display.palette, display.guest or display.palette]
        palettes = [palette_rgb(chip, look.palette, bright_blue=look.bright_blue) for chip in chips]
        self._rgb = np.concatenate(palettes)
        self._sixteen = [number for chip in chips for number in SIXTEEN[chip]]
        self._plain_papers = (0, theme_for(display.palette).paper)
        self._known: dict[tuple[int, int], Style] = {}

    def of(self, ink: int, paper: int) -> Style:
        if (ink, paper) not in self._known:
            self._known[ink, paper] = self._make(ink, paper)
        return self._known[ink, paper]

    def _make(self, ink: int, paper: int) -> Style:
        terminal = self._terminal
        if terminal.number_of_colors >= FULL_PALETTE:
            return Style(
                str(terminal.color_rgb(*self._rgb[ink].tolist())),
                str(terminal.on_color_rgb(*self._rgb[paper].tolist())),
            )
        if terminal.number_of_colors < BRIGHT:
            is_darker = self._rgb[ink] @ LUMINANCE < self._rgb[paper] @ LUMINANCE
            stands_out = paper not in self._plain_papers or (is_darker and ink != paper)
            return Style("", REVERSE if stands_out else NOT_REVERSE)
        ink, paper = self._sixteen[ink], self._sixteen[paper]
        if terminal.number_of_colors > BRIGHT:
            return Style(f"\x1b[{INKS[ink]}m", f"\x1b[{INKS[paper] + INK_TO_PAPER}m")
        # Of eight colours, bold type makes an ink bright, and no paper can be.
        paper = GREY if paper == DARK_GREY else paper % BRIGHT
        weight = BOLD if ink > DARK_GREY or (ink == DARK_GREY and not paper) else NOT_BOLD
        return Style(f"{weight}\x1b[{INKS[ink % BRIGHT]}m", f"\x1b[{INKS[paper] + INK_TO_PAPER}m")
