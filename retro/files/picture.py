"""Decodes the PNG and BMP pictures that fonts and tiles come in, and encodes PNGs.

Pillow is imported only when it is needed, since a browser has none.
"""

import io
import struct
from collections.abc import Mapping
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from retro.files.reading import FormatError, library_faults

Pixels: TypeAlias = NDArray[np.uint8]  # (row, column, RGBA)

_BMP_MARKS = (bytes(3), b"")  # the high bytes of its header's length, unless cut off sooner
_OLD_BMP_HEADER = 12  # bytes; it gives each side in 16 bits
_STRIP_PIXELS = 1 << 20  # converted at a time, since each step makes a copy
_DAMAGED = "the picture is cut off or damaged"


def picture_format(data: bytes) -> str | None:
    """`"PNG"` or `"BMP"`, if a file starts as one of them does."""
    if data.startswith(b"\x89PNG"):
        return "PNG"
    return "BMP" if data.startswith(b"BM") and data[15:18] in _BMP_MARKS else None


def decode_picture(data: bytes, square_limit: int) -> Pixels:
    """A picture of any shape that has no more pixels than a square with sides of `square_limit`."""
    if not picture_format(data):
        raise FormatError("this is not a PNG or BMP picture")
    with library_faults(_DAMAGED):
        width, height = _size(data)
        if width * height > square_limit**2:
            limit = f"{square_limit**2:,} pixels, such as {square_limit}x{square_limit}"
            raise FormatError(f"a picture of {width}x{height} is over the limit of {limit}")
        return decode_pixels(data)


def decode_pixels(data: bytes) -> Pixels:
    """A new array, with colours not multiplied by alpha. A browser puts its own decoder here."""
    from PIL import Image

    image = Image.open(io.BytesIO(data), formats=["PNG", "BMP"])
    if image.format == "BMP":
        # A 32-bit BMP of one colour has its shapes in an alpha that its header fails to declare.
        _, _, offset, layout = image.tile[0]
        if isinstance(layout, tuple) and layout[0] == "BGRX" and image.getcolors(1):
            dots = data[offset:]
            return np.array(Image.frombytes("RGBA", image.size, dots, "raw", "BGRA", *layout[1:]))
    pixels = np.empty((image.height, image.width, 4), np.uint8)
    for top in range(0, image.height, rows := _STRIP_PIXELS // image.width + 1):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        if strip.mode.startswith("I"):  # converting 16-bit greys would clip them
            strip = Image.fromarray((np.asarray(strip) >> 8).astype(np.uint8))
        pixels[top : top + rows] = np.asarray(strip.convert("RGBA"))
    return pixels


def png_text(data: bytes, keyword: str) -> str:
    """The text that a PNG holds under `keyword`, or none."""
    start = data.find(b"tEXt" + keyword.encode() + b"\0")
    if start < 0:
        return ""
    chunk = data[start + 4 :][: int.from_bytes(data[start - 4 : start])]
    return chunk[len(keyword) + 1 :].decode("latin-1")


def encode_png(colors: NDArray[np.uint8], texts: Mapping[str, str] | None = None) -> bytes:
    """`colors` are (row, column, RGB or RGBA)."""
    from PIL import Image, PngImagePlugin

    info = PngImagePlugin.PngInfo()
    for keyword, text in (texts or {}).items():
        info.add_text(keyword, text)
    file = io.BytesIO()
    Image.fromarray(colors).save(file, "PNG", pnginfo=info)
    return file.getvalue()


def _size(data: bytes) -> tuple[int, int]:
    """The width and height that the header gives, so that nothing too large is decoded."""
    if picture_format(data) == "PNG":
        width, height = struct.unpack_from(">II", data, data.index(b"IHDR") + 4)
    else:
        width, height = struct.unpack_from(
            "<HH" if data[14] == _OLD_BMP_HEADER else "<ii", data, 18
        )
    return abs(width), abs(height)  # a BMP that starts at its top has a negative height
