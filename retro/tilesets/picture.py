"""The PNG that a set's sprites are cut from."""

import struct
import zlib
from io import BytesIO
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import PngImagePlugin

from retro.files.reading import FormatError, naming, read_file

MAX_SIDE = 4096
_SEE_THROUGH = (255, 0, 255)  # in a picture that has no transparency of its own


def read_picture(path: Path) -> NDArray[np.uint8]:
    """As (row, column, RGBA)."""
    with naming(path):
        data = read_file(path)
        try:
            return _decode(data)
        except (OSError, SyntaxError, ValueError, EOFError, struct.error, zlib.error):
            raise FormatError("not a PNG picture, or a damaged one") from None


def _decode(data: bytes) -> NDArray[np.uint8]:
    with PngImagePlugin.PngImageFile(BytesIO(data)) as image:
        if max(image.size) > MAX_SIDE:
            raise FormatError(f"the picture is larger than {MAX_SIDE} dots a side, the limit")
        if image.mode.startswith("I"):  # 16-bit grey, which Pillow would clip
            gray = (np.asarray(image) >> 8).astype(np.uint8)
            return np.dstack([gray, gray, gray, np.full_like(gray, 255)])
        dots = np.array(image.convert("RGBA"))
        if not image.has_transparency_data:
            dots[(dots[..., :3] == _SEE_THROUGH).all(axis=-1)] = 0
        return dots
