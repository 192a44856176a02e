"""The parts that the store's binary files share, as declarations for construct."""

from datetime import date
from typing import Any, BinaryIO

from construct import (
    Adapter,
    Construct,
    Flag,
    GreedyBytes,
    Int8ul,
    Int16ul,
    Int32ul,
    PascalString,
    Prefixed,
    PrefixedArray,
    Struct,
    VarInt,
)

from retro.descriptions.setup import Seed, Setup, checked_seed
from retro.engine.history import Title
from retro.engine.recording import MAX_PLAYED, Access, Ending, FileEvent


class Fields(Adapter):  # type: ignore[misc]
    """A construct `Struct` that is read and written as what `make` makes of its fields."""

    def __init__(self, make: Any, *fields: Any) -> None:
        super().__init__(Struct(*fields))
        self._make = make
        self._names = [each.name for each in fields]

    def _decode(self, parsed: Any, context: Any, path: str) -> Any:
        return self._make(**{name: parsed[name] for name in self._names})

    def _encode(self, record: Any, context: Any, path: str) -> dict[str, Any]:
        return {name: getattr(record, name) for name in self._names}


class _Day(Adapter):  # type: ignore[misc]
    def _decode(self, ordinal: int, context: Any, path: str) -> date:
        return date.fromordinal(ordinal)

    def _encode(self, day: date, context: Any, path: str) -> int:
        return day.toordinal()


class _Seed(Adapter):  # type: ignore[misc]
    def _decode(self, text: str, context: Any, path: str) -> Seed:
        return checked_seed(text)

    def _encode(self, seed: Seed, context: Any, path: str) -> str:
        return str(seed)


class _Code(Adapter):  # type: ignore[misc]
    def _decode(self, colors: bytes, context: Any, path: str) -> tuple[int, ...]:
        return tuple(colors)

    def _encode(self, code: tuple[int, ...], context: Any, path: str) -> bytes:
        return bytes(code)


class _Length(Construct):  # type: ignore[misc]
    """A varint of up to four bytes. construct's own reads on for as long as the file says."""

    def _parse(self, stream: Any, context: Any, path: str) -> int:
        return read_length(stream)

    def _build(self, length: int, stream: Any, context: Any, path: str) -> Any:
        return VarInt._build(length, stream, context, path)


def read_length(stream: BinaryIO) -> int:
    """The length that stands before a text."""
    length = 0
    for shift in range(0, 28, 7):
        (byte,) = stream.read(1)
        length |= (byte & 0x7F) << shift
        if byte < 0x80:
            return length
    raise ValueError("a length with no end")


def _setup(secrets: list[tuple[int, ...]], **fields: Any) -> Setup:
    if fields["played"] > MAX_PLAYED:
        raise ValueError("too many keys played")
    return Setup(secrets=tuple(secrets), **fields)


def _file_event(access: int, name: str, data: bytes) -> FileEvent:
    return FileEvent(Access(access), name, data)


TEXT = PascalString(_Length(), "utf8")
BLOB = Prefixed(Int32ul, GreedyBytes)

SEED = _Seed(TEXT)
TITLE = Fields(Title, "game" / TEXT, "seed" / SEED, "label" / TEXT, "identity" / TEXT)
SETUP = Fields(
    _setup,
    "rules" / Int16ul,
    "seed" / Int32ul,
    "today" / _Day(Int32ul),
    "level" / Int16ul,
    "secrets" / PrefixedArray(Int16ul, _Code(Prefixed(Int8ul, GreedyBytes))),
    "played" / Int32ul,
    "state" / BLOB,
    "notes" / BLOB,
)
FILE_EVENT = Fields(_file_event, "access" / Int8ul, "name" / TEXT, "data" / BLOB)
_ENDING = ("fate" / TEXT, "saved" / Flag, "save_crc" / Int32ul, "notes" / BLOB)
ENDING = Fields(Ending, *_ENDING, "second_chances" / Int32ul)
FORMER_ENDING = Fields(Ending, *_ENDING)  # of journals and replays before version 3
