"""The wrapping shared by replays, saves and exported games: a mark, a version, a checksum.

Anyone can give a file a right checksum, so the work of reading one is limited as well.
"""

import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from io import BytesIO
from struct import Struct
from struct import error as StructError  # noqa: N812
from types import MappingProxyType
from typing import Any, NamedTuple

from construct import ConstructError

from retro.errors import FileError
from retro.files.reading import MAX_BYTES, MEGABYTE

MAX_FIELDS = 150_000  # that construct reads from one file
MAX_GROWTH = 100  # times its size that a file may unpack to, once that is past `ANY_GROWTH_UP_TO`
ANY_GROWTH_UP_TO = 8 * MEGABYTE
HASTY = zlib.Z_BEST_SPEED  # for what is packed while the player waits

MARK_START = b"RETRO"  # of every binary file of ours
_HEAD = Struct("<8sHI")  # the mark, the version, and the CRC-32 of the rest


class NewerError(FileError):
    """The file is from a later release, so it is to be left exactly as it is."""

    def __init__(
        self, source: str, reason: str = "written by a newer release of retro; upgrade to open it"
    ) -> None:
        super().__init__(source, reason)


@contextmanager
def reading(source: str) -> Iterator[None]:
    """Turn whatever a malformed body raises into one line."""
    try:
        yield
    except (ConstructError, StructError, ValueError, OverflowError, zlib.error) as error:
        raise FileError(source, "damaged (its contents make no sense)") from error


class LimitedParser(BytesIO):
    """Parses with construct, and fails once it has read `MAX_FIELDS` fields in all."""

    _fields = 0

    def parse(self, declaration: Any, data: bytes) -> Any:
        BytesIO.__init__(self, data)
        return declaration.parse_stream(self)

    def read(self, size: int | None = -1) -> bytes:
        self._fields += 1
        if self._fields > MAX_FIELDS:
            raise ValueError("too many fields")
        return super().read(size)


class Seal(NamedTuple):
    """One kind of file."""

    what: str  # for messages: "a replay"
    mark: bytes
    version: int
    body: Any  # a construct
    earlier: Mapping[int, Any] = MappingProxyType({})  # by version, where it differs

    def build(self, fields: dict[str, Any], effort: int = zlib.Z_DEFAULT_COMPRESSION) -> bytes:
        packed = zlib.compress(self.body.build(fields), effort)
        return _HEAD.pack(self.mark, self.version, zlib.crc32(packed)) + packed

    def parse(self, data: bytes, source: str) -> Any:
        version, body = self.unpack(data, source)
        with reading(source):
            return LimitedParser().parse(self.earlier.get(version, self.body), body)

    def unpack(self, data: bytes, source: str) -> tuple[int, bytes]:
        """The file's version, and its body as bytes."""
        if not data.startswith(self.mark):
            raise FileError(source, f"not {self.what}" + ("" if data else " (it is empty)"))
        with reading(source):
            _, version, crc = _HEAD.unpack_from(data)
            if version > self.version:
                raise NewerError(source)
            packed = memoryview(data)[_HEAD.size :]
            if not version or zlib.crc32(packed) != crc:
                raise FileError(source, "damaged or cut short (its checksum is wrong)")
            unpacker = zlib.decompressobj()
            body = unpacker.decompress(packed, MAX_BYTES)
        if unpacker.unconsumed_tail:
            raise FileError(source, f"unpacks to more than {MAX_BYTES // MEGABYTE} MB")
        if len(body) > max(ANY_GROWTH_UP_TO, MAX_GROWTH * len(data)):
            raise FileError(source, f"unpacks to more than {MAX_GROWTH} times its size")
        return version, body


def unsealed(data: bytes) -> bytes:
    """A sealed file of our own making with its body unpacked. Anything else stays as it is."""
    if not data.startswith(MARK_START):
        return data
    return data[: _HEAD.size] + zlib.decompress(data[_HEAD.size :])


def resealed(data: bytes) -> bytes:
    """The reverse of `unsealed`, packed in haste."""
    if not data.startswith(MARK_START):
        return data
    mark, version, _ = _HEAD.unpack_from(data)
    packed = zlib.compress(data[_HEAD.size :], HASTY)
    return _HEAD.pack(mark, version, zlib.crc32(packed)) + packed
