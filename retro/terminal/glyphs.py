"""A screen's cells as characters that terminals have, in the colours that they are seen in."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.descriptions.card import HOLE, PEG
from retro.ui import artwork
from retro.video.charset import Charset, Order
from retro.video.codepages import UNICODE, characters_of
from retro.video.screen import Screen

SPACE = ord(" ")
REVERSED = 0x80  # in a screen code
# Few fonts have the Symbols for Legacy Computing.
LOOK_ALIKES = {
    **dict.fromkeys(range(0x1FB70, 0x1FB76), "│"),
    **dict.fromkeys(range(0x1FB76, 0x1FB7C), "─"),
    **dict(zip(range(0x1FB7C, 0x1FB80), "└┌┐┘", strict=True)),
    **dict.fromkeys((0x1FB82, 0x1FB83), "▀"),
    **dict.fromkeys((0x1FB87, 0x1FB88), "▐"),
    **dict.fromkeys(range(0x1FB8C, 0x1FB9A), "▒"),
    ord("\xa0"): " ",
}
LAUNCHERS_PEGS = str.maketrans(PEG + HOLE, "● ○ ")


class Cells(NamedTuple):
    """Each is (rows, columns). A space has its paper as its ink, since no ink shows in it."""

    characters: NDArray[np.uint32]  # code points
    ink: NDArray[np.uint8]
    paper: NDArray[np.uint8]


def cells_of(screen: Screen) -> Cells:
    """Every character comes from a table of ours, so none is a control code."""
    codes = screen.codes
    font_numbers, sets = screen.fonts or (np.zeros_like(codes), ())
    fonts = (screen.charset, *sets)
    characters = np.stack([_code_points(font) for font in fonts])[font_numbers, codes]
    reverses = np.array([bool(font and font.order is Order.SCREEN_CODE) for font in fonts])
    is_reversed = reverses[font_numbers] & (codes >= REVERSED)
    ink = np.where(is_reversed, screen.paper, screen.ink)
    paper = np.where(is_reversed, screen.ink, screen.paper)
    is_blank = (characters == SPACE) | (ink == paper)
    characters[is_blank] = SPACE
    return Cells(characters, np.where(is_blank, paper, ink), paper)


@lru_cache(maxsize=8)
def _code_points(font: Charset | None) -> NDArray[np.uint32]:
    characters = characters_of(font) if font else UNICODE[Order.CP437]
    if font is artwork.lettering():
        characters = characters.translate(LAUNCHERS_PEGS)
    return np.array([ord(each) for each in characters.translate(LOOK_ALIKES)], np.uint32)
