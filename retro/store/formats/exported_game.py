"""An unfinished game as one file, to carry to another machine."""

from dataclasses import dataclass

from construct import Struct, Terminated

from retro.files.sealed import Seal
from retro.store.formats.recording import BLOB, TEXT

MARK = b"RETROsav"
_FILES = ("game" / TEXT, "journal" / BLOB, "snapshot" / BLOB, "savefile" / BLOB)
_EXPORTED = Seal(
    "an exported game",
    MARK,
    version=2,
    body=Struct(*_FILES, "progress" / BLOB, Terminated),
    earlier={1: Struct(*_FILES, Terminated)},
)


@dataclass(frozen=True)
class Exported:
    """A game's files, byte for byte. One that it does not have is empty."""

    game: str
    journal: bytes = b""
    snapshot: bytes = b""
    savefile: bytes = b""
    progress: bytes = b""

    def to_bytes(self) -> bytes:
        return _EXPORTED.build(vars(self))

    @classmethod
    def from_bytes(cls, data: bytes, source: str) -> "Exported":
        body = _EXPORTED.parse(data, source)
        return cls(body.game, body.journal, body.snapshot, body.savefile, body.get("progress", b""))
