"""Bare rows of dots: Commodore and DOS sets, and character ROMs.

These files say nothing about themselves and share their sizes. So each layout that the size
allows is tried, and the one in which the letters can be read wins.
"""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePath

import numpy as np

from retro.files.reading import FormatError
from retro.fonts.font import SET_SIZE, SPACE, Font, Glyphs, choose_set, pack_glyphs, unpack_glyphs
from retro.fonts.glyph_evidence import (
    CAPITALS,
    DIGITS,
    FAINT,
    LEGIBLE,
    SMALL_LETTERS,
    has_margin,
    has_words,
    is_barely_begun,
    likeness,
    repetition,
    smoothness,
    variety,
)
from retro.fonts.lines import has_commodore_lines, has_cp437_lines
from retro.fonts.options import CharsetOptions
from retro.fonts.orders import (
    ASCII_FROM_SPACE,
    detect_order,
    from_space,
    has_own_order,
    in_order,
    legibility,
    legibility_from_space,
)
from retro.video.charset import Order

ROM_BYTES = 8192
MAX_BYTES = ROM_BYTES + 2
USUAL_ADDRESS = 0x2000
C64_ROM_CRC = 0xEC4272EE  # 901225-01

_ROM_NAME = re.compile(r"char(gen|acters|\W?rom)|901225|\.rom$")
_ADDRESS_BYTES = 2
_FEWEST_GLYPHS = 64
_WHOLE_COUNTS = (64, 128, 256, 512)
_HEIGHTS = range(4, 33)
_COMMODORE_SUFFIXES = (".64c", ".chr", ".prg")
_SPECTRUM_BYTES, _ATARI_BYTES = 768, 1024
_FROM_SPACE_NAMES = {".ch8": _SPECTRUM_BYTES, ".fnt": _ATARI_BYTES}
_SPECTRUM = ASCII_FROM_SPACE.replace("^", "↑").replace("`", "£")
# Spaces mark its graphics, which most Atari fonts redraw as accents or scenery.
_ATARI = ASCII_FROM_SPACE[:64] + " " * 33 + SMALL_LETTERS + " |"
_MDA_HEIGHT = 14
_USUAL = 0.1  # the lead in legibility that an unusual header needs
_SMOOTH = 0.3
_REPETITIVE = 0.75


@dataclass(frozen=True, eq=False)
class Layout:
    """One way to cut a file into glyphs."""

    header: int
    glyphs: Glyphs
    usual: bool = True

    @property
    def height(self) -> int:
        return int(self.glyphs.shape[1])

    @cached_property
    def main_set(self) -> Glyphs:
        """The glyphs to judge by. Of an 8 KB ROM, the C128 shows the third set, a PC the fourth."""
        if not self.is_rom:
            return self.glyphs
        third, fourth = self.glyphs[2 * SET_SIZE :], self.glyphs[3 * SET_SIZE :]
        is_pc = legibility(third, Order.SCREEN_CODE) < LEGIBLE <= legibility(fourth, Order.CP437)
        return fourth if is_pc and detect_order(fourth) is Order.CP437 else third

    @property
    def is_rom(self) -> bool:
        return len(self.glyphs) == 4 * SET_SIZE


def read_raw(data: bytes, name: str, machine: Order, options: CharsetOptions) -> Font:
    """Read a raw set. Where the glyphs tell nothing, `name` decides, and then `machine`."""
    suffix = PurePath(name).suffix.lower()
    if options.order is None and (font := _read_from_space(data, suffix, options.header)):
        choose_set(1, options.index)
        return font
    layout, order = _find_layout(data, suffix, machine, options)
    sets, default = _sets(layout, order)
    number = choose_set(len(sets), options.index, default)
    is_rom = _is_rom(data, name, layout, order, sets[default - 1])
    kind = _describe(layout, order, is_rom)
    kind += f", set {number} of {len(sets)}" if len(sets) > 1 else ""
    font = replace(in_order(kind, sets[number - 1], order), is_rom=is_rom)
    if options.header is not None:
        return font
    if layout.header == _ADDRESS_BYTES:
        font = replace(font, address=int.from_bytes(data[: layout.header], "little"))
    if options.index or sets[0].shape[1] != layout.height:  # as the sets of IBM's ROM differ
        return font
    short = layout.header + len(layout.glyphs) * layout.height - len(data)
    return replace(font, stored=layout.glyphs, bytes_short=max(short, 0))


