"""Pictures of a whole set, as Dwarf Fortress, libtcod and REXPaint use."""

import io
import struct
import warnings
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFile

from retro.files.reading import FormatError
from retro.fonts.font import SET_SIZE, SPACE, CharsetOptions, Font, Glyphs, choose_set
from retro.fonts.glyph_evidence import LEGIBLE, variety
from retro.fonts.orders import detect_order, has_cp437_lines, in_order, legibility
from retro.video.charset import Charset, Order
from retro.video.codepages import CODES
from retro.video.textfont import MAX_SIDE

ACROSS = 16
MAX_PICTURE_SIDE = ACROSS * MAX_SIDE

_MIN_SIDE = 3
_HALF_WAY = 128
_KEY_TOLERANCE = 15
_DECODER_ERRORS = (OSError, SyntaxError, ValueError, EOFError, struct.error)
# libtcod's own layout, 32 cells across. Spaces mark those that neither machine uses.
_TCOD_ROWS = (
    " !\"#$%&'()*+,-./0123456789:;<=>?",
    "@[\\]^_`{|}~░▒▓│─┼┤┴├┬└┌┐┘",
    "↑↓←→▲▼◄►↕↔    ║═╬╣╩╠╦╚╔╗╝",
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "abcdefghijklmnopqrstuvwxyz",
)


def read_sheet(data: bytes, options: CharsetOptions) -> Font:
    choose_set(1, options.index)
    format_, pixels = _decode(data)
    grids = dict(_grids(_ink(pixels)))
    if not grids:
        height, width, _ = pixels.shape
        raise FormatError(f"a picture of {width}x{height} is not a grid of 16x16 glyphs")
    scores = {
        name: max(legibility(glyphs, order) for order in Order) for name, glyphs in grids.items()
    }
    layout = max(scores, key=scores.__getitem__)
    if scores[layout] < LEGIBLE:
        layout = next(iter(grids))
        if not options.order and not _looks_ruled(grids[layout]):
            raise FormatError("the picture is not a grid of 16x16 glyphs")
    glyphs = grids[layout]
    order = options.order or detect_order(glyphs) or Order.CP437
    return in_order(f"{format_} sheet{layout}", glyphs, order, square_pixels=True)


def write_sheet(charset: Charset) -> bytes:
    """A PNG, white on black."""
    cells = charset.glyphs.reshape(ACROSS, ACROSS, charset.height, charset.width)
    dots = cells.swapaxes(1, 2).reshape(ACROSS * charset.height, ACROSS * charset.width)
    file = io.BytesIO()
    Image.fromarray(dots).convert("RGB").save(file, "PNG")
    return file.getvalue()


def _decode(data: bytes) -> tuple[str, NDArray[np.uint8]]:
    too_large = f"the picture is over the limit of {MAX_PICTURE_SIDE}x{MAX_PICTURE_SIDE} pixels"
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=["PNG", "BMP"])
            if max(image.size) > MAX_PICTURE_SIDE:
                raise FormatError(too_large)
            format_ = str(image.format)
            if image.mode.startswith("I"):  # converting 16-bit greys would clip them
                grey = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
                return format_, np.asarray(grey.convert("RGBA"))
            if format_ == "BMP" and (shapes := _shapes_in_fourth_byte(image, data)):
                return format_, np.asarray(shapes)
            return format_, np.asarray(image.convert("RGBA"))
    except Image.DecompressionBombError:
        raise FormatError(too_large) from None
    except _DECODER_ERRORS:
        raise FormatError("the picture is cut off or damaged") from None


def _shapes_in_fourth_byte(image: ImageFile.ImageFile, data: bytes) -> Image.Image | None:
    """A 32-bit BMP of one colour, with the alpha that its header fails to declare."""
    _, _, offset, layout = image.tile[0]
    if isinstance(layout, tuple) and layout[0] == "BGRX" and image.getcolors(1):
        return Image.frombytes("RGBA", image.size, data[offset:], "raw", "BGRA", *layout[1:])
    return None


def _ink(pixels: NDArray[np.uint8]) -> NDArray[np.bool_]:
    """The dots that are at least half way from the paper to full ink."""
    red, green, blue, alpha = np.moveaxis(pixels, 2, 0).astype(np.int32)
    if not alpha.any():  # some programs write a fourth byte and leave it at zero
        alpha += 255
    # On the way from magenta to white only green changes. Editors also shift the key a little.
    magenta_to_white = np.minimum(red, blue) >= 255 - _KEY_TOLERANCE
    alpha[magenta_to_white & (green <= _KEY_TOLERANCE)] = 0
    light = np.where(magenta_to_white, green, np.maximum(np.maximum(red, green), blue))
    dark = 255 - np.minimum(np.minimum(red, green), blue)
    half_way = _HALF_WAY * 255

    empty = _empty_part(light * alpha)
    if np.median(alpha[empty]) < _HALF_WAY:
        on_light = not (light * alpha >= half_way).any()
    else:
        on_light = bool(np.median(dark[empty]) < _HALF_WAY)
    colours = red << 16 | green << 8 | blue
    is_paper = (colours == np.median(colours[empty])) & (alpha == np.median(alpha[empty]))
    ink: NDArray[np.bool_] = ((dark if on_light else light) * alpha >= half_way) & ~is_paper
    return ink


def _empty_part(picture: NDArray[np.int32]) -> tuple[slice, slice]:
    """The space's cell if that is of one colour. Else all of the picture, which is mostly paper."""
    height, width = (side // ACROSS for side in picture.shape)
    space = np.s_[2 * height : 3 * height, :width]
    return space if height and width and not np.ptp(picture[space]) else np.s_[:, :]


def _grids(ink: NDArray[np.bool_]) -> Iterator[tuple[str, Glyphs]]:
    """Each way that the picture divides into a set, the usual one first."""
    if (cells := _cut(ink, ACROSS, ACROSS)) is not None:
        yield "", cells
        by_columns = np.arange(SET_SIZE).reshape(ACROSS, ACROSS).T.ravel()
        yield " in columns", cells[by_columns]
    height, width = ink.shape
    if height > width and (cells := _cut(ink[:width], ACROSS, ACROSS)) is not None:
        yield " with extra rows", cells
    if (cells := _cut(ink, 8, 32)) is not None:
        glyphs = np.zeros_like(cells)
        for row, characters in enumerate(_TCOD_ROWS):
            for column, character in enumerate(characters):
                if character != " ":
                    glyphs[CODES[Order.CP437][character]] = cells[row * 32 + column]
        yield " in libtcod's layout", glyphs


def _cut(ink: NDArray[np.bool_], rows: int, columns: int) -> Glyphs | None:
    (height, spare_rows), (width, spare_columns) = map(divmod, ink.shape, (rows, columns))
    if spare_rows or spare_columns or min(height, width) < _MIN_SIDE or height > MAX_SIDE:
        return None
    return ink.reshape(rows, height, columns, width).swapaxes(1, 2).reshape(-1, height, width)


def _looks_ruled(glyphs: Glyphs) -> bool:
    """For sheets with no readable letters: the shapes keep clear of the lines between cells."""
    if glyphs[SPACE].any() or variety(glyphs) < SET_SIZE // 8:
        return False
    text = glyphs[SPACE + 1 : SET_SIZE // 2]
    rows, columns = text.mean(axis=(0, 2)), text.mean(axis=(0, 1))
    gutters = all(min(lines[0], lines[-1]) < lines.max() / 4 for lines in (rows, columns))
    return gutters or has_cp437_lines(glyphs)
