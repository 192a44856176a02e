"""X11's Portable Compiled Format.

FreeType reads it too, but through Pillow it gives glyphs only if the font is in Unicode.
"""

from typing import Any

import numpy as np
from construct import Const, ConstructError, Int32ul, Padding, PrefixedArray, Struct
from numpy.typing import NDArray

from retro.files.reading import FormatError
from retro.fonts.font import Font, Glyphs, check_size, choose_set
from retro.fonts.numbered import USEFUL_CODES, by_encoding, is_double_width, place, x11_codec
from retro.fonts.options import CharsetOptions

_CONTENTS = Struct(
    Const(b"\x01fcp"),
    "tables" / PrefixedArray(Int32ul, Struct("type" / Int32ul, Padding(8), "start" / Int32ul)),
)
_MAX_CONTENTS = 1024  # bytes
_MAX_PROPERTIES = 1000
_MAX_REACH = 256  # dots that a glyph's own box may span
_PROPERTIES, _ACCELERATORS, _METRICS, _BITMAPS, _ENCODINGS = 1, 2, 4, 8, 32
_BDF_ACCELERATORS = 256
# Bits of the word that starts each table.
_HIGH_BYTE_FIRST, _HIGH_BIT_FIRST, _COMPRESSED = 4, 8, 256
_NO_GLYPH = 0xFFFF


class _Table:
    """Reads a table's numbers in turn, in the byte order that its first word gives."""

    def __init__(self, data: bytes, start: int) -> None:
        self.format = int.from_bytes(data[start : start + 4], "little")
        self._data, self._at = data, start + 4

    def take(self, kind: str, count: int) -> NDArray[Any]:
        dtype = np.dtype(kind).newbyteorder(">" if self.format & _HIGH_BYTE_FIRST else "<")
        numbers = np.frombuffer(self._data, dtype, count, self._at)
        self._at += numbers.nbytes
        return numbers

    def number(self, kind: str = "u4") -> int:
        return int(self.take(kind, 1)[0])


def read_pcf(data: bytes, options: CharsetOptions) -> Font:
    choose_set(1, options.index)
    try:
        contents = _CONTENTS.parse(data[:_MAX_CONTENTS])
        tables = {each.type: _Table(data, each.start) for each in contents.tables}
        by_code, codec = _glyphs(tables), _codec(tables[_PROPERTIES])
    except (ConstructError, LookupError, ValueError):
        raise FormatError("the PCF font is cut off or damaged") from None
    return by_encoding("PCF", by_code, codec, options)


def _glyphs(tables: dict[int, _Table]) -> dict[int, Glyphs]:
    numbers, metrics = _glyph_numbers(tables[_ENCODINGS]), _metrics(tables[_METRICS])
    if not numbers:
        return {}
    summary = tables.get(_BDF_ACCELERATORS) or tables[_ACCELERATORS]
    _, _, ascent, descent = summary.take("i4", 4).tolist()
    ascii_ = [number for code, number in numbers.items() if ord("!") <= code <= ord("~")]
    width = int(metrics[ascii_ or list(numbers.values()), 2].max())
    check_size(width, ascent + descent)

    table = tables[_BITMAPS]
    starts = table.take("u4", table.number())
    row_padding = 1 << (table.format & 3)
    rows = table.take("u1", int(table.take("u4", 4)[table.format & 3]))
    if bool(table.format & _HIGH_BYTE_FIRST) != bool(table.format & _HIGH_BIT_FIRST):
        rows = rows.reshape(-1, 1 << (table.format >> 4 & 3))[:, ::-1].ravel()
    by_code = {}
    for code, number in numbers.items():
        left, right, advance, above, below = metrics[number].tolist()
        if is_double_width(advance, width):
            continue
        if not all(0 <= side <= _MAX_REACH for side in (right - left, above + below)):
            raise FormatError("the PCF font has a glyph of an impossible size")
        row_bytes = -(-(right - left) // (8 * row_padding)) * row_padding
        packed = rows[starts[number] :][: row_bytes * (above + below)]
        dots = np.unpackbits(
            packed.reshape(above + below, row_bytes),
            axis=1,
            count=right - left,
            bitorder="big" if table.format & _HIGH_BIT_FIRST else "little",
        )
        by_code[code] = place(dots.astype(np.bool_), ascent - above, left, ascent + descent, width)
    return by_code


def _glyph_numbers(table: _Table) -> dict[int, int]:
    """By code. The table has a row for each high byte and a column for each low byte."""
    first_low, last_low, first_high, last_high, _ = table.take("u2", 5).tolist()
    lows, highs = range(first_low, last_low + 1), range(first_high, last_high + 1)
    grid = table.take("u2", len(highs) * len(lows)).reshape(len(highs), len(lows))
    numbers = {
        code: int(grid[(code >> 8) - first_high, (code & 255) - first_low])
        for code in USEFUL_CODES
        if code >> 8 in highs and code & 255 in lows
    }
    return {code: number for code, number in numbers.items() if number != _NO_GLYPH}


def _metrics(table: _Table) -> NDArray[np.int_]:
    """Each glyph's left and right edges, advance, ascent and descent."""
    if table.format & _COMPRESSED:
        return table.take("u1", 5 * table.number("u2")).reshape(-1, 5).astype(np.int_) - 128
    return table.take("i2", 6 * table.number()).reshape(-1, 6)[:, :5].astype(int)


def _codec(table: _Table) -> str | None:
    count = table.number()
    entries = table.take("u4,u1,u4", count)[:_MAX_PROPERTIES].tolist()
    table.take("u1", -count % 4)
    strings = table.take("u1", table.number()).tobytes()

    def text(start: int) -> str:
        return strings[start : start + 64].partition(b"\0")[0].decode("latin-1")

    properties = {text(name): text(value) for name, is_text, value in entries if is_text}
    return x11_codec(properties.get("CHARSET_REGISTRY", ""), properties.get("CHARSET_ENCODING", ""))
