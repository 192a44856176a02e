"""The PNG that a set's sprites are cut from."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from retro.files.picture import decode_picture
from retro.files.reading import MEGABYTE, naming, read_file

MAX_SIDE = 8192
MAX_PICTURE_BYTES = 32 * MEGABYTE
_MAGENTA = b"\xff\0\xff"


def read_picture(path: Path) -> NDArray[np.uint8]:
    """As (row, column, RGBA). Magenta is see-through if nothing else is."""
    with naming(path):
        dots = decode_picture(read_file(path, MAX_PICTURE_BYTES), ["PNG"], MAX_SIDE).pixels
    if dots[..., 3].min() == 255:
        dots[has_color(dots, _MAGENTA)] = 0
    return dots


def has_color(dots: NDArray[np.uint8], color: bytes) -> NDArray[np.bool_]:
    """Which dots have this red, green and blue. As one number each, they compare much faster."""
    found: NDArray[np.bool_] = dots.view("<u4")[..., 0] << 8 == int.from_bytes(color, "little") << 8
    return found
