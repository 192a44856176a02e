"""Picks the originals out of a heap of files."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np

from retro.decoding import decode_cp437
from retro.files.archive import Member
from retro.files.reading import FormatError
from retro.files.writing import is_old_copy
from retro.fonts import rawfont
from retro.fonts.font import Glyphs, unpack_glyphs
from retro.fonts.glyph_evidence import LEGIBLE
from retro.fonts.options import CharsetOptions
from retro.fonts.orders import legibility
from retro.originals.file_names import HELP_PAGES, MAX_PAGE_BYTES, PICTURES, Part, is_web_answer
from retro.originals.file_tree import Tree
from retro.video.charset import Charset, Order

MAX_LIKELY_SEARCH = 1280 * 1024  # bytes, in C source and files that name MAG's author or its jewel
MAX_BLIND_SEARCH = 512 * 1024  # in all others

_MAG_NAME = re.compile(b"Teixeira|Sudbury")
_REACH = 384 * 1024  # bytes on each side of such a name
_SOURCE_SUFFIXES = (".c", ".h")
_PAGE_FOLDERS = ("help", "pics")
_MOST_COPIES = 2
_MINDMASTER_SIZES = (2049, 2050, 2047, 2048)  # with and without its address and last byte


# These only spare a search, or find a renamed file: other copies are known by name or by glyphs.
_MINDMASTER_CRC = 0xAF29C846  # of its 2,047 bytes of glyphs
_KNOWN_ROMS = {
    0x6AAAAFE6: (Part.C128_ROM, 0x1000),  # 390059-01
    rawfont.C64_ROM_CRC: (Part.C128_ROM, 0),  # its first set is the same
    0x0BF56D70: (Part.CGA_ROM, 0x1800),  # 5788005
}


class Finds:
    """The originals at one path. MAG's take longer to find, so they wait until asked for."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.sets: dict[Part, tuple[Member, Charset]] = {}
        self.faults = list(tree.faults)
        # The copy that an import made, under its usual name, wins over any other.
        usual_names = [part.value for part in Part]
        for file in sorted(tree.members, key=lambda file: file.path.name not in usual_names):
            try:
                if found := _recognise_set(file):
                    self.sets.setdefault(found[0], (file, found[1]))
            except FormatError as fault:
                self.faults.append(f"{tree.locate(file.path)}: {fault}")

    @cached_property
    def wording(self) -> tuple[dict[int, bytes], list[Member]]:
        return _find_strings(self.tree.members)

    @cached_property
    def pages(self) -> dict[str, Member]:
        return _find_pages(self.tree.members, anywhere=bool(self.wording[0]))

    @property
    def has_mag(self) -> bool:
        return bool(self.wording[0] or self.pages)

    def lower_case_set(self) -> Charset | None:
        """What follows the upper-case set in the C128's ROM, whose own pair is its last."""
        file, first = self.sets[Part.C128_ROM]
        _, dots, after = file.data.rpartition(np.packbits(first.glyphs).tobytes())
        if not dots or len(after) < len(dots):
            return None
        return replace(first, glyphs=unpack_glyphs(after[: len(dots)], 8), lower_case=True)

    def page_contents(self) -> dict[str, bytes]:
        return {name: _page_bytes(file.data) for name, file in self.pages.items()}


def is_unedited(part: Part, data: bytes) -> bool:
    """Whether a set is Mindmaster's or a whole ROM, just as its maker left it."""
    if part is Part.MINDMASTER:
        return zlib.crc32(_mindmaster_dots(data)[:2047]) == _MINDMASTER_CRC
    return len(data) == rawfont.ROM_BYTES and zlib.crc32(data) in _KNOWN_ROMS


def _recognise_set(file: Member) -> tuple[Part, Charset] | None:
    """The original set in a file, exactly as it is there.

    Raises `FormatError` if the file has an original's name but not its contents.
    """
    name = file.path.name.lower()
    if is_old_copy(name):
        return None
    found = _mindmaster(name, file.data) or _rom(name, file.data) or _cga_letters(name, file.data)
    if found is None:
        if name in [part.value for part in Part]:
            raise FormatError("this is not the character set that its name says, or it is cut off")
        return None
    part, glyphs = found
    glyphs.flags.writeable = False
    order = Order.CP437 if part in (Part.CGA_ROM, Part.CGA_LETTERS) else Order.SCREEN_CODE
    return part, Charset(glyphs, order, file.path.name)


