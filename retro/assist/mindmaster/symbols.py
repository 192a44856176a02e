"""A symbol for every peg, for players who cannot tell the colours apart."""

import numpy as np
from numpy.typing import NDArray

from retro.games.mindmaster import View, layout
from retro.video.charset import Order
from retro.video.codepages import CODES
from retro.video.panels.lettering import redrawn
from retro.views.data import Peg, PegMark

PEG_SYMBOLS = "ABCDEFGHJKLMN"  # `SHAPES` draws each solid, with a gap to its neighbours
EXACT_SYMBOL, MISPLACED_SYMBOL = "+", "-"
COLOR_NAMES = (
    *("white", "red", "yellow", "purple", "green", "blue", "cyan"),
    *("orange", "light red", "brown", "light blue", "light grey", "light green"),
)

_PEG_CODE = CODES[Order.SCREEN_CODE][layout.PEG]
_FEEDBACK_COLUMNS = range(layout.peg_cell(0, 0)[1])
_ON_PEGS = dict(zip(layout.PEG_COLORS, PEG_SYMBOLS, strict=True))
_ON_FEEDBACK = {layout.EXACT_COLOR: EXACT_SYMBOL, layout.MISPLACED_COLOR: MISPLACED_SYMBOL}
SHAPE_NAMES = (
    *("disc", "heart", "triangle", "diamond", "bars", "square", "cross"),
    *("funnel", "plus", "corner", "pillars", "arch", "hourglass"),
)
# In the order of the colours, then the feedback for a right place and for a wrong one.
# The darkest colours have the largest shapes.
_DRAWN = """
..###.. .##.##. ...#... ...#... ####### ....... ##...## ####### ..##... ###....
.#####. ####### ...#... ..###.. ####### ######. ###.### ####### ..##... ###....
####### ####### ..###.. .#####. ....... ######. .#####. .#####. ######. ###....
####### ####### ..###.. ####### ....... ######. ..###.. .#####. ######. ###....
####### .#####. .#####. .#####. ####### ######. .#####. ..###.. ..##... #######
.#####. ..###.. ####### ..###.. ####### ######. ###.### ..###.. ..##... #######
..###.. ...#... ####### ...#... ....... ######. ##...## ...#... ....... #######

.##.##. ..###.. ####### ......# .......
.##.##. .#####. .#####. .....## .......
.##.##. ###.### ..###.. ....### ..##...
.##.##. ##...## ...#... ##.###. .####..
.##.##. ##...## ..###.. #####.. ..##...
.##.##. ##...## .#####. .###... .......
.##.##. ##...## ####### ..#.... .......
"""
_SHAPES = [
    np.pad([[dot == "#" for dot in row] for row in rows], (0, 1))
    for band in _DRAWN.strip().split("\n\n")
    for rows in zip(*map(str.split, band.splitlines()), strict=True)
]
SHAPES = redrawn(dict(zip(PEG_SYMBOLS + EXACT_SYMBOL + MISPLACED_SYMBOL, _SHAPES, strict=True)))


def marks(view: View, codes: NDArray[np.uint8], colors: NDArray[np.uint8]) -> list[PegMark]:
    """A mark for each peg on the screen. Read from the screen, none comes before its peg."""
    if view.options is None:
        return []
    found = []
    for row, column in np.argwhere(codes == _PEG_CODE).tolist():
        color = int(colors[row, column])
        symbols = _ON_FEEDBACK if column in _FEEDBACK_COLUMNS else _ON_PEGS
        if color in symbols:
            found.append(PegMark((row, column), Peg(color, symbols[color], SHAPES)))
    return found
