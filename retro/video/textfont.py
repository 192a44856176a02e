"""Our own character-set format: glyphs drawn as text. `docs/builtin-charsets.md` describes it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.decoding import decode
from retro.errors import RetroError
from retro.video.charset import Charset, Order
from retro.video.codepages import UNICODE

VERSION = 2  # which added `count` and `address`
MAX_BYTES = 4 * 1024 * 1024
MAX_SIDE = 64  # dots, in either direction

_INK, _PAPER = "#", "."
_REVERSED = 128  # added to a screen code
_LINE_WIDTH = 80
_SIGNATURE = re.compile(r"retro\s+charset\s+([0-9]{1,9})", re.IGNORECASE)
_SIZE = re.compile(r"([0-9]{1,9})\s*[x×]\s*([0-9]{1,9})")
_CODE = re.compile(r"\$[0-9a-fA-F]{2}")
_LINE_END = re.compile(r"\r\n?|\n")


class TextFont(NamedTuple):
    """A set read from text, and the codes it defines. The glyphs of the others are blank."""

    charset: Charset
    codes: frozenset[int]


def is_textfont(data: bytes) -> bool:
    """Whether a file starts as this format does, in any version."""
    _, first = next(_lines(data[:65536]), (0, ""))
    return _SIGNATURE.fullmatch(first) is not None


def read_textfont(data: bytes, name: str) -> TextFont:
    """Read a file's bytes. `name` becomes the set's name and starts any error's text."""
    if len(data) > MAX_BYTES:
        raise RetroError(f"{name}: a text character set may be at most {MAX_BYTES >> 20} MB")
    reader = _Reader(_lines(data))
    try:
        return reader.read(name)
    except _BadLineError as fault:
        raise RetroError(f"{name}: line {reader.number}: {fault}") from None


def write_textfont(charset: Charset, codes: Iterable[int] = range(256)) -> str:
    """The text of a set, or of some of its codes, less the reversed glyphs that are implied."""
    if max(charset.width, charset.height) > MAX_SIDE:
        raise RetroError(
            f"{charset.name}: the text format holds glyphs of up to {MAX_SIDE}x{MAX_SIDE} dots"
        )
    wanted = set(codes)
    drawn = sorted(wanted - _implied(charset, wanted))
    lines = [
        f"retro charset {VERSION}",
        f"order {charset.order.value}",
        f"size {charset.width}x{charset.height}",
    ]
    if charset.square_pixels:
        lines.append("pixels square")
    if charset.count != 256:
        lines.append(f"count {charset.count}")
    if charset.address is not None:
        lines.append(f"address ${charset.address:04X}")
    pitch = max(charset.width, len("$41 A")) + 2
    abreast = next(count for count in (8, 4, 2, 1) if count * pitch <= _LINE_WIDTH)
    for start in range(0, len(drawn), abreast):
        lines += ["", *_band(charset, drawn[start : start + abreast], pitch)]
    return "\n".join(lines) + "\n"


def _implied(charset: Charset, codes: set[int]) -> set[int]:
    if charset.order is not Order.SCREEN_CODE:
        return set()
    glyphs = charset.glyphs
    return {
        code + _REVERSED
        for code in codes
        if code < _REVERSED and np.array_equal(glyphs[code + _REVERSED], ~glyphs[code])
    }


def _band(charset: Charset, codes: list[int], pitch: int) -> list[str]:
    rows = [[_heading(code, charset.order) for code in codes]]
    dots = np.where(charset.glyphs[codes], _INK, _PAPER)
    rows += [["".join(glyph[y]) for glyph in dots] for y in range(charset.height)]
    return ["".join(cell.ljust(pitch) for cell in row).rstrip() for row in rows]


def _heading(code: int, order: Order) -> str:
    character = UNICODE[order][code]
    showable = character.isprintable() and ord(character) <= 0xFFFF
    return f"${code:02X} {character if showable else ''}"


def _decode(data: bytes) -> str:
    # CP437's right arrow is also Ctrl-Z, so only a closing one ends the file.
    return decode(data).rstrip("\x1a\0\r\n\t ")


def _lines(data: bytes) -> Iterator[tuple[int, str]]:
    """Each line that is neither blank nor a comment, with its number."""
    for number, raw in enumerate(_LINE_END.split(_decode(data)), 1):
        line = raw.strip()
        if line and not line.startswith(";"):
            yield number, line


def _quote(text: str) -> str:
    return repr(text if len(text) <= 24 else text[:24] + "...")


class _BadLineError(Exception):
    """What is wrong with the line last read."""


