"""An unfinished game as one file, to carry to another machine."""

from typing import NamedTuple

from construct import Struct, Terminated

from retro.files.sealed import Seal
from retro.store.fields import BLOB, TEXT

MARK = b"RETROsav"
_FILES = ("game" / TEXT, "journal" / BLOB, "states" / BLOB, "savefile" / BLOB)
_EXPORTED = Seal(
    "an exported game",
    MARK,
    version=3,
    body=Struct(*_FILES, Terminated),
    earlier={2: Struct(*_FILES, "progress" / BLOB, Terminated)},
)


class Exported(NamedTuple):
    """A game's files. One that it does not have is empty."""

    game: str
    journal: bytes = b""
    states: bytes = b""  # before version 3, the file `snapshot`
    savefile: bytes = b""
    progress: bytes = b""  # only in version 2

    def to_bytes(self) -> bytes:
        return _EXPORTED.build(self._asdict())

    @classmethod
    def from_bytes(cls, data: bytes, source: str) -> "Exported":
        body = _EXPORTED.parse(data, source)
        return cls(body.game, body.journal, body.states, body.savefile, body.get("progress", b""))
