"""Decodes a picture, and tells its ink from its paper."""

import numpy as np
from numpy.typing import NDArray

from retro.files.picture import decode_picture
from retro.fonts.font import SPACE

MAX_PICTURE_SIDE = 2048  # if it is square

Pixels = NDArray[np.uint8]  # the last axis is red, green and blue, each times alpha; then alpha

_FULL = 255
_KEY_TOLERANCE = 15
_DIMMEST = 1 / 4  # of full ink, in a glyph that has nothing brighter


def decode(data: bytes) -> Pixels:
    return _premultiplied(decode_picture(data, MAX_PICTURE_SIDE))


def without_filler(cells: Pixels) -> Pixels:
    """A proportional font fills the rest of each cell with a third colour. Make that paper."""
    for blank in cells[0], cells[SPACE]:
        paper, filler = blank[0, 0], blank[0, -1]
        if (blank == blank[0]).all() and (paper != filler).any():
            filled = (cells == filler).all(axis=3)
            in_columns = (filled == filled[:, :1]).all(axis=(1, 2)).mean() > 0.9
            # A grid line would be as wide in every cell.
            if in_columns and np.ptp(filled[:, 0].sum(axis=1)):
                return np.where(filled[..., None], paper, cells)
    return cells


def paper_of(cells: Pixels) -> Pixels:
    """The colour behind the letters: the space's, unless they stand on another."""
    for blank in cells[SPACE], cells[0]:
        if (blank == blank[0, 0]).all() and (cells[:128] == blank[0, 0]).all(axis=3).mean() > 0.2:
            return np.array(blank[0, 0])
    # Even in a bold font, the cells of punctuation are mostly paper.
    return np.array(np.percentile(cells[SPACE : ord("0")], 50, (0, 1, 2), method="lower"))


def ink_of(cells: Pixels, paper: Pixels) -> NDArray[np.bool_]:
    """The dots that are at least half way from the paper to full ink."""
    red, green, blue, alpha = np.moveaxis(cells.astype(np.int16) - paper, -1, 0)
    lighter = np.maximum(np.maximum(red, green), blue)
    darker = np.maximum(-np.minimum(np.minimum(red, green), blue), alpha)
    light, dark = _peak(lighter), _peak(darker)
    # On a clear ground, light letters are as opaque as their dark outlines.
    if light and light >= dark / (1 if paper[3] == _FULL else 4):
        strength, peak, room = lighter, light, _FULL - int(paper[:3].min())
    else:
        strength, peak, room = darker, dark, max(int(paper[:3].max()), _FULL - int(paper[3]))
    full = room if peak >= room * 0.7 else peak
    brightest = strength.max(axis=(1, 2), keepdims=True)
    is_dim = (brightest <= full * 0.6) & (brightest >= full * _DIMMEST)
    ink: NDArray[np.bool_] = strength * 2 > np.where(is_dim, brightest, full)
    return ink


def _peak(strength: NDArray[np.int16]) -> int:
    """What the brightest dot of a letter usually reaches."""
    brightest = strength[:128].max(axis=(1, 2))
    return int(np.percentile(brightest, 75)) or int(strength.max(initial=0))


def _premultiplied(pixels: Pixels) -> Pixels:
    red, green, blue, alpha = np.moveaxis(pixels, 2, 0)
    if not alpha.any():  # some programs write a fourth byte and leave it at zero
        alpha[:] = _FULL
    # On the way from magenta to white only green changes. Editors also shift the key a little.
    magenta_to_white = np.minimum(red, blue) >= _FULL - _KEY_TOLERANCE
    key = magenta_to_white & (green <= _KEY_TOLERANCE)
    if key.any():
        alpha[key] = 0
        red[magenta_to_white] = blue[magenta_to_white] = green[magenta_to_white]
    pixels[..., :3] = pixels[..., :3].astype(np.uint16) * alpha[..., None] // _FULL
    return pixels
