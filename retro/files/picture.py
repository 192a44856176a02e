"""Decodes the pictures that fonts and tiles come in."""

import io
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFile

from retro.files.reading import FormatError, library_faults


class Picture(NamedTuple):
    format: str
    pixels: NDArray[np.uint8]  # (row, column, RGBA)
    texts: dict[str, str]


def decode_picture(data: bytes, formats: Sequence[str], max_side: int) -> Picture:
    """`formats` are Pillow's names for those allowed."""
    too_large = f"the picture is over the limit of {max_side}x{max_side} pixels"
    with library_faults(f"the picture is cut off or damaged, or not a {' or '.join(formats)}"):
        try:
            image = Image.open(io.BytesIO(data), formats=list(formats))
        except Image.DecompressionBombError:
            raise FormatError(too_large) from None
        if max(image.size) > max_side:
            raise FormatError(too_large)
        pixels = np.array(_as_rgba(image, data))
    texts = {str(key): value for key, value in image.info.items() if isinstance(value, str)}
    return Picture(str(image.format), pixels, texts)


def _as_rgba(image: ImageFile.ImageFile, data: bytes) -> Image.Image:
    if image.mode.startswith("I"):  # converting 16-bit greys would clip them
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8)).convert("RGBA")
    if image.format == "BMP":
        # A 32-bit BMP of one colour has its shapes in an alpha that its header fails to declare.
        _, _, offset, layout = image.tile[0]
        if isinstance(layout, tuple) and layout[0] == "BGRX" and image.getcolors(1):
            return Image.frombytes("RGBA", image.size, data[offset:], "raw", "BGRA", *layout[1:])
    return image if image.mode == "RGBA" else image.convert("RGBA")