def may_be_rom(data: bytes, name: str) -> bool:
    """4 KB is also the size of many a font, so there the name or the checksum must tell."""
    dots = data[len(data) % 8 :] if len(data) % 8 == _ADDRESS_BYTES else data
    if len(dots) == ROM_BYTES // 2:
        return bool(_ROM_NAME.search(name.lower())) or zlib.crc32(dots) == C64_ROM_CRC
    return len(dots) == ROM_BYTES


def _is_rom(data: bytes, name: str, layout: Layout, order: Order, main_set: Glyphs) -> bool:
    is_small = layout.height == main_set.shape[1] == 8
    return may_be_rom(data, name) and is_small and legibility(main_set, order) >= LEGIBLE


def _read_from_space(data: bytes, suffix: str, header: int | None) -> Font | None:
    """An 8x8 set that starts at the space, as the Atari's and the ZX Spectrum's do."""
    body = data[len(data) % 8 if header is None else header :]
    if not _FEWEST_GLYPHS * 8 <= len(body) <= (SET_SIZE * 8 if header is None else len(data)):
        return None
    glyphs = unpack_glyphs(body[: SET_SIZE * 8], 8)
    score = legibility_from_space(glyphs)
    # Its small letters are where ASCII has capitals, so there the digits must decide.
    has_controls = likeness(glyphs, ord("0"), DIGITS) > likeness(glyphs, ord("0") - SPACE, DIGITS)
    rivals = list(Order) if has_controls else [Order.SCREEN_CODE]
    if max(legibility(glyphs, order) for order in rivals) >= max(score, FAINT):
        return None
    if score < LEGIBLE:
        # With no letters to go by, the size and the name must agree.
        usual = _FROM_SPACE_NAMES.get(suffix) == len(data)
        if not usual or not (
            score >= FAINT or smoothness(glyphs) >= _SMOOTH / 3 or repetition(glyphs) >= _REPETITIVE
        ):
            return None
    if len(body) == _SPECTRUM_BYTES:
        return from_space("ZX Spectrum set", glyphs, _SPECTRUM)
    # The Atari has its graphics between the capitals and the small letters.
    at_65, at_97 = (
        max(likeness(glyphs, start, text) for text in (CAPITALS, SMALL_LETTERS))
        for start in (65, 97)
    )
    if len(body) % _ATARI_BYTES == 0 and at_65 < max(at_97, LEGIBLE):
        return from_space("Atari set", glyphs, _ATARI)
    return from_space("raw set from the space on", glyphs)


def _find_layout(
    data: bytes, suffix: str, machine: Order, options: CharsetOptions
) -> tuple[Layout, Order]:
    hint = options.order or order_of(suffix) or machine
    layouts = list(_layouts(data, suffix, options.header))
    orders = [options.order] if options.order else list(Order)
    scores = {each: max(legibility(each.main_set, order) for order in orders) for each in layouts}
    best = max(layouts, key=lambda layout: scores[layout] + _USUAL * layout.usual)
    if scores[best] < LEGIBLE:
        told = options.order is not None or options.header is not None
        drawn = [each for each in layouts if each.usual and _looks_drawn(each, suffix)]
        if not told and any(has_own_order(each.main_set, None) for each in layouts if each.usual):
            raise FormatError("the set has an order of its own, with no letters in their places")
        if not drawn and not told:
            raise FormatError("this is not a character set: its bytes make no glyphs")
        best = max(
            drawn or layouts,
            key=lambda layout: (
                layout.usual,
                detect_order(layout.main_set) is not None,
                scores[layout] >= FAINT,
                layout.height == 8 if hint is Order.SCREEN_CODE else len(layout.glyphs) == SET_SIZE,
            ),
        )
    order = options.order or _order_shown(best) or hint
    if options.header is None:
        _check_whole(best, order, suffix, len(data))
    return best, order


