"""A font as its file has it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray

from retro.files.reading import FormatError
from retro.files.reading import library_faults as library_faults
from retro.video.charset import Order
from retro.video.textfont import MAX_SIDE

Glyphs = NDArray[np.bool_]  # (count, height, width)

SET_SIZE = 256
SPACE = 32
REVERSED = 128  # added to a screen code

_USUAL_HEIGHT = 16


class Source(Enum):
    """How far a font's glyphs can be taken to be what their places say."""

    ORDINARY = auto()
    PICTURE = auto()  # a sheet, whose walls may be drawings
    DELIBERATE = auto()  # in our own format, where each glyph is given its code


@dataclass(frozen=True, eq=False)
class Font:
    """Any number of glyphs of one size, and what they mean."""

    kind: str  # the format, in words
    glyphs: Glyphs
    characters: Mapping[str, int]  # the glyph of each Unicode character
    order: Order | None = None  # set if the glyphs stand in a machine's order
    codes: Mapping[int, int] = field(default_factory=dict)  # then the glyph of each code
    square_pixels: bool = False
    files: tuple[str, ...] = ()  # all those of the disk or zip that it came from
    source: Source = Source.ORDINARY
    is_rom: bool = False  # a machine's character ROM, which can be imported
    fault: str = ""  # of a text file that was read all the same
    # What only a copy of the file needs.
    stored: Glyphs | None = None  # all its glyphs, if they are more or fewer than the set's
    address: int | None = None  # where a Commodore loads it
    bytes_short: int = 0  # that its last glyph lacks

    def glyph_of(self, character: str) -> Glyphs | None:
        """None if it is missing or blank."""
        number = self.characters.get(character)
        glyph: Glyphs | None = None if number is None else self.glyphs[number]
        return glyph if glyph is not None and glyph.any() else None


def plain_codes(order: Order) -> range:
    """All but Commodore's reversed ones."""
    return range(REVERSED if order is Order.SCREEN_CODE else SET_SIZE)


def code_ranges(codes: Collection[int], most: int = SET_SIZE) -> str:
    """
    >>> code_ranges({1, 2, 3, 81, 87}, most=2)
    '$01-$03, $51 and 1 more'
    """
    starts = sorted(code for code in codes if code - 1 not in codes)[:most]
    ends = sorted(code for code in codes if code + 1 not in codes)[:most]
    ranges = ", ".join(
        f"${start:02X}" if start == end else f"${start:02X}-${end:02X}"
        for start, end in zip(starts, ends, strict=True)
    )
    more = sum(code > ends[-1] for code in codes)
    return f"{ranges} and {more} more" if more else ranges


def check_size(width: int, height: int) -> None:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise FormatError(
            f"it claims glyphs of {width}x{height} dots; the limit is {MAX_SIDE}x{MAX_SIDE}"
        )


def choose_set(count: int, wanted: int | None, default: int = 1) -> int:
    """The number, from 1, of the set to take from a file that holds `count`."""
    if wanted is not None and not 1 <= wanted <= count:
        held = "only one" if count == 1 else f"sets 1 to {count}"
        raise FormatError(f"there is no set {wanted}; the file holds {held}")
    return wanted or default


def choose_size(heights: Sequence[int], wanted: int | None) -> tuple[int, str]:
    """Which of a file's sizes to take, from 0, and words that say so if there is a choice."""
    nearest = min(range(len(heights)), key=lambda index: abs(heights[index] - _USUAL_HEIGHT))
    number = choose_set(len(heights), wanted, nearest + 1)
    return number - 1, f", set {number} of {len(heights)}" if len(heights) > 1 else ""


def unpack_glyphs(data: bytes, height: int, width: int = 8) -> Glyphs:
    """Glyphs from rows of whole bytes, leftmost dot highest. A short last glyph is padded."""
    row_bytes = (width + 7) // 8
    padded = data + bytes(-len(data) % (height * row_bytes))
    rows = np.frombuffer(padded, np.uint8).reshape(-1, height, row_bytes)
    return np.unpackbits(rows, axis=2, count=width).astype(np.bool_)


def pack_glyphs(glyphs: Glyphs) -> bytes:
    return np.packbits(glyphs, axis=2).tobytes()
