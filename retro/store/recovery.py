"""From a game's journal and snapshot, whole or not, to the point where play goes on."""

import zlib
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from retro.errors import RetroError
from retro.files.sealed import NewerError
from retro.store.formats import journal as journals
from retro.store.formats.journal import Journal, Title
from retro.store.formats.recording import Launch
from retro.store.formats.snapshot import Snapshot


class Stored(NamedTuple):
    """A file's bytes, and its name for messages."""

    data: bytes
    source: str


@dataclass
class Recovered:
    """The last stretch of a game: a point to run it from, and the keys since."""

    title: Title
    launch: Launch
    offsets: list[int] = field(default_factory=list)  # of those keys in `data`
    attempts: int = 0
    data: bytes = b""  # the journal, mended if it was not whole
    snapshot_fault: RetroError | None = None  # why the snapshot was of no use


def recover(game: str, journal: Stored, snapshot: Stored | None) -> Recovered | None:
    """None if the journal was cut off before its game began. Raises if nothing can be saved."""
    point, fault = None, None
    try:
        point = Snapshot.from_bytes(*snapshot) if snapshot else None
    except NewerError:
        raise
    except RetroError as error:
        fault = error
    found = _recover(journal.data, point, journal.source)
    if not found:
        if fault:
            raise fault
        return None
    if found.title.game != game:
        raise RetroError(f"{journal.source}: belongs to another game")
    return replace(found, snapshot_fault=fault)


def _recover(data: bytes, snapshot: Snapshot | None, source: str) -> Recovered | None:
    journals.check_version(data, source)
    if snapshot and _covers(snapshot, data):
        return _after(snapshot, data, snapshot.offset, source)
    journal = journals.read_journal(data, source)
    if snapshot and _is_needed(snapshot, journal, damaged=journal.end < len(data)):
        # Bridge the damage: the records before it, the snapshot, then the records after that.
        front = data[: journal.end] if journal.title else journals.heading(snapshot.title)
        front += journals.launch_record(snapshot.setup)
        return _after(snapshot, front + data[snapshot.offset :], len(front), source)
    if journal.launches:
        return _last_stretch(journal, data)
    if journal.cut_short or journal.end == len(data):
        return None
    raise RetroError(f"{source}: damaged from its start")


def _covers(snapshot: Snapshot, data: bytes) -> bool:
    front = memoryview(data)[: snapshot.offset]
    return len(front) == snapshot.offset and zlib.crc32(front) == snapshot.journal_crc


def _is_needed(snapshot: Snapshot, journal: Journal, damaged: bool) -> bool:
    if journal.title not in (None, snapshot.title):
        return False  # left by an earlier game
    played = journal.launches[-1].played if journal.launches else -1
    return played <= snapshot.setup.played if damaged else played < snapshot.setup.played


def _after(snapshot: Snapshot, data: bytes, offset: int, source: str) -> Recovered:
    journal = Journal(snapshot.title, [Launch(snapshot.setup)], end=offset)
    return _last_stretch(journals.read_on(journal, data, source), data)


def _last_stretch(journal: Journal, data: bytes) -> Recovered:
    assert journal.title
    launch = journal.launches[-1]
    return Recovered(journal.title, launch, journal.offsets, journal.attempts, data[: journal.end])
