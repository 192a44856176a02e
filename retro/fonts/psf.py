"""PC Screen Fonts, versions 1 and 2, as the Linux console uses."""

import numpy as np
from construct import (
    Byte,
    Bytes,
    Check,
    Computed,
    Const,
    ConstructError,
    GreedyBytes,
    Int32ul,
    Padding,
    Struct,
    this,
)

from retro.files.reading import FormatError
from retro.fonts.font import SET_SIZE, Font, check_size, choose_set, pack_glyphs, unpack_glyphs
from retro.fonts.matching import WANTED
from retro.fonts.options import CharsetOptions
from retro.fonts.orders import listed_characters, one_of_sets
from retro.video.charset import Order

MAX_GLYPHS = 65536
MAX_TABLE_BYTES = 1024 * 1024

_HEADER_1 = Struct(
    Const(b"\x36\x04"),
    "mode" / Byte,
    "height" / Byte,
    "width" / Computed(8),
    "count" / Computed(SET_SIZE << (this.mode & 1)),
    "glyph_bytes" / Computed(this.height),
    "has_table" / Computed(this.mode & 6),
    "header_bytes" / Computed(4),
)
_HEADER_2 = Struct(
    Const(b"\x72\xb5\x4a\x86"),
    "revision" / Int32ul,
    "header_bytes" / Int32ul,
    "flags" / Int32ul,
    "count" / Int32ul,
    "glyph_bytes" / Int32ul,
    "height" / Int32ul,
    "width" / Int32ul,
    Check(this.header_bytes >= 32),
    "has_table" / Computed(this.flags & 1),
)
_BODY = Struct(
    Padding(this._.header_bytes),
    "glyphs" / Bytes(this._.count * this._.glyph_bytes),
    "table" / GreedyBytes,
)


def read_psf(data: bytes, options: CharsetOptions) -> Font:
    version = 1 if data.startswith(b"\x36\x04") else 2
    try:
        header = (_HEADER_1 if version == 1 else _HEADER_2).parse(data)
    except ConstructError:
        raise FormatError("the PSF header is cut off or damaged") from None
    check_size(header.width, header.height)
    if not 1 <= header.count <= MAX_GLYPHS:
        raise FormatError(f"it claims {header.count} glyphs; the limit is {MAX_GLYPHS}")
    if header.glyph_bytes != header.height * ((header.width + 7) // 8):
        raise FormatError("the PSF header gives two different sizes for a glyph")
    if header.header_bytes + header.count * header.glyph_bytes > len(data):
        raise FormatError(f"the font is cut off: its header promises {header.count} glyphs")
    body = _BODY.parse(
        data, header_bytes=header.header_bytes, count=header.count, glyph_bytes=header.glyph_bytes
    )
    by_table = header.has_table and options.order is None
    entries = _entries(body.table[:MAX_TABLE_BYTES], header.count, version) if by_table else []
    glyphs = unpack_glyphs(body.glyphs, header.height, header.width)
    kind, order = f"PSF {version}", options.order
    if characters := _characters(entries):
        kind += " with a Unicode table"
        # As `write_psf` has it. The glyphs that are no character then keep their codes too.
        order = next((each for each in Order if entries == _listed(each, header.count)), None)
        if order is None:
            choose_set(1, options.index)
            return Font(kind, glyphs, characters)
    return one_of_sets(kind, glyphs, order, options.index, Order.CP437)


def write_psf(font: Font) -> bytes:
    """Version 2, which holds any size, with a Unicode table."""
    count, height, width = font.glyphs.shape
    dots = pack_glyphs(font.glyphs)
    header: bytes = _HEADER_2.build(
        {
            "revision": 0,
            "header_bytes": _HEADER_2.sizeof(),
            "flags": 1,
            "count": count,
            "glyph_bytes": len(dots) // count,
            "height": height,
            "width": width,
        }
    )
    entries = _listed(font.order, count) if font.order else [""] * count
    for character, number in () if font.order else font.characters.items():
        entries[number] += character
    return header + dots + b"".join(each.encode(errors="ignore") + b"\xff" for each in entries)


def _listed(order: Order, count: int) -> list[str]:
    return (listed_characters(order) + [""] * count)[:count]


def _characters(entries: list[str]) -> dict[str, int]:
    """The first glyph listed for each character, or none if no machine can use any."""
    characters: dict[str, int] = {}
    for number, entry in enumerate(entries):
        for character in entry:
            characters.setdefault(character, number)
    return {} if WANTED.isdisjoint(characters) else characters


def _entries(table: bytes, count: int, version: int) -> list[str]:
    """Each glyph's single characters, without the combining sequences that may follow them."""
    if version == 1:
        units = np.frombuffer(table, "<u2", len(table) // 2).astype("<u4")
        texts = units.tobytes().decode("utf-32-le", "replace").split("\uffff", count)
        entries = [text.partition("\ufffe")[0] for text in texts]
    else:
        parts = table.split(b"\xff", count)
        entries = [part.partition(b"\xfe")[0].decode("utf-8", "replace") for part in parts]
    if len(entries) <= count:
        raise FormatError("the font's Unicode table is cut off")
    return entries[:count]
