"""Adobe's Glyph Bitmap Distribution Format, as X11 uses."""

import re
from typing import NamedTuple

import numpy as np

from retro.files.reading import FormatError
from retro.fonts.font import Font, Glyphs, check_size, choose_set, pack_glyphs, unpack_glyphs
from retro.fonts.numbered import USEFUL_CODES, by_encoding, is_double_width, place, x11_codec
from retro.fonts.options import CharsetOptions

MAX_GLYPHS = 131072

_MAX_HEADER = 256 * 1024
_MAX_RECORD = 8 * 1024  # characters in the text of one glyph
_MAX_REACH = 256  # dots that a glyph's own box may span
_ENCODING = re.compile(r"ENCODING[ \t]+([0-9]{1,7})\b")


class _Box(NamedTuple):
    width: int
    height: int
    left: int
    bottom: int  # above the base line


def read_bdf(text: str, options: CharsetOptions) -> Font:
    choose_set(1, options.index)
    if "ENDFONT" not in text:
        raise FormatError("the BDF font is cut off: it has no ENDFONT")
    header, *records = text.split("STARTCHAR", MAX_GLYPHS + 1)
    if len(records) > MAX_GLYPHS:
        raise FormatError(f"the font has more than the limit of {MAX_GLYPHS} glyphs")
    header = header[:_MAX_HEADER]
    by_code = _usable(records)
    bounds = _box(header, "FONTBOUNDINGBOX")
    cell = _cell(header, bounds, by_code)
    glyphs = {code: _draw(cell, record) for code, record in by_code.items()}
    return by_encoding("BDF", glyphs, _codec(header), options)


def write_bdf(font: Font) -> bytes:
    """A Unicode font. Reversed screen codes are no characters, so they are left out."""
    _, height, width = font.glyphs.shape
    descent = height // 5
    box = f"{width} {height} 0 {-descent}"
    points = sorted((ord(character), number) for character, number in font.characters.items())
    lines = [
        "STARTFONT 2.1",
        f"FONT -retro-charset-medium-r-normal--{height}-{height * 10}-72-72"
        f"-c-{width * 10}-iso10646-1",
        f"SIZE {height} 72 72",
        f"FONTBOUNDINGBOX {box}",
        "STARTPROPERTIES 5",
        f"FONT_ASCENT {height - descent}",
        f"FONT_DESCENT {descent}",
        'SPACING "C"',
        'CHARSET_REGISTRY "ISO10646"',
        'CHARSET_ENCODING "1"',
        "ENDPROPERTIES",
        f"CHARS {len(points)}",
    ]
    for point, number in points:
        rows = pack_glyphs(font.glyphs[number][None]).hex("\n", (width + 7) // 8).upper()
        lines += [
            f"STARTCHAR U+{point:04X}",
            f"ENCODING {point}",
            f"SWIDTH {width * 1000 // height} 0",
            f"DWIDTH {width} 0",
            f"BBX {box}",
            "BITMAP",
            rows,
            "ENDCHAR",
        ]
    return "\n".join([*lines, "ENDFONT\n"]).encode("ascii")


def _usable(records: list[str]) -> dict[int, str]:
    """The text of each glyph that a machine might use."""
    found = (
        (int(match[1]), record[:_MAX_RECORD])
        for record in records
        if (match := _ENCODING.search(record))
    )
    return {code: record for code, record in found if code in USEFUL_CODES}


def _numbers(text: str, keyword: str, count: int) -> list[int] | None:
    match = re.search(rf"\b{keyword}" + r"[ \t]+([-+]?[0-9]{1,12})" * count, text)
    return [int(number) for number in match.groups()] if match else None


def _box(text: str, keyword: str) -> _Box:
    numbers = _numbers(text, keyword, 4)
    if numbers is None:
        raise FormatError(f"a {keyword} line is missing or damaged")
    box = _Box(*numbers)
    if min(box.width, box.height) < 0 or max(map(abs, box)) > _MAX_REACH:
        raise FormatError(f"{keyword} {' '.join(map(str, box))} is no size for a glyph")
    return box


def _cell(header: str, bounds: _Box, by_code: dict[int, str]) -> _Box:
    """The cell of an ASCII character. The font's bounds also cover its wide and tall glyphs."""
    advances = [_numbers(by_code.get(code, ""), "DWIDTH", 1) for code in range(33, 127)]
    width = max((advance[0] for advance in advances if advance), default=0)
    cell = bounds if width in (0, bounds.width) else bounds._replace(width=width)
    if cell.width < bounds.width:
        cell = cell._replace(left=0)
    ascent, descent = _numbers(header, "FONT_ASCENT", 1), _numbers(header, "FONT_DESCENT", 1)
    if ascent and descent and 0 < ascent[0] + descent[0] != bounds.height:
        cell = cell._replace(height=ascent[0] + descent[0], bottom=-descent[0])
    check_size(cell.width, cell.height)
    return cell


def _draw(cell: _Box, record: str) -> Glyphs:
    box = _box(record, "BBX")
    [advance] = _numbers(record, "DWIDTH", 1) or [box.width]
    if not box.width or not box.height or is_double_width(advance, cell.width):
        return np.zeros((cell.height, cell.width), np.bool_)
    digits = (box.width + 7) // 8 * 2
    rows = record.partition("BITMAP")[2].partition("ENDCHAR")[0].split()[: box.height]
    try:
        data = bytes.fromhex("".join(row[:digits].ljust(digits, "0") for row in rows))
    except ValueError:
        data = b""
    if not data:
        raise FormatError(f"the bitmap of glyph {record.split()[0][:20]} is damaged")
    dots = unpack_glyphs(data, box.height, box.width)[0]
    top = cell.height + cell.bottom - box.height - box.bottom
    return place(dots, top, box.left - cell.left, cell.height, cell.width)


def _codec(header: str) -> str | None:
    found = [
        re.search(rf'CHARSET_{key}[ \t]+"?([\w.]+)', header) for key in ("REGISTRY", "ENCODING")
    ]
    if found[0] and found[1]:
        return x11_codec(found[0][1], found[1][1])
    name = re.search(r"\bFONT[ \t]+-[^\r\n]{0,200}-(\w+)-(\w+)[ \t]*[\r\n]", header)
    return x11_codec(name[1], name[2]) if name else None
