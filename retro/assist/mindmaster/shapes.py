"""The font in which each peg's symbol is a solid shape, with a gap to its neighbours."""

import numpy as np

from retro.assist.mindmaster.symbols import EXACT_SYMBOL, MISPLACED_SYMBOL, PEG_SYMBOLS
from retro.video.panels.lettering import redrawn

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