def write_raw(font: Font) -> bytes:
    _, height, width = font.glyphs.shape
    if width > 8 or height not in _HEIGHTS:
        raise FormatError(
            f"a raw set is 8 dots wide and {_HEIGHTS[0]} to {_HEIGHTS[-1]} high, "
            f"and this one is {width}x{height}"
        )
    dots = pack_glyphs(font.glyphs)
    return dots[: len(dots) - font.bytes_short]


def write_64c(font: Font) -> bytes:
    _, height, width = font.glyphs.shape
    if width > 8 or height != 8:
        raise FormatError(f"a Commodore set is 8x8, and this one is {width}x{height}")
    address = USUAL_ADDRESS if font.address is None else font.address
    return address.to_bytes(_ADDRESS_BYTES, "little") + write_raw(font)


def _layouts(data: bytes, suffix: str, header: int | None) -> Iterator[Layout]:
    if header is not None:
        if not 0 <= header < len(data):
            raise FormatError(f"a header of {header} bytes does not fit a file of {len(data)}")
        body = data[header : header + ROM_BYTES]
        for height in sorted({8, 14, 16, height_of(suffix) or 8, *_whole_heights(len(body))}):
            yield Layout(header, unpack_glyphs(body, height)[: _most_glyphs(len(body), height)])
        return
    size = len(data)
    if size > MAX_BYTES:
        raise FormatError("this is not a character set in any known format")
    if size <= (_FEWEST_GLYPHS - 1) * 8:
        raise FormatError(f"{size} bytes are too few for a character set, or it is cut off")
    after_address = unpack_glyphs(data[2:], 8)
    height_byte = data[0] in _HEIGHTS and size == 1 + SET_SIZE * data[0]
    height_byte = height_byte and not (
        data[0] == 8 and detect_order(after_address) is Order.SCREEN_CODE
    )
    if height_byte:
        yield Layout(1, unpack_glyphs(data[1:], data[0]))
    # A Commodore saves up to, not including, an end address, so the last byte is often lost.
    has_address = size % 8 in (1, 2) or (size % 8 in (3, 4, 5, 6) and data[0] == 0)
    # DOS programs may leave a spare byte after a whole set, or a Ctrl-Z and then their name.
    whole = size - size % SET_SIZE
    closed = data[whole : whole + 1] == b"\x1a"
    has_trailer = closed or size == whole + 1
    dos_name = order_of(suffix) is Order.CP437
    yield Layout(2, after_address, has_address and not (height_byte or dos_name))
    usual = not height_byte and (not has_address or closed or dos_name)
    heights = _whole_heights(whole) if has_trailer or whole == size else []
    for height in heights:
        yield Layout(0, unpack_glyphs(data[:whole], height), usual)
    if size <= ROM_BYTES and 8 not in heights:
        yield Layout(0, unpack_glyphs(data, 8), usual)
    # These two can only be DOS sets that are cut off, which is worth saying.
    for height in (14, 16):
        if size < SET_SIZE * height:
            skipped = int(data[0] == height)
            yield Layout(skipped, unpack_glyphs(data[skipped:], height), usual=False)


def _whole_heights(size: int) -> list[int]:
    """The heights at which `size` bytes are one or two whole sets."""
    return [height for height in _HEIGHTS if size in (SET_SIZE * height, 2 * SET_SIZE * height)]


def _most_glyphs(size: int, height: int) -> int:
    return 4 * SET_SIZE if (size, height) == (ROM_BYTES, 8) else 2 * SET_SIZE


def height_of(suffix: str) -> int | None:
    match = re.fullmatch(r"\.f([0-9]{1,2})", suffix)
    return int(match[1]) if match and int(match[1]) in _HEIGHTS else None


def order_of(suffix: str) -> Order | None:
    if height_of(suffix) or suffix == ".fnt":
        return Order.CP437
    return Order.SCREEN_CODE if suffix in _COMMODORE_SUFFIXES else None


def _order_shown(layout: Layout) -> Order | None:
    if order := detect_order(layout.main_set):
        return order
    if layout.header == 1 or layout.height != 8:
        return Order.CP437
    return Order.SCREEN_CODE if layout.header == 2 or len(layout.glyphs) < SET_SIZE else None