def _mindmaster(name: str, data: bytes) -> tuple[Part, Glyphs] | None:
    if len(data) not in _MINDMASTER_SIZES:
        return None
    glyphs = unpack_glyphs(_mindmaster_dots(data), 8)
    named = name.startswith("mindmaster") and ".chr" in name
    if is_unedited(Part.MINDMASTER, data) or (
        named and legibility(glyphs, Order.SCREEN_CODE) >= LEGIBLE
    ):
        return Part.MINDMASTER, glyphs
    return None


def _mindmaster_dots(data: bytes) -> bytes:
    return data[2:] if len(data) > 2048 else data


def _rom(name: str, data: bytes) -> tuple[Part, Glyphs] | None:
    if not rawfont.may_be_rom(data, name):
        return None
    if known := _KNOWN_ROMS.get(zlib.crc32(data)):
        part, start = known
        return part, unpack_glyphs(data[start : start + 2048], 8)
    try:
        font = rawfont.read_raw(data, name, Order.CP437, CharsetOptions())
    except FormatError:
        return None
    if not font.is_rom:
        return None
    return Part.CGA_ROM if font.order is Order.CP437 else Part.C128_ROM, font.glyphs[:256]


def _cga_letters(name: str, data: bytes) -> tuple[Part, Glyphs] | None:
    is_set = name == Part.CGA_LETTERS.value and len(data) == 2048
    return (Part.CGA_LETTERS, unpack_glyphs(data, 8)) if is_set else None


def _find_pages(files: Iterable[Member], anywhere: bool) -> dict[str, Member]:
    """MAG's help pages and pictures. Their names are common ones, so their place counts too."""
    pages: dict[str, Member] = {}
    for file in files:
        name = file.path.name.lower()
        placed = len(file.path.parts) == 1 or file.path.parent.name.lower() in _PAGE_FOLDERS
        fits = 0 < len(file.data) <= MAX_PAGE_BYTES and not is_web_answer(file.data)
        if name in HELP_PAGES + PICTURES and fits and (placed or anywhere):
            pages.setdefault(name, file)
    # Earlier releases kept whatever a proxy answered, which was the same for each page.
    copies = Counter(file.data for file in pages.values())
    return {name: file for name, file in pages.items() if copies[file.data] <= _MOST_COPIES}


def _page_bytes(data: bytes) -> bytes:
    """A page in CP437, which is its format, even if an editor has given it a byte order mark."""
    return decode_cp437(data).encode("cp437", "replace")


def _find_strings(files: Iterable[Member]) -> tuple[dict[int, bytes], list[Member]]:
    """MAG's strings by checksum, and the files that gave them."""
    strings: dict[int, bytes] = {}
    sources = []
    for file, part in _worth_searching(files):
        from retro.games.mag.originals import find_wording  # which loads all of MAG

        found = find_wording([part])
        if found.keys() - strings.keys():
            strings = found | strings
            sources.append(file)
    # Any program may share a few short phrases with MAG, but not whole sentences.
    if sum(len(text) >= 24 for text in strings.values()) < 2:
        return {}, []
    return strings, sources


def _worth_searching(files: Iterable[Member]) -> Iterator[tuple[Member, bytes]]:
    """Files, and the part of each to search.

    Searching is slow, and a heap of unrelated files must be turned down promptly.
    """
    likely, blind = MAX_LIKELY_SEARCH, MAX_BLIND_SEARCH
    for file in sorted(files, key=lambda file: len(file.data)):
        name = _MAG_NAME.search(file.data)
        if name or file.path.suffix.lower() in _SOURCE_SUFFIXES:
            # A program keeps its strings together, however large it is.
            start = max(0, name.start() - _REACH) if name else 0
            part = file.data[start : start + 2 * _REACH]
            if (likely := likely - len(part)) >= 0:
                yield file, part
        elif (blind := blind - len(file.data)) >= 0:
            yield file, file.data
