"""Zip and gzip, unpacked in memory and within limits. No name in an archive becomes a path."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import NamedTuple

from retro.files import pkzip1
from retro.files.reading import MAX_FILE_BYTES, MEGABYTE, FormatError, naming

MAX_UNPACKED_BYTES = 32 * MEGABYTE
MAX_OLD_BYTES = MEGABYTE  # by the methods of PKZIP 1, which are slow to undo
MAX_FILES = 2000
MAX_NESTING = 3

ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06", b"PK00PK")
GZIP_SIGNATURE = b"\x1f\x8b\x08"

_ENTRY_SIGNATURE = b"PK\x01\x02"
_ENCRYPTED = 1
_LEAST_OLD_COST = 4096  # bytes; each such file has tables to build
_OLD_METHODS = (pkzip1.SHRUNK, pkzip1.IMPLODED)
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError)


class Member(NamedTuple):
    path: PurePosixPath
    data: bytes


@dataclass
class Budget:
    """What one of the player's paths may still unpack to, over all that is nested in it."""

    size: int = MAX_UNPACKED_BYTES
    files: int = MAX_FILES
    old_size: int = MAX_OLD_BYTES

    @property
    def is_spent(self) -> bool:
        return min(self.size, self.files) < 0

    def spend(self, size: int, files: int = 1) -> None:
        self.size -= size
        self.files -= files
        if self.size < 0:
            raise FormatError(f"it holds more than the limit of {MAX_UNPACKED_BYTES >> 20} MB")
        if self.files < 0:
            raise FormatError(f"it holds more than the limit of {MAX_FILES} files")


def gunzip(data: bytes, budget: Budget) -> bytes:
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 16)
    try:
        unpacked = unpacker.decompress(data, MAX_FILE_BYTES + 1)
    except zlib.error:
        raise FormatError("the gzip data is damaged") from None
    budget.spend(len(unpacked))
    if len(unpacked) > MAX_FILE_BYTES:
        raise FormatError(f"it unpacks to more than the limit of {MAX_FILE_BYTES >> 20} MB")
    if not unpacker.eof:
        raise FormatError("the gzip data is cut off")
    return unpacked


def unzip(data: bytes, budget: Budget, depth: int = 1) -> Iterator[Member]:
    """Every file of a zip, and of the zips within it."""
    if depth > MAX_NESTING:
        raise FormatError(f"zips are nested deeper than the limit of {MAX_NESTING}")
    for member in _members(data, budget):
        if member.data.startswith(ZIP_SIGNATURES):
            with naming(member.path):
                for inner in unzip(member.data, budget, depth + 1):
                    yield Member(member.path / inner.path, inner.data)
        else:
            yield member


def _members(data: bytes, budget: Budget) -> list[Member]:
    # Opening a zip reads its whole list of files, so a huge list is refused before that.
    Budget().spend(0, data.count(_ENTRY_SIGNATURE))
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = [entry for entry in archive.infolist() if _is_content(entry.filename)]
            budget.spend(sum(entry.file_size for entry in entries), len(entries))
            old = [entry for entry in entries if entry.compress_type in _OLD_METHODS]
            budget.old_size -= sum(max(entry.file_size, _LEAST_OLD_COST) for entry in old)
            if budget.old_size < 0:
                raise FormatError("a zip this old is read up to a limit of 1 MB; unpack it first")
            return [Member(_path(entry.filename), _read(archive, entry)) for entry in entries]
    except _ZIP_ERRORS:
        raise FormatError("the zip is cut off or damaged") from None


def _path(name: str) -> PurePosixPath:
    return PurePosixPath(name.replace("\\", "/").lstrip("/"))


def _is_content(name: str) -> bool:
    return not name.endswith(("/", "\\")) and "__MACOSX" not in _path(name).parts


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & _ENCRYPTED:
        raise FormatError("the zip needs a password; unpack it first")
    if entry.compress_type in _OLD_METHODS:
        return _read_old(archive, entry)
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise FormatError("the zip is packed by a method that retro lacks; unpack it first")
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _read_old(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    # Described as stored, and with no checksum, the packed bytes are handed over as they are.
    stored = zipfile.ZipInfo(entry.orig_filename)
    stored.header_offset = entry.header_offset
    stored.file_size = stored.compress_size = entry.compress_size
    with archive.open(stored) as file:
        packed = file.read()
    if entry.compress_type == pkzip1.SHRUNK:
        data = pkzip1.unshrink(packed, entry.file_size)
    else:
        data = pkzip1.explode(packed, entry.file_size, entry.flag_bits)
    if zlib.crc32(data) != entry.CRC:
        raise zipfile.BadZipFile
    return data