def _looks_drawn(layout: Layout, suffix: str) -> bool:
    """For symbols, foreign scripts, letters that span several cells, and sets barely begun."""
    glyphs = layout.main_set
    if has_cp437_lines(glyphs):
        return True
    if not SPACE < len(glyphs) <= 2 * SET_SIZE or glyphs.all() or not glyphs.any():
        return False
    named = order_of(suffix) is not None and suffix != ".prg"
    whole = len(layout.glyphs) in _WHOLE_COUNTS and not has_words(glyphs)
    plain_space = not glyphs[SPACE].any() or bool(glyphs[SPACE].all())
    if variety(glyphs) < len(glyphs[:SET_SIZE]) // 8:
        one_small_set = layout.height == 8 and len(layout.glyphs) <= SET_SIZE and suffix != ".prg"
        likely = named or (one_small_set and plain_space and is_barely_begun(glyphs))
        return whole and likely and repetition(glyphs) >= _REPETITIVE
    if named and whole and has_margin(glyphs):
        return True
    if named:
        enough = _SMOOTH / 3 if plain_space else _SMOOTH
        return smoothness(glyphs) >= enough or repetition(glyphs) >= _REPETITIVE
    return whole and plain_space and smoothness(glyphs) >= _SMOOTH


def _check_whole(layout: Layout, order: Order, suffix: str, size: int) -> None:
    count = len(layout.glyphs)
    if order is Order.CP437 and layout.header != 2 and count % SET_SIZE == 0:
        count -= size < layout.header + count * layout.height - 1  # more than a last byte is lost
    if order is Order.CP437 and count % SET_SIZE:
        # A PC's BIOS holds just the lower half of its 8x8 set.
        lower_half = (count, layout.height) == (SET_SIZE // 2, 8) and not height_of(suffix)
        if layout.header != 2 and not lower_half:
            raise FormatError(f"the set is cut off at glyph {count % SET_SIZE} of {SET_SIZE}")
    if count < _FEWEST_GLYPHS:
        raise FormatError(f"the set is cut off at glyph {count}")
    if count > 2 * SET_SIZE + 1 and not layout.is_rom:
        raise FormatError("this is too long for a raw set, and too short for an 8 KB ROM")


def _sets(layout: Layout, order: Order) -> tuple[list[Glyphs], int]:
    """Each set, with what follows it in the file, and the number of the one to use."""
    glyphs = layout.glyphs
    sets = [glyphs[start:] for start in range(0, max(len(glyphs) - 1, 1), SET_SIZE)]
    if order is Order.SCREEN_CODE:
        # A national C128 has accented letters among the graphics of its third set. Its first is
        # the American one, which the ASCII/DIN key chooses.
        is_third = layout.is_rom and has_commodore_lines(sets[2]) >= has_commodore_lines(sets[0])
        return [each[: 2 * SET_SIZE] for each in sets], 3 if is_third else 1
    sets = [each[:SET_SIZE] for each in sets]
    if layout.height == 8 and len(glyphs) >= 2 * SET_SIZE:
        # IBM's ROM starts with the monochrome adapter's set, cut into top and bottom halves.
        joined = np.concatenate(sets[:2], axis=1)[:, :_MDA_HEIGHT]
        if legibility(joined, order) > max(legibility(half, order) for half in sets[:2]):
            sets[:2] = [joined]
    # A CGA's ROM ends with a thin set and then the normal one.
    is_cga = layout.height == 8 and len(glyphs) % SET_SIZE == 0
    return sets, len(sets) if is_cga and legibility(sets[-1], order) >= LEGIBLE else 1


def _describe(layout: Layout, order: Order, is_rom: bool) -> str:
    if order is Order.CP437:
        kind = "IBM character ROM" if is_rom else "raw PC set"
    elif is_rom:
        kind = f"Commodore {'128 ' * layout.is_rom}character ROM"
    else:
        kind = "raw Commodore set"
    headers = {0: "", 1: " with a height byte", 2: " with a load address"}
    return kind + headers.get(layout.header, f" after {layout.header} bytes")
