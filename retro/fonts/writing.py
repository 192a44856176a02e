"""Writes a character set in the format that a file's name asks for."""

import re
from collections.abc import Callable

from retro.files.reading import FormatError
from retro.fonts import rawfont
from retro.fonts.bdf import write_bdf
from retro.fonts.psf import write_psf
from retro.fonts.sheet import write_sheet
from retro.video.charset import Charset, Order
from retro.video.textfont import write_textfont


def _write_text(charset: Charset) -> bytes:
    return write_textfont(charset).encode()


WRITERS: dict[str, Callable[[Charset], bytes]] = {
    "raw": rawfont.write_raw,
    "64c": rawfont.write_64c,
    "psf": write_psf,
    "bdf": write_bdf,
    "png": write_sheet,
    "txt": _write_text,
}
WITHOUT_MEANINGS = ("raw", "64c", "png")  # these do not say which character a glyph is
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


def export(charset: Charset, format_: str, suffix: str = "") -> bytes:
    height = rawfont.height_of(suffix.lower())
    if format_ == "raw" and height not in (None, charset.height):
        raise FormatError(f"the name says {height} rows, but the set has {charset.height}")
    return WRITERS[format_](charset)
