"""From a game's journal and snapshot, whole or not, to the point where play goes on."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from retro.descriptions.base import AnyDescription
from retro.engine.recording import UNCHECKED, Access, FileEvent, Launch
from retro.errors import RetroError
from retro.files.sealed import NewerError
from retro.store.formats import journal as journals
from retro.store.formats.journal import Journal, Title
from retro.store.formats.snapshot import Snapshot
from retro.store.playback import save_written_by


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


def with_save_rebuilt(description: AnyDescription, found: Recovered, data: bytes) -> bytes | None:
    """The journal `data` with its copy of a restored save put back, if it has lost that.

    The file itself is deleted once it is restored, but the launch before can write it again.
    """
    name, launch = description.save_file, found.launch
    if not name:
        return None
    if launch.ending and launch.ending.saved and len(found.data) < len(data):
        setup = replace(launch.setup, played=launch.played, state=b"", notes=launch.ending.notes)
        saving, front = launch, found.data + journals.launch_record(setup)
    elif launch.setup.played and launch.checks == [UNCHECKED] and not launch.setup.state:
        if any(each.name == name for each in launch.files.get(0, ())):
            return None
        *earlier, _ = journals.read_journal(found.data, "journal").launches or [launch]
        if not earlier:
            return None
        saving, front = earlier[-1], found.data
    else:
        return None
    if not (save := save_written_by(description, saving)):
        return None
    # If only the copy was damaged, the records after it are found in their places again.
    front += journals.file_record(FileEvent(Access.READ, name, save))
    return front + data[len(front) :]


def _recover(data: bytes, snapshot: Snapshot | None, source: str) -> Recovered | None:
    journals.check_version(data, source)
    if snapshot and snapshot.covers(data):
        return _after(snapshot, data, snapshot.offset, source)
    journal = journals.read_journal(data, source)
    if snapshot and _is_needed(snapshot, journal, len(data)):
        # Bridge the damage: the records before it, the snapshot, then the records after that.
        front = data[: journal.end] if journal.title else journals.heading(snapshot.title)
        front += journals.launch_record(snapshot.setup)
        return _after(snapshot, front + data[snapshot.offset :], len(front), source)
    if journal.launches:
        return _last_stretch(journal, data)
    if journal.cut_short or journal.end == len(data):
        return None
    raise RetroError(f"{source}: damaged from its start")


def _is_needed(snapshot: Snapshot, journal: Journal, size: int) -> bool:
    if journal.title not in (None, snapshot.title):
        return False  # left by an earlier game
    if not journal.launches:
        return True
    last = journal.launches[-1]
    # A snapshot taken on restoring a save has no more keys than the launch that saved.
    lost_records = journal.end < size or (last.ending is not None and size < snapshot.offset)
    return (
        last.played <= snapshot.setup.played
        if lost_records
        else last.played < snapshot.setup.played
    )


def _after(snapshot: Snapshot, data: bytes, offset: int, source: str) -> Recovered:
    journal = Journal(snapshot.title, [Launch(snapshot.setup)], end=offset)
    return _last_stretch(journals.read_on(journal, data, source), data)


def _last_stretch(journal: Journal, data: bytes) -> Recovered:
    assert journal.title
    launch = journal.launches[-1]
    return Recovered(journal.title, launch, journal.offsets, journal.attempts, data[: journal.end])
