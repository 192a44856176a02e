"""Tells what kind of file some bytes are, and hands them to its reader.

The readers that need construct or Pillow are imported on demand, to keep start-up quick.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import PurePath

from retro.encoding import marked_encoding
from retro.errors import RetroError
from retro.files.archive import GZIP_SIGNATURE, ZIP_SIGNATURES, Budget, gunzip, unzip
from retro.files.reading import FormatError, naming
from retro.fonts import rawfont
from retro.fonts.font import CharsetOptions, Font, choose_set
from retro.fonts.glyph_evidence import CAPITALS, LEGIBLE, likeness
from retro.fonts.orders import in_order
from retro.video.charset import Order
from retro.video.textfont import is_textfont, read_textfont

DISK_SUFFIXES = (".d64", ".d71", ".d81")

_MOST_EFFORT = 64
_PSF_SIGNATURES = (b"\x36\x04", b"\x72\xb5\x4a\x86")
_BMP_MARKS = (bytes(3), b"")  # the high bytes of its header's length, unless cut off sooner
# A load address and a blank glyph look like TrueType's signature, so a table's name must follow.
_OPENTYPE = re.compile(rb"(\0\x01\0\0|true)\0[^\0].{6}[\w/ ]{4}|OTTO|ttcf|wOFF", re.DOTALL)
_UNRELATED = {
    b"\xff\xd8\xff": "a JPEG picture; a sheet of glyphs must be PNG or BMP",
    b"GIF8": "a GIF picture; a sheet of glyphs must be PNG or BMP",
    b"MZ": "a DOS or Windows program, not a character set",
    b"\x7fELF": "a program, not a character set",
    b"\xcf\xfa\xed\xfe": "a program, not a character set",
    b"%PDF": "a PDF document, not a character set",
    b"wOF2": "a WOFF2 font; convert it to TrueType first",
    b"\x01fcp": "a PCF font; convert it to BDF first",
}
_TEXT_CONTROLS = frozenset("\t\n\r\f\x1a\x1b")

_Choice = tuple[str, Callable[[], bytes]]


def read_font(data: bytes, name: str, machine: Order, options: CharsetOptions) -> Font:
    """The font in a file, or the best one on a disk or in a zip."""
    if data.startswith(ZIP_SIGNATURES):
        members = unzip(data, Budget())
        files: list[_Choice] = [(str(path), partial(bytes, inner)) for path, inner in members]
        return _choose(files, "zip", machine, options)
    if data.startswith(GZIP_SIGNATURE):
        data, name = gunzip(data, Budget()), PurePath(name).stem
    if is_disk_image(data, name):
        from retro.files.cbmdisk import DiskImage

        disk = DiskImage(data)
        limit = rawfont.MAX_BYTES if options.member is None else None
        files = [(file.name, partial(disk.read, file, limit)) for file in disk.files()]
        return _choose(files, "disk", Order.SCREEN_CODE, options)
    if options.member is not None:
        raise FormatError("only a disk image or a zip has files to choose from")
    return _read_single(data, name, machine, options)


def is_disk_image(data: bytes, name: str) -> bool:
    if not data or _reader(data):
        return False
    if name.lower().endswith(DISK_SUFFIXES):
        return True
    if len(data) <= rawfont.MAX_BYTES:
        return False
    from retro.files.cbmdisk import is_disk

    return is_disk(data)


def _read_single(data: bytes, name: str, machine: Order, options: CharsetOptions) -> Font:
    if not data:
        raise FormatError("the file is empty")
    if options.header is not None:
        return rawfont.read_raw(data, name, machine, options)
    if reader := _reader(data):
        return reader(data, options)
    for signature, what in _UNRELATED.items():
        if data.startswith(signature):
            raise FormatError(f"this is {what}")
    if _is_text(data):
        raise FormatError("this is a text file, not a character set")
    return rawfont.read_raw(data, name, machine, options)


def _reader(data: bytes) -> Callable[[bytes, CharsetOptions], Font] | None:
    """The reader of a format that announces itself."""
    if data.startswith(_PSF_SIGNATURES):
        from retro.fonts.psf import read_psf

        return read_psf
    if data.startswith(b"CTM"):
        from retro.fonts.charpad import read_charpad

        return read_charpad
    if data.startswith(b"\x89PNG") or (data.startswith(b"BM") and data[15:18] in _BMP_MARKS):
        from retro.fonts.sheet import read_sheet

        return read_sheet
    if _OPENTYPE.match(data):
        from retro.fonts.opentype import read_opentype

        return read_opentype
    start = _decode(data[:4096]).lstrip()
    if start.startswith(("STARTFONT", "COMMENT")) and "STARTFONT" in start:
        from retro.fonts.bdf import read_bdf

        return lambda data, options: read_bdf(_decode(data), options)
    return _read_ours if is_textfont(data) else None


def _read_ours(data: bytes, options: CharsetOptions) -> Font:
    choose_set(1, options.index)
    try:
        charset, codes = read_textfont(data, "")
    except RetroError as error:
        raise FormatError(str(error).removeprefix(": ")) from None
    return in_order(
        "retro's text format",
        charset.glyphs,
        options.order or charset.order,
        defined=codes,
        square_pixels=charset.square_pixels,
    )


def _decode(data: bytes) -> str:
    return data.decode(marked_encoding(data), "replace")


def _is_text(data: bytes) -> bool:
    """Unlike text, a set has rows with no dots, or few."""
    start = _decode(data[:4096])
    controls = {each for each in start if each < " "} - _TEXT_CONTROLS
    return not controls and start.count("\ufffd") < len(start) / 2


def _choose(files: Sequence[_Choice], place: str, machine: Order, options: CharsetOptions) -> Font:
    """The file that `options` names, or else the first that has readable letters."""
    names = tuple(name for name, _ in files)
    if options.member is not None:
        files = [_named(files, place, options.member)]
    budget, effort = Budget(), 0
    fallback: Font | None = None
    fault: FormatError | None = None
    for name, read in files:
        try:
            data = read()
        except FormatError as error:
            fault = fault or error
            continue
        try:
            with naming(name):
                if data.startswith(GZIP_SIGNATURE):
                    data = gunzip(data, budget)
                effort += _effort(data)
                font = _read_single(data, name, machine, options)
        except FormatError as error:
            fault = error if len(files) == 1 else fault
        else:
            font = replace(font, kind=f'{font.kind}, in the {place} file "{name}"', files=names)
            if _has_letters(font):
                return font
            fallback = fallback or font
        if effort > _MOST_EFFORT or budget.is_spent:
            fault = FormatError(f"the {place} has too many files to search; name one")
            break
    if fault or not fallback:
        raise fault or FormatError(f"the {place} holds no character set")
    return fallback


def _effort(data: bytes) -> int:
    """Roughly what it costs to find that a file is no font, so that a search ends promptly."""
    return 24 if _reader(data) else int(500 < len(data) <= rawfont.MAX_BYTES)


def _named(files: Sequence[_Choice], place: str, wanted: str) -> _Choice:
    def plain(name: str) -> str:
        return " ".join(name.casefold().split())

    for name, read in files:
        if plain(wanted) in (plain(name), plain(name.rpartition("/")[2])):
            return name, read
    held = ", ".join(f'"{name}"' for name, _ in files[:8]) + ", ..." * (len(files) > 8)
    raise FormatError(f'the {place} has no file "{wanted}"; it holds {held or "nothing"}')


def _has_letters(font: Font) -> bool:
    numbers = [font.characters[letter] for letter in CAPITALS if letter in font.characters]
    return likeness(font.glyphs[numbers], 0, CAPITALS) >= LEGIBLE
