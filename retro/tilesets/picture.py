"""A sheet of tiles, as dots."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from retro.files.picture import decode_picture
from retro.files.reading import MEGABYTE, FormatError, naming, read_file

MAX_SIDE = 4096  # if it is square; a whole set at its limits is then read in 500 MB
MAX_PICTURE_BYTES = 32 * MEGABYTE
PICTURE_ENDINGS = (".png", ".bmp")
_MAGENTA = b"\xff\0\xff"


def read_picture(path: Path) -> NDArray[np.uint8]:
    with naming(path):
        return decode_sheet(read_file(path, MAX_PICTURE_BYTES))


def decode_sheet(data: bytes) -> NDArray[np.uint8]:
    """As (row, column, RGBA). Magenta is see-through if nothing else is."""
    dots = decode_picture(data, MAX_SIDE)
    if dots[..., 3].min() == 255:
        dots[has_color(dots, _MAGENTA)] = 0
    return dots


def has_color(dots: NDArray[np.uint8], color: bytes) -> NDArray[np.bool_]:
    """Which dots have this red, green and blue. As one number each, they compare much faster."""
    found: NDArray[np.bool_] = dots.view("<u4")[..., 0] << 8 == int.from_bytes(color, "little") << 8
    return found


def is_in_one_ink(data: bytes) -> bool:
    """Whether it is a sound picture of one colour on a plain ground, as a font's is."""
    try:
        dots = decode_sheet(data).view("<u4").ravel()
    except FormatError:
        return False
    ink = dots[dots != dots[0]]
    return bool(np.all(ink == ink[:1]))
