"""Windows bitmap fonts: a `.fnt` file, or a `.fon` library of them.

FreeType reads them too, but Pillow has no way to ask it for their glyphs.
"""

from typing import Any

import numpy as np
from construct import (
    Array,
    Byte,
    Const,
    ConstructError,
    If,
    IfThenElse,
    Int16ul,
    Int32ul,
    OneOf,
    Padding,
    Pointer,
    RepeatUntil,
    Struct,
    this,
)

from retro.files.reading import FormatError
from retro.fonts.font import Font, Glyphs, check_size, choose_size, unpack_glyphs
from retro.fonts.numbered import by_encoding, place
from retro.fonts.options import CharsetOptions

_FONT_RESOURCE = 0x8008
_MAX_RESOURCE_TABLE = 16 * 1024  # bytes
_MAX_GLYPH_WIDTH = 256
_STROKES = 1  # in a font's type
_VERSION_2, _VERSION_3 = 0x200, 0x300
_CODE_PAGES = {
    0: 1252, 128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258,
    177: 1255, 178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250,
}  # fmt: skip

_LIBRARY = Struct(
    Const(b"MZ"),
    Padding(58),
    "start" / Int32ul,
    "header" / Pointer(this.start, Struct(Const(b"NE"), Padding(34), "resources" / Int16ul)),
)
_RESOURCE = Struct("start" / Int16ul, Padding(10))
_RESOURCE_GROUP = Struct("count" / Int16ul, Padding(4), "resources" / Array(this.count, _RESOURCE))
_RESOURCES = Struct(
    "shift" / OneOf(Int16ul, range(16)),
    "groups"
    / RepeatUntil(
        lambda group, *_: not group.type,
        Struct("type" / Int16ul, "body" / If(this.type, _RESOURCE_GROUP)),
    ),
)
_HEADER = Struct(
    "version" / OneOf(Int16ul, (0x100, _VERSION_2, _VERSION_3)),
    "size_and_copyright" / Padding(64),
    "type" / Int16ul,
    "resolution_and_style" / Padding(17),
    "character_set" / Byte,
    Padding(2),
    "height" / Int16ul,
    Padding(5),
    "first" / Byte,
    "last" / Byte,
)
_GLYPH_TABLE = Struct(
    Padding(lambda context: 148 if context._.version == _VERSION_3 else 118),
    "glyphs"
    / Array(
        this._.count,
        Struct(
            "width" / Int16ul,
            "start" / IfThenElse(this._._.version == _VERSION_3, Int32ul, Int16ul),
        ),
    ),
)


def read_windows_font(data: bytes, options: CharsetOptions) -> Font:
    try:
        starts = _font_starts(data) if data.startswith(b"MZ") else [0]
        headers = [Pointer(start, _HEADER).parse(data) for start in starts]
        index, which = choose_size([header.height for header in headers], options.index)
        header = headers[index]
        by_code = _glyphs(data[starts[index] :], header)
    except ConstructError:
        raise FormatError("the Windows font is cut off or damaged") from None
    page = _CODE_PAGES.get(header.character_set)
    return by_encoding(f"Windows font{which}", by_code, f"cp{page}" if page else None, options)


def _font_starts(data: bytes) -> list[int]:
    library = _LIBRARY.parse(data)
    table = _RESOURCES.parse(data[library.start + library.header.resources :][:_MAX_RESOURCE_TABLE])
    starts = [
        resource.start << table.shift
        for group in table.groups
        if group.type == _FONT_RESOURCE
        for resource in group.body.resources
    ]
    if not starts:
        raise FormatError("this is a Windows program, not a font")
    return starts


def _glyphs(data: bytes, header: Any) -> dict[int, Glyphs]:
    if header.type & _STROKES:
        raise FormatError("this Windows font is drawn in strokes; retro reads fonts made of pixels")
    if header.version < _VERSION_2:
        raise FormatError("this is a Windows 1 font; retro reads those of Windows 2 and later")
    codes = range(header.first, header.last + 1)
    table = _GLYPH_TABLE.parse(data, version=header.version, count=len(codes))
    entries = dict(zip(codes, table.glyphs, strict=True))
    widths = [entry.width for code, entry in entries.items() if ord("!") <= code <= ord("~")]
    width, height = max(widths, default=0), header.height
    check_size(width, height)
    by_code = {}
    for code, entry in entries.items():
        # A glyph is kept in upright strips, each eight dots wide.
        size = -(-min(entry.width, _MAX_GLYPH_WIDTH) // 8) * height
        if entry.start + size > len(data):
            raise FormatError("the Windows font is cut off or damaged")
        if size:
            strips = unpack_glyphs(data[entry.start : entry.start + size], height)
            by_code[code] = place(np.hstack(list(strips))[:, : entry.width], 0, 0, height, width)
    return by_code
