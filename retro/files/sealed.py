"""The wrapping shared by replays, snapshots and exported games: a mark, a version, a checksum."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from construct import Bytes, ConstructError, GreedyBytes, Int16ul, Int32ul, Struct

from retro.errors import RetroError

MAX_BYTES = 64 << 20  # of a file, and of its contents once unpacked

_SEALED = Struct("mark" / Bytes(8), "version" / Int16ul, "crc" / Int32ul, "packed" / GreedyBytes)


class NewerError(RetroError):
    """The file is from a later release, so it is to be left exactly as it is."""

    def __init__(self, source: str) -> None:
        super().__init__(f"{source}: written by a newer release of retro; upgrade to open it")


@contextmanager
def reading(source: str) -> Iterator[None]:
    """Turn whatever a malformed body raises into one line."""
    try:
        yield
    except (ConstructError, ValueError, OverflowError, zlib.error) as error:
        raise RetroError(f"{source}: damaged (its contents make no sense)") from error


@dataclass(frozen=True)
class Seal:
    """One kind of file."""

    what: str  # for messages: "a replay"
    mark: bytes
    version: int
    body: Any  # a construct

    def build(self, fields: dict[str, Any]) -> bytes:
        packed = zlib.compress(self.body.build(fields))
        head = {"mark": self.mark, "version": self.version, "crc": zlib.crc32(packed)}
        return bytes(_SEALED.build({**head, "packed": packed}))

    def parse(self, data: bytes, source: str) -> Any:
        if not data.startswith(self.mark):
            raise RetroError(f"{source}: not {self.what}" + ("" if data else " (it is empty)"))
        with reading(source):
            sealed = _SEALED.parse(data)
            if sealed.version > self.version:
                raise NewerError(source)
            if not sealed.version or zlib.crc32(sealed.packed) != sealed.crc:
                raise RetroError(f"{source}: damaged or cut short (its checksum is wrong)")
            unpacker = zlib.decompressobj()
            body = unpacker.decompress(sealed.packed, MAX_BYTES)
            if unpacker.unconsumed_tail:
                raise RetroError(f"{source}: unpacks to more than {MAX_BYTES >> 20} MB")
            return self.body.parse(body)
