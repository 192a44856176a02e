"""Reads a game as the first three releases stored it: a journal of one attempt, and a snapshot.

Their `checkpoints` were a cache, and are not read.
"""

import re
import zlib
from contextlib import suppress
from functools import lru_cache
from hashlib import blake2s
from typing import Any, NamedTuple

from construct import Int32ul, Struct, Terminated

from retro.catalog import DESCRIPTIONS
from retro.core.keys import check_key
from retro.descriptions.setup import Setup
from retro.engine.history import Hint, Rerun, SecondChances, Standing, Title
from retro.errors import RetroError
from retro.files.sealed import LimitedParser, NewerError, Seal
from retro.store.fields import FILE_EVENT, FORMER_ENDING, SEED, SETUP, TEXT
from retro.store.journal import MARK, MISFITS, Journal, Kind, check_record
from retro.store.json_files import json_fields, optional_count, text
from retro.store.records import record_at

_NAMES = ("game" / TEXT, "label" / TEXT)
_TITLES = {
    1: Struct(*_NAMES, "seed" / Int32ul),
    2: Struct(*_NAMES, "seed" / SEED, "second_chances" / Int32ul),
}
_POINT = ("offset" / Int32ul, "digest" / Int32ul, "setup" / SETUP, Terminated)
_SNAPSHOT = Seal(
    "a snapshot",
    b"RETROsnp",
    version=2,
    body=Struct(*_TITLES[2].subcons, *_POINT),
    earlier={1: Struct(*_TITLES[1].subcons, *_POINT)},
)
_BODIES = {Kind.LAUNCH: SETUP, Kind.FILE: FILE_EVENT, Kind.ENDING: FORMER_ENDING}
_STEP = re.compile(
    rb"(?P<key>\x03.\0\0.{5,20}?)(?P<check>\x04\x02\0\0(?P<value>..).{4})", re.DOTALL
)
PROGRESS_VERSION = 2


class Migrated(NamedTuple):
    journal: Journal
    states: dict[int, Setup]  # by step: the snapshot's, if it fits the journal
    is_whole: bool  # false if some of the journal was lost


def migrate(
    data: bytes, snapshot: bytes, progress: bytes, source: str, most_records: int | None = None
) -> Migrated | None:
    """None if neither file tells which game it is."""
    point = _snapshot(snapshot, source)
    named, start = _heading(data, source)
    if named and point and _title(named) != _title(point):
        point = None  # left by an earlier game
    if not (named or point):
        return None
    journal = Journal(_title(named or point))
    states = {}
    if chances := (named or point).get("second_chances"):
        journal.add(SecondChances(chances))

    if point and named and _covers(point, data):
        end = _read(journal, data[: point.offset], start, most_records)
    else:
        end = _read(journal, data, start, most_records) if named else 0
    is_whole = end == len(data)
    if point and end == point.offset and _covers(point, data) and journal.keys:
        states[journal.head] = point.setup
        is_whole = _read(journal, data, end, most_records) == len(data)
    elif point and _reaches_further(point, journal, is_whole, len(data)):
        journal.add(point.setup)
        _read(journal, data, point.offset, most_records)
        is_whole = False
    if journal.keys:
        _take_progress(journal, progress)
    return Migrated(journal, states, is_whole)


def former_title(data: bytes) -> Title | None:
    """Of a journal of version 1 or 2, from its first bytes."""
    with suppress(RetroError):
        if named := _heading(data, "")[0]:
            return _title(named)
    return None


def former_identity(game: str, label: str) -> str:
    """A label has the time and the seed in it, so it tells the copies of one game."""
    return blake2s(f"{game} {label}".encode(errors="replace"), digest_size=8).hexdigest()


def _heading(data: bytes, source: str) -> tuple[Any, int]:
    """The fields of its title, or None, and where the other records begin."""
    layout = _TITLES.get(MARK.version_of(data, source) or 0)
    if layout and (record := record_at(data, len(MARK.to_bytes()))):
        with suppress(*MISFITS):
            return LimitedParser().parse(layout, record.body), record.end
    return None, 0


def _title(fields: Any) -> Title:
    return Title(fields.game, fields.seed, fields.label, former_identity(fields.game, fields.label))


def _snapshot(data: bytes, source: str) -> Any:
    try:
        return _SNAPSHOT.parse(data, source)
    except NewerError:
        raise
    except RetroError:
        return None


def _covers(point: Any, data: bytes) -> bool:
    front = memoryview(data)[: point.offset]
    if "second_chances" in point:
        digest = int.from_bytes(blake2s(front, digest_size=4).digest(), "little")
    else:
        digest = zlib.crc32(front)
    return bool(len(front) == point.offset and digest == point.digest)


def _reaches_further(point: Any, journal: Journal, is_whole: bool, size: int) -> bool:
    if not journal.keys:
        return True
    # A snapshot taken on restoring a save has no more keys than the launch that saved.
    has_lost_records = not is_whole or (journal.ending is not None and size < point.offset)
    played = journal.played(journal.head)
    return bool(played < point.setup.played or (has_lost_records and played == point.setup.played))


def _read(journal: Journal, data: bytes, start: int, most_records: int | None) -> int:
    """Returns where the whole records end."""
    end, records = _read_steps(journal, data, start), 0
    with suppress(*MISFITS):
        while records != most_records and (record := record_at(data, end)):
            if record.kind == Kind.KEY:
                journal.add_key(check_key(record.body.decode()))
            elif record.kind == Kind.CHECK:
                journal.add_check(int.from_bytes(record.body, "little"))
            elif record.kind == Kind.RERUN:
                journal.add(Rerun())
            else:
                journal.add(LimitedParser().parse(_BODIES[Kind(record.kind)], record.body))
            end, records = _read_steps(journal, data, record.end), records + 1
    return end


def _read_steps(journal: Journal, data: bytes, end: int) -> int:
    """The same for a run of keys that each have their check, several times as fast."""
    keys, checks = [], []
    while journal.keys and (step := _STEP.match(data, end)):
        key, check = _key_in(step["key"]), int.from_bytes(step["value"], "little")
        if not key or step["check"] != check_record(check):
            break
        keys.append(key)
        checks.append(check)
        end = step.end()
    journal.add_keys(keys, checks)
    return end


@lru_cache(1024)
def _key_in(data: bytes) -> str | None:
    """None unless these bytes are one whole record of a key."""
    with suppress(ValueError):
        if (record := record_at(data, 0)) and record.end == len(data):
            return check_key(record.body.decode())
    return None


def _take_progress(journal: Journal, data: bytes) -> None:
    """`progress.json` had what a list shows, and the latest hint. Its marks may be incomplete."""
    line, hinted = "", None
    with suppress(RetroError), json_fields(data, PROGRESS_VERSION, "", "") as fields:
        if fields["label"] == journal.title.label:
            line, hinted = text(fields["line"]), optional_count(fields["hinted_round"])
    if hinted is not None:
        journal.add(Hint(hinted))
    if description := DESCRIPTIONS.get(journal.title.game):
        marks = description.marks_by_keys(journal.first_level, " ".join(journal.keys).encode())
        journal.add(Standing(journal.head, line, ", ".join(marks)))
