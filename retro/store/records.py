"""The frame of the records in a journal and in a file of saved states.

A record is a byte for its kind, a 24-bit length, the body, and the CRC-32 of those three.
"""

import struct
import zlib
from typing import NamedTuple

from retro.files.sealed import NewerError

_WORD = struct.Struct("<I")
LONGEST_BODY = 2**24 - 1


class Framed(NamedTuple):
    kind: int
    body: bytes
    end: int  # the offset after it


def framed(kind: int, body: bytes) -> bytes:
    if len(body) > LONGEST_BODY:
        raise ValueError("too long for a record")
    front = _WORD.pack(kind | len(body) << 8) + body
    return front + _WORD.pack(zlib.crc32(front))


def record_at(data: bytes, start: int) -> Framed | None:
    """None unless a whole record begins there."""
    if start + 8 > len(data):
        return None
    (head,) = _WORD.unpack_from(data, start)
    stop = start + 4 + (head >> 8)
    if stop + 4 > len(data) or zlib.crc32(data[start:stop]) != _WORD.unpack_from(data, stop)[0]:
        return None
    return Framed(head & 0xFF, data[start + 4 : stop], stop + 4)


def is_cut_short(data: bytes, start: int) -> bool:
    """Whether the file ends before the record that begins there does."""
    return start + 8 > len(data) or start + 8 + (_WORD.unpack_from(data, start)[0] >> 8) > len(data)


class FileMark(NamedTuple):
    """What a file of records begins with: eight letters, and its version."""

    letters: bytes
    version: int

    def to_bytes(self) -> bytes:
        return self.letters + self.version.to_bytes(2, "little")

    def version_of(self, data: bytes, source: str) -> int | None:
        """None for another kind of file. Raises `NewerError` for one of a later release."""
        size = len(self.to_bytes())
        if not data.startswith(self.letters) or len(data) < size:
            return None
        if (version := int.from_bytes(data[len(self.letters) : size], "little")) > self.version:
            raise NewerError(source)
        return version or None
