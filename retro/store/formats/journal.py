"""The file that grows as a game is played: a mark, then records that each carry a checksum.

Two records are written for every key and a long game has a great many, so the frame round a
record is packed with `struct`. Their bodies are declared with construct.
"""

import struct
import zlib
from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache
from hashlib import blake2s
from typing import Any, TypeVar

from construct import Int32ul, Struct

from retro.core.keys import check_key
from retro.descriptions.setup import Origin, Seed, Setup
from retro.engine.recording import Ending, FileEvent, Launch
from retro.errors import RetroError
from retro.files.sealed import LimitedParser, NewerError, reading
from retro.store.formats.recording import ENDING, FILE_EVENT, ORIGIN_FIELDS, SETUP, TEXT

VERSION = 2
MARK = b"RETROjnl"
_STARTS = [MARK + version.to_bytes(2, "little") for version in (1, VERSION)]
_START = _STARTS[-1]
_Bytes = TypeVar("_Bytes", bytes, memoryview)
_WORD = struct.Struct("<I")  # before a body, its kind and 24-bit length; after it, a CRC-32
TITLE_1 = Struct("game" / TEXT, "label" / TEXT, "seed" / Int32ul)
TITLE = Struct("game" / TEXT, "label" / TEXT, *ORIGIN_FIELDS)


class Kind(IntEnum):
    TITLE = 1
    LAUNCH = 2
    KEY = 3
    CHECK = 4
    FILE = 5
    ATTEMPT = 6
    ENDING = 7


_KEY, _CHECK = int(Kind.KEY), int(Kind.CHECK)


@dataclass(frozen=True)
class Title:
    """Which game a journal is of."""

    game: str
    label: str  # names its files
    seed: Seed  # of its first launch
    second_chances: int = 0

    @classmethod
    def of(cls, parsed: Any) -> "Title":
        return cls(parsed.game, parsed.label, parsed.seed, parsed.get("second_chances", 0))

    def applied_to(self, setup: Setup) -> Setup:
        return Origin(self.seed, self.second_chances).applied_to(setup)


@dataclass
class Journal:
    """The whole records at the front of a file, and where they stop."""

    title: Title | None = None
    launches: list[Launch] = field(default_factory=list)
    offsets: list[int] = field(default_factory=list)  # of the last launch's keys
    attempts: int = 0  # times that a resumed game has set out to answer the last key
    end: int = 0
    cut_short: bool = False  # what follows `end` is the first part of a record


def heading(title: Title) -> bytes:
    return _START + _record(Kind.TITLE, TITLE.build(vars(title)))


def launches_of(data: _Bytes) -> _Bytes:
    """What follows the heading, in a journal whose heading is whole."""
    return data[len(_START) + 8 + (_WORD.unpack_from(data, len(_START))[0] >> 8) :]


def digest(records: bytes | memoryview) -> int:
    """32 bits that stand for whole records.

    A CRC-32 will not do: each record ends in its own, so that of several tells only their lengths.
    """
    return int.from_bytes(blake2s(records, digest_size=4).digest(), "little")


def launch_record(setup: Setup) -> bytes:
    return _record(Kind.LAUNCH, SETUP.build(setup))


@lru_cache(1024)
def key_record(key: str) -> bytes:
    return _record(_KEY, key.encode())


def check_record(check: int) -> bytes:
    return _record(_CHECK, check.to_bytes(2, "little"))


def file_record(event: FileEvent) -> bytes:
    return _record(Kind.FILE, FILE_EVENT.build(event))


def attempt_record() -> bytes:
    return _record(Kind.ATTEMPT, b"")


def ending_record(ending: Ending) -> bytes:
    return _record(Kind.ENDING, ENDING.build(ending))


def _record(kind: int, body: bytes) -> bytes:
    framed = _WORD.pack(kind | len(body) << 8) + body
    return framed + _WORD.pack(zlib.crc32(framed))


def check_version(data: bytes, source: str) -> None:
    """Raise `NewerError` for the journal of a later release."""
    if data.startswith(MARK) and int.from_bytes(data[len(MARK) : len(_START)], "little") > VERSION:
        raise NewerError(source)


def read_journal(
    data: bytes, source: str, parser: LimitedParser | None = None, keys: int | None = None
) -> Journal:
    """Read from the start as far as the records are whole.

    With a `parser`, its limit holds for all the records together, and not for each.
    """
    check_version(data, source)
    if data[: len(_START)] not in _STARTS:
        return Journal(cut_short=any(start.startswith(data) for start in _STARTS))
    return read_on(Journal(end=len(_START)), data, source, parser, keys)


def read_on(
    journal: Journal,
    data: bytes,
    source: str,
    parser: LimitedParser | None = None,
    keys: int | None = None,
) -> Journal:
    """Add the records that follow `journal.end`, but no key once the game has had `keys`."""
    size, unpack = len(data), _WORD.unpack_from
    with reading(source):
        while (start := journal.end) < size:
            head = unpack(data, start)[0] if start + 4 <= size else 0
            stop = start + 4 + (head >> 8)
            if stop + 4 > size:
                journal.cut_short = True
                break
            if zlib.crc32(data[start:stop]) != unpack(data, stop)[0]:
                break
            kind, body = head & 0xFF, data[start + 4 : stop]
            launches = journal.launches
            if keys is not None and kind == _KEY and launches and launches[-1].played >= keys:
                break
            if not journal.title and kind == Kind.TITLE:
                form = TITLE if data.startswith(_START) else TITLE_1
                journal.title = Title.of(_parse(form, body, parser))
            else:
                _add(journal, kind, body, source, parser)
            journal.end = stop + 4
    return journal


def _add(
    journal: Journal, kind: int, body: bytes, source: str, parser: LimitedParser | None
) -> None:
    launch = journal.launches[-1] if journal.launches else None
    if launch and kind == _KEY:
        launch.add_key(check_key(body.decode()))
        journal.offsets.append(journal.end)
        journal.attempts = 0
    elif launch and kind == _CHECK and len(body) == 2:
        launch.checks[-1] = int.from_bytes(body, "little")
    elif launch and kind == Kind.FILE:
        launch.add_file_event(_parse(FILE_EVENT, body, parser))
    elif launch and kind == Kind.ATTEMPT:
        journal.attempts += 1
    elif launch and kind == Kind.ENDING:
        launch.ending = _parse(ENDING, body, parser)
    elif journal.title and kind == Kind.LAUNCH:
        journal.launches.append(Launch(journal.title.applied_to(_parse(SETUP, body, parser))))
        journal.offsets, journal.attempts = [], 0
    else:
        raise RetroError(f"{source}: damaged (a record is out of place)")


def _parse(declaration: Any, body: bytes, parser: LimitedParser | None) -> Any:
    return (parser or LimitedParser()).parse(declaration, body)
