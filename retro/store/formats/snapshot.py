"""The latest point of a journal from which its game can be entered again."""

import zlib
from dataclasses import dataclass

from construct import Int32ul, Struct, Terminated

from retro.descriptions.setup import Setup
from retro.files.sealed import Seal
from retro.store.formats.journal import TITLE, TITLE_1, Title, digest
from retro.store.formats.recording import SETUP

_POINT = ("offset" / Int32ul, "journal_crc" / Int32ul, "setup" / SETUP, Terminated)
_SNAPSHOT = Seal(
    "a snapshot",
    b"RETROsnp",
    version=2,
    body=Struct(*TITLE.subcons, *_POINT),
    earlier={1: Struct(*TITLE_1.subcons, *_POINT)},
)


@dataclass(frozen=True)
class Snapshot:
    """The state after the first `offset` bytes of a journal, whose digest is `journal_crc`."""

    title: Title
    offset: int
    journal_crc: int
    setup: Setup
    version: int = _SNAPSHOT.version  # in 1, that digest was a CRC-32

    def covers(self, journal: bytes) -> bool:
        front = memoryview(journal)[: self.offset]
        checksum = zlib.crc32 if self.version == 1 else digest
        return len(front) == self.offset and checksum(front) == self.journal_crc

    def to_bytes(self) -> bytes:
        return _SNAPSHOT.build(vars(self.title) | vars(self))

    @classmethod
    def from_bytes(cls, data: bytes, source: str) -> "Snapshot":
        body = _SNAPSHOT.parse(data, source)
        title = Title.of(body)
        version = 2 if "second_chances" in body else 1
        return cls(title, body.offset, body.journal_crc, title.applied_to(body.setup), version)