@dataclass
class _Reader:
    lines: Iterator[tuple[int, str]]
    number: int = 1
    order: Order | None = None
    size: tuple[int, int] | None = None
    square_pixels: bool = False
    count: int = 256
    address: int | None = None
    drawn_on: dict[int, int] = field(default_factory=dict)  # the line of each code's heading

    def read(self, name: str) -> TextFont:
        self._signature(self._next())
        while (line := self._next()) and not line.startswith("$"):
            self._setting(line)
        if self.order is None:
            raise _BadLineError("'order cp437' or 'order screencode' must precede the glyphs")
        if self.size is None:
            raise _BadLineError("a size, such as 'size 8x8', must precede the glyphs")
        if not line:
            raise _BadLineError("the file ends without a glyph")
        width, height = self.size
        glyphs = np.zeros((256, height, width), dtype=np.bool_)
        while line:
            codes = self._headings(line)
            glyphs[codes] = self._dots(codes, width, height)
            line = self._next()
        defined = set(self.drawn_on)
        if self.order is Order.SCREEN_CODE:
            plain = [c for c in defined if c < _REVERSED and c + _REVERSED not in defined]
            implied = [code + _REVERSED for code in plain]
            glyphs[implied] = ~glyphs[plain]
            defined.update(implied)
        glyphs.flags.writeable = False
        count = max(self.count, max(self.drawn_on) + 1)
        charset = Charset(
            glyphs, self.order, name, self.square_pixels, count=count, address=self.address
        )
        return TextFont(charset, frozenset(defined))

    def _next(self) -> str:
        """The next line, or an empty string at the end."""
        self.number, line = next(self.lines, (self.number, ""))
        return line

    def _signature(self, line: str) -> None:
        match = _SIGNATURE.fullmatch(line)
        if not match:
            raise _BadLineError(f"a text character set starts with 'retro charset {VERSION}'")
        if not 1 <= int(match[1]) <= VERSION:
            raise _BadLineError(f"this is format version {match[1]}; retro reads 1 to {VERSION}")

    def _setting(self, line: str) -> None:
        key, _, value = " ".join(line.lower().split()).partition(" ")
        if key == "order":
            if value not in [order.value for order in Order]:
                raise _BadLineError(f"the order is cp437 or screencode, not {_quote(value)}")
            self.order = Order(value)
        elif key == "size":
            match = _SIZE.fullmatch(value)
            if not match or not all(1 <= int(side) <= MAX_SIDE for side in match.groups()):
                raise _BadLineError(
                    f"the size runs from 1x1 to {MAX_SIDE}x{MAX_SIDE}, not {_quote(value)}"
                )
            self.size = int(match[1]), int(match[2])
        elif key == "pixels":
            if value not in ("square", "machine"):
                raise _BadLineError(f"pixels are square or machine, not {_quote(value)}")
            self.square_pixels = value == "square"
        elif key == "count":
            if not (re.fullmatch("[0-9]{1,3}", value) and 1 <= int(value) <= 256):
                raise _BadLineError(f"the count runs from 1 to 256, not {_quote(value)}")
            self.count = int(value)
        elif key == "address":
            if not re.fullmatch(r"\$[0-9a-f]{4}", value):
                raise _BadLineError(f"an address is written as $2000, not {_quote(value)}")
            self.address = int(value[1:], 16)
        else:
            expected = "order, size, pixels, count, address or a code such as $41"
            raise _BadLineError(f"expected {expected}, not {_quote(line)}")

    def _headings(self, line: str) -> list[int]:
        """The codes of a band. Words without a leading $, and $ itself, are labels."""
        words = [word for word in line.split() if word.startswith("$") and word != "$"]
        if not words or not line.startswith("$"):
            if not line.strip(f"{_INK}{_PAPER} \t"):
                raise _BadLineError("these glyphs have more rows than the size allows")
            raise _BadLineError(f"expected a code such as $41, not {_quote(line)}")
        codes = []
        for word in words:
            if not _CODE.fullmatch(word):
                raise _BadLineError(f"codes run from $00 to $FF, not {_quote(word)}")
            code = int(word[1:], 16)
            if code in self.drawn_on:
                raise _BadLineError(f"${code:02X} is already drawn at line {self.drawn_on[code]}")
            self.drawn_on[code] = self.number
            codes.append(code)
        return codes

    def _dots(self, codes: list[int], width: int, height: int) -> NDArray[np.bool_]:
        rows = []
        for count in range(height):
            line = self._next()
            if not line or line.startswith("$"):
                raise _BadLineError(f"${codes[0]:02X} ends after {count} of its {height} rows")
            rows.append(_row(line, codes, width))
        dots = np.frombuffer("".join(rows).encode("ascii"), dtype=np.uint8)
        ink: NDArray[np.bool_] = dots.reshape(height, len(codes), width) == ord(_INK)
        return ink.swapaxes(0, 1)


def _row(line: str, codes: list[int], width: int) -> str:
    """One row of every glyph of a band, run together."""
    groups = line.split()
    dots = "".join(groups)
    if stray := dots.lstrip(_INK + _PAPER):
        raise _BadLineError(f"a dot is '{_INK}' or '{_PAPER}', not {stray[0]!r}")
    if len(groups) != len(codes):
        raise _BadLineError(
            f"expected {len(codes)} groups of dots, one for each code above, not {len(groups)}"
        )
    for code, group in zip(codes, groups, strict=True):
        if len(group) != width:
            raise _BadLineError(f"this row of ${code:02X} is {len(group)} dots wide, not {width}")
    return dots
