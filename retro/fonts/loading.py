"""Loads any character set for either machine."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from retro.files.reading import FormatError, naming, read_file
from retro.fonts.detection import DISK_SUFFIXES, read_font
from retro.fonts.font import SET_SIZE, Font, choose_set, plain_codes
from retro.fonts.matching import match
from retro.fonts.options import CharsetOptions
from retro.fonts.orders import in_order
from retro.fonts.screening import screen
from retro.video.builtin import BUILTIN_NAMES, builtin_charset, builtin_font
from retro.video.charset import Charset, Order

__all__ = ["FONT_SUFFIXES", "CharsetOptions", "Inspection", "inspect_charset", "load_charset"]

FONT_SUFFIXES = frozenset(
    {".64c", ".chr", ".bin", ".prg", ".rom", ".raw", ".ctm", *DISK_SUFFIXES}
    | {".fnt", *(f".f{height:02}" for height in range(4, 33))}
    | {".ttf", ".otf", ".otb", ".ttc", ".woff", ".fon", ".pcf", ".ch8", ".vchar64proj"}
    | {".psf", ".psfu", ".bdf", ".gz", ".png", ".bmp", ".txt"}
)
"""For listing a folder. A file of any name can be loaded."""


class Inspection(NamedTuple):
    """A loaded set, and the font that it was made of."""

    charset: Charset
    font: Font

    @property
    def description(self) -> str:
        _, height, width = self.font.glyphs.shape
        orders = {Order.SCREEN_CODE: "screen-code", Order.CP437: "CP437"}
        order = f"in {orders[self.font.order]} order" if self.font.order else "by Unicode"
        return f"{self.font.kind}: {width}x{height} glyphs {order}"


def load_charset(
    source: str | os.PathLike[str] | Charset,
    order: Order | Literal["screencode", "cp437"] | None = None,
    options: CharsetOptions | None = None,
) -> Charset:
    """The 256 glyphs of a font file, a built-in set or a loaded set. Raises `RetroError`.

    `order` arranges them for the C128 (`"screencode"`) or the PC (`"cp437"`). With none, a font
    keeps its own order, and a Unicode font gets the PC's.

    >>> load_charset("vga", "screencode").glyphs.shape
    (256, 16, 8)
    """
    if order not in (None, *Order, *(each.value for each in Order)):
        raise ValueError(f"unknown order {order!r}: there are 'screencode' and 'cp437'")
    wanted = Order(order) if order else None
    ready = (
        builtin_charset(source) if isinstance(source, str) and source in BUILTIN_NAMES else source
    )
    is_plain = options in (None, CharsetOptions())
    if isinstance(ready, Charset) and wanted in (None, ready.order) and is_plain:
        return ready
    return inspect_charset(source, wanted, options).charset


def inspect_charset(
    source: str | os.PathLike[str] | Charset,
    order: Order | None = None,
    options: CharsetOptions | None = None,
) -> Inspection:
    """As `load_charset`, with the font as its file has it."""
    options = options or CharsetOptions()
    name = source.name if isinstance(source, Charset) else os.fspath(source)
    with naming(name):
        font = _open(source, order or Order.CP437, options)
        order = order or font.order or Order.CP437
        screened = screen(font, order, options)
        glyphs, filled, derived = match(screened.font, order, options, screened.replaced)
        if not glyphs[sorted(set(plain_codes(order)) - filled)].any():
            raise FormatError("it has no glyph that the game can use")
    name = Path(name).name
    charset = Charset(
        glyphs,
        order,
        name,
        font.square_pixels if options.square_pixels is None else options.square_pixels,
        filled,
        " ".join(filter(None, [font.fault and f"{name}: {font.fault}.", screened.note])),
        derived=derived,
        replaced=screened.replaced,
    )
    return Inspection(charset, font)


def _open(
    source: str | os.PathLike[str] | Charset, machine: Order, options: CharsetOptions
) -> Font:
    if isinstance(source, Charset):
        own = set(range(SET_SIZE)) - source.filled - source.derived
        font = in_order("loaded set", source.glyphs, source.order, defined=own)
        return replace(font, square_pixels=source.square_pixels)
    path, name = Path(source), os.fspath(source)
    if name in BUILTIN_NAMES and (isinstance(source, str) or not path.exists()):
        choose_set(1, options.index)
        return _builtin(name)
    try:
        data = read_file(path)
    except FormatError as error:
        if name.isalnum():
            raise FormatError(
                f"{error}; the built-in sets are {', '.join(BUILTIN_NAMES)}"
            ) from None
        raise
    return read_font(data, path.name, machine, options)


def _builtin(name: str) -> Font:
    ours = builtin_charset(name)
    glyphs = ours.glyphs
    if name == "c128":  # as in the machine's ROM, a second set has the small letters
        glyphs = np.concatenate([glyphs, builtin_font("c128-lower-case").charset.glyphs])
    return in_order("built-in set", glyphs, ours.order)
