"""Tells what kind of file some bytes are, and hands them to its reader.

The readers that need construct or Pillow are imported on demand, to keep start-up quick.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from pathlib import PurePath

from retro.decoding import decode, encoding_fault
from retro.errors import RetroError
from retro.files.archive import GZIP_SIGNATURE, ZIP_SIGNATURES, Budget, gunzip, unzip
from retro.files.picture import picture_format
from retro.files.reading import FormatError, naming
from retro.fonts import rawfont
from retro.fonts.font import Font, Source, choose_set
from retro.fonts.glyph_evidence import CAPITALS, LEGIBLE, likeness
from retro.fonts.options import CharsetOptions
from retro.fonts.orders import in_order
from retro.fonts.other_files import identify
from retro.video.charset import Order
from retro.video.textfont import is_textfont, read_textfont

DISK_SUFFIXES = (".d64", ".d71", ".d81")

_MOST_EFFORT = 64
_PSF_SIGNATURES = (b"\x36\x04", b"\x72\xb5\x4a\x86")
_WINDOWS_VERSIONS = (b"\0\x01", b"\0\x02", b"\0\x03")
# A load address and a blank glyph look like TrueType's signature, so a table's name must follow.
_OPENTYPE = re.compile(rb"(\0\x01\0\0|true)\0[^\0].{6}[\w/ ]{4}|OTTO|ttcf|wOFF", re.DOTALL)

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
    if what := identify(data, name):
        raise FormatError(f"this is {what}")
    return rawfont.read_raw(data, name, machine, options)


def _reader(data: bytes) -> Callable[[bytes, CharsetOptions], Font] | None:
    """The reader of a format that announces itself."""
    if data.startswith(_PSF_SIGNATURES):
        from retro.fonts.psf import read_psf

        return read_psf
    if data.startswith(b"CTM"):
        from retro.fonts.charpad import read_charpad

        return read_charpad
    if picture_format(data):
        from retro.fonts.sheet import read_sheet

        return read_sheet
    if data.startswith(b"VChar"):
        from retro.fonts.vchar64 import read_vchar64

        return read_vchar64
    if data.startswith(b"\x01fcp"):
        from retro.fonts.pcf import read_pcf

        return read_pcf
    if _is_windows_font(data):
        from retro.fonts.windows import read_windows_font

        return read_windows_font
    if _OPENTYPE.match(data):
        if not find_spec("PIL"):
            return _refuse_opentype
        from retro.fonts.opentype import read_opentype

        return read_opentype
    start = decode(data[:4096]).lstrip()
    if start.startswith(("STARTFONT", "COMMENT")) and "STARTFONT" in start:
        return _read_bdf
    return _read_ours if is_textfont(data) else None


def _is_windows_font(data: bytes) -> bool:
    """A 16-bit library, or a bare font, which starts with its version and its size."""
    if data.startswith(b"MZ"):
        return data.startswith(b"NE", int.from_bytes(data[60:64], "little"))
    padding = len(data) - int.from_bytes(data[2:6], "little")
    return data[:2] in _WINDOWS_VERSIONS and 0 <= padding < min(512, len(data) // 2)


def _refuse_opentype(data: bytes, options: CharsetOptions) -> Font:
    """A browser has no Pillow, and so no FreeType."""
    convert = "make a .psf of it with `retro charset convert`"
    raise FormatError(f"TrueType and OpenType fonts are read only on the desktop; {convert}")


def _read_bdf(data: bytes, options: CharsetOptions) -> Font:
    from retro.fonts.bdf import read_bdf

    text = decode(data)
    return replace(read_bdf(text, options), fault=encoding_fault(text))


def _read_ours(data: bytes, options: CharsetOptions) -> Font:
    choose_set(1, options.index)
    try:
        charset, codes = read_textfont(data, "")
    except RetroError as error:
        raise FormatError(str(error).removeprefix(": ")) from None
    font = in_order(
        "retro's text format",
        charset.glyphs,
        options.order or charset.order,
        defined=codes,
        square_pixels=charset.square_pixels,
    )
    return replace(
        font,
        source=Source.DELIBERATE,
        fault=encoding_fault(decode(data)),
        stored=charset.glyphs[: charset.count],
        address=charset.address,
    )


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
