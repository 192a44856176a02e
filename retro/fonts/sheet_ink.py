"""Decodes a picture, and tells its ink from its paper."""

import io
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFile

from retro.files.reading import FormatError
from retro.fonts.font import SPACE, library_faults

MAX_PICTURE_SIDE = 2048

Pixels = NDArray[np.uint8]  # the last axis is red, green and blue, each times alpha; then alpha

_FULL = 255
_KEY_TOLERANCE = 15
_DIMMEST = 1 / 4  # of full ink, in a glyph that has nothing brighter


class Picture(NamedTuple):
    format: str
    pixels: Pixels
    texts: dict[str, str]


def decode(data: bytes) -> Picture:
    too_large = f"the picture is over the limit of {MAX_PICTURE_SIDE}x{MAX_PICTURE_SIDE} pixels"
    with library_faults("the picture is cut off or damaged"):
        try:
            image = Image.open(io.BytesIO(data), formats=["PNG", "BMP"])
        except Image.DecompressionBombError:
            raise FormatError(too_large) from None
        if max(image.size) > MAX_PICTURE_SIDE:
            raise FormatError(too_large)
        pixels = _premultiplied(np.array(_plain(image, data).convert("RGBA")))
    texts = {str(key): value for key, value in image.info.items() if isinstance(value, str)}
    return Picture(str(image.format), pixels, texts)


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


def _plain(image: ImageFile.ImageFile, data: bytes) -> Image.Image:
    """The picture in a form that converts to RGBA with nothing lost."""
    if image.mode.startswith("I"):  # converting 16-bit greys would clip them
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.format == "BMP":
        # A 32-bit BMP of one colour has its shapes in an alpha that its header fails to declare.
        _, _, offset, layout = image.tile[0]
        if isinstance(layout, tuple) and layout[0] == "BGRX" and image.getcolors(1):
            return Image.frombytes("RGBA", image.size, data[offset:], "raw", "BGRA", *layout[1:])
    return image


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
