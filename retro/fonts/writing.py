"""Writes a character set in the format that a file's name asks for."""

import re
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from retro.files.reading import FormatError
from retro.fonts import rawfont
from retro.fonts.bdf import write_bdf
from retro.fonts.font import SET_SIZE, Font
from retro.fonts.psf import write_psf
from retro.fonts.sheet import write_sheet
from retro.video.charset import Charset, Order
from retro.video.codepages import CODES
from retro.video.textfont import write_textfont


def _write_text(font: Font) -> bytes:
    assert font.order
    count = len(font.glyphs)
    glyphs = np.pad(font.glyphs, ((0, SET_SIZE - count), (0, 0), (0, 0)))
    charset = Charset(glyphs, font.order, "", font.square_pixels, count=count, address=font.address)
    return write_textfont(charset, [code for code in font.codes if code < count]).encode()


WRITERS: dict[str, Callable[[Font], bytes]] = {
    "raw": rawfont.write_raw,
    "64c": rawfont.write_64c,
    "psf": write_psf,
    "bdf": write_bdf,
    "png": write_sheet,
    "txt": _write_text,
}
_BY_UNICODE = ("psf", "bdf")
_BIOS_SET = (128, 8)  # glyphs and rows of the only short set that a PC has
_ALSO_KNOWN = {"bin": "raw", "rom": "raw", "fnt": "raw", "chr": "64c", "prg": "64c", "psfu": "psf"}
_DOS_SUFFIX = re.compile(r"f([0-9]{2})")


def format_of(suffix: str) -> str:
    """The key in `WRITERS` for a file name's ending."""
    ending = suffix.lower().removeprefix(".")
    format_ = "raw" if _DOS_SUFFIX.fullmatch(ending) else _ALSO_KNOWN.get(ending, ending)
    if format_ not in WRITERS:
        endings = ", ".join(f".{each}" for each in WRITERS)
        raise FormatError(f"the name must end in one of {endings}, or .f08, .f16 and the like")
    return format_


def order_of(format_: str, suffix: str) -> Order | None:
    """The order that other programs expect of such a file, if any."""
    if format_ == "64c":
        return Order.SCREEN_CODE
    return rawfont.order_of(suffix.lower())


def exact_copy(font: Font, format_: str, order: Order | None) -> Font | None:
    """All of a font that the format can hold. None if its glyphs must be arranged in `order`."""
    if font.order is None:
        return font if format_ in _BY_UNICODE else None
    if order not in (None, font.order):
        return None
    if format_ == "bdf":
        return font
    glyphs = font.glyphs[:SET_SIZE] if font.stored is None else font.stored
    if format_ == "txt" and len(glyphs) > SET_SIZE:
        glyphs = font.glyphs[:SET_SIZE]
    if format_ == "raw" and font.order is Order.CP437 and glyphs.shape[:2] != _BIOS_SET:
        glyphs = np.pad(glyphs, ((0, -len(glyphs) % SET_SIZE), (0, 0), (0, 0)))
    return replace(font, glyphs=glyphs)


def as_font(charset: Charset, address: int | None) -> Font:
    """All 256 glyphs of a set, those filled in included."""
    codes = {code: code for code in range(SET_SIZE)}
    characters, order, square = CODES[charset.order], charset.order, charset.square_pixels
    return Font("", charset.glyphs, characters, order, codes, square, address=address)


def export(font: Font, format_: str, suffix: str = "") -> bytes:
    height, rows = rawfont.height_of(suffix.lower()), font.glyphs.shape[1]
    if format_ == "raw" and height not in (None, rows):
        raise FormatError(f"the name says {height} rows, but the set has {rows}")
    return WRITERS[format_](font)
