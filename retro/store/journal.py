"""A game's history as a file that is only added to: a title, then a record of each change."""

import re
import zlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from construct import ConstructError, Int8ul, Int16ul, Int32sl, Int32ul

from retro.core.keys import check_key
from retro.descriptions.setup import Setup
from retro.engine.history import (
    Back,
    Bridge,
    Filed,
    Hint,
    History,
    Intent,
    Record,
    Rerun,
    SecondChances,
    Standing,
    Title,
    Way,
)
from retro.engine.recording import Ending, FileEvent
from retro.files.reading import printable
from retro.files.sealed import LimitedParser
from retro.store.fields import BLOB, ENDING, FILE_EVENT, SETUP, TEXT, TITLE, Fields
from retro.store.records import FileMark, Framed, framed, record_at

MARK = FileMark(b"RETROjnl", version=3)
MISFITS = (ConstructError, ValueError, OverflowError, LookupError)  # of a body that makes no sense
LONGEST_TEXT = 200  # that a list shows


class Kind(IntEnum):
    TITLE = 1
    LAUNCH = 2
    KEY = 3
    CHECK = 4
    FILE = 5
    RERUN = 6
    ENDING = 7
    BACK = 8
    BRIDGE = 9
    SECOND_CHANCES = 10
    STANDING = 11
    HINT = 12
    FILED = 13
    STATE_SAVED = 14
    INTENT = 15


class StateSaved(NamedTuple):
    """Vouches for the state in the cache that has this step and checksum."""

    step: int
    checksum: int


def _back(step: int, way: int) -> Back:
    return Back(step, Way(way))


def _standing(step: int, depth: int, **texts: str) -> Standing:
    shown = {name: printable(text[:LONGEST_TEXT]) for name, text in texts.items()}
    return Standing(step, shown["line"], shown["marks"], depth, shown["moment"])


_STEP = "step" / Int32sl
_STANDING = (_STEP, "line" / TEXT, "marks" / TEXT, "depth" / Int16ul, "moment" / TEXT)
_LAYOUTS: dict[type, tuple[Kind, Any]] = {
    Setup: (Kind.LAUNCH, SETUP),
    FileEvent: (Kind.FILE, FILE_EVENT),
    Rerun: (Kind.RERUN, Fields(Rerun)),
    Ending: (Kind.ENDING, ENDING),
    Back: (Kind.BACK, Fields(_back, _STEP, "way" / Int8ul)),
    Bridge: (Kind.BRIDGE, Fields(Bridge, _STEP, "parent" / Int32sl, "setup" / SETUP)),
    SecondChances: (Kind.SECOND_CHANCES, Fields(SecondChances, "least" / Int32ul)),
    Standing: (Kind.STANDING, Fields(_standing, *_STANDING)),
    Hint: (Kind.HINT, Fields(Hint, "rounds_finished" / Int32ul)),
    Intent: (Kind.INTENT, Fields(Intent, _STEP, "data" / BLOB)),
    Filed: (Kind.FILED, Fields(Filed, _STEP)),
    StateSaved: (Kind.STATE_SAVED, Fields(StateSaved, _STEP, "checksum" / Int32ul)),
}
_BODIES: dict[int, Any] = dict(_LAYOUTS.values())

# A key is stored as its modifier's place here, times 2**24, plus its character or its name's place.
_MODIFIERS = ("", "shift+", "ctrl+", "alt+")
_NAMED_KEYS = (
    *("space", "return", "escape", "backspace", "tab", "insert", "delete"),
    *("up", "down", "left", "right", "home", "end", "pageup", "pagedown"),
    *(f"f{number}" for number in range(1, 11)),
)


def encoded(record: Record | StateSaved) -> bytes:
    kind, body = _LAYOUTS[type(record)]
    return framed(kind, body.build(record))


@lru_cache(1024)
def key_record(key: str) -> bytes:
    modifier = max(place for place, prefix in enumerate(_MODIFIERS) if key.startswith(prefix))
    base = key.removeprefix(_MODIFIERS[modifier])
    code = _NAMED_KEYS.index(base) if base in _NAMED_KEYS else ord(base)
    return framed(Kind.KEY, (modifier << 24 | code).to_bytes(4, "little"))


def check_record(check: int) -> bytes:
    return framed(Kind.CHECK, check.to_bytes(2, "little"))


@lru_cache(1024)
def _key_of(number: int) -> str:
    modifier, code = divmod(number, 1 << 24)
    base = _NAMED_KEYS[code] if code < len(_NAMED_KEYS) else chr(code)
    return check_key(_MODIFIERS[modifier] + base)


# Nearly all of a journal is a key and its check, again and again. Those are read in bulk.
_ANY_STEP = key_record("a") + check_record(1)
_STEPS = re.compile(rb"(?:\x03\x04\0\0.{8}\x04\x02\0\0.{6}){1,4096}+", re.DOTALL)
_STEP_FIELDS = np.dtype(
    {"names": ["key", "check"], "formats": ["<u4", "<u2"], "offsets": [4, 16], "itemsize": 22}
)


def _whole_steps_at(data: bytes, start: int) -> bytes:
    """Each record ends in its own CRC-32, so that of whole ones depends only on their lengths."""
    steps = found[0] if (found := _STEPS.match(data, start)) else b""
    is_whole = zlib.crc32(steps) == zlib.crc32(_ANY_STEP * (len(steps) // len(_ANY_STEP)))
    return steps if is_whole else b""


def heading(mark: FileMark, title: Title) -> bytes:
    return mark.to_bytes() + framed(Kind.TITLE, TITLE.build(title))


def title_in(data: bytes, mark: FileMark = MARK) -> Title | None:
    """None unless the file begins with a whole heading of this version."""
    start = mark.to_bytes()
    if data.startswith(start) and (record := record_at(data, len(start))):
        with suppress(*MISFITS):
            title: Title = LimitedParser().parse(TITLE, record.body)
            return title if data.startswith(heading(mark, title)) else None
    return None


class Journal(History):
    """A history, with the contents of its file in `data`."""

    def __init__(self, title: Title) -> None:
        super().__init__(title)
        self.data = bytearray(heading(MARK, title))
        self.vouched: dict[int, int] = {}  # the checksums of saved states, by step

    def add_key(self, key: str) -> None:
        super().add_key(key)
        self.data += key_record(key)

    def add_check(self, check: int) -> None:
        super().add_check(check)
        self.data += check_record(check)

    def add_keys(self, keys: Sequence[str], checks: Iterable[int]) -> None:
        super().add_keys(keys, checks := list(checks))
        for key, check in zip(keys, checks, strict=True):
            self.data += key_record(key) + check_record(check)

    def add(self, record: Record | StateSaved) -> None:
        self._apply(record)
        self.data += encoded(record)

    def add_once_written(self, record: Record, write: Callable[[], object]) -> None:
        """`write` is to put `data` in the file. If it raises, nothing has changed."""
        size = len(self.data)
        self.data += encoded(record)
        try:
            write()
        except BaseException:
            del self.data[size:]
            raise
        self._apply(record)

    def read(self, data: bytes, start: int, most_records: int | None = None) -> int:
        """Add the records from `start` on, while they are whole and make sense. Returns their end.

        `most_records` limits the work, for a file that anyone may have made.
        """
        end, records = start, 0
        with suppress(*MISFITS):
            while records != most_records:
                if steps := _whole_steps_at(data, end):
                    fields = np.frombuffer(steps, _STEP_FIELDS)
                    keys = list(map(_key_of, fields["key"].tolist()))
                    History.add_keys(self, keys, fields["check"].tolist())
                    end += len(steps)
                elif record := record_at(data, end):
                    self._take(record)
                    end, records = record.end, records + 1
                else:
                    break
        self.data += memoryview(data)[start:end]
        return end

    def for_export(self, change: Callable[[FileEvent, Setup, bool], FileEvent | None]) -> "Journal":
        """A copy, with what `change` makes of each event, its launch, and whether it is at that.

        Only the head keeps its intent, since an export may have only so many records.
        """
        data, parts = bytes(self.data), []
        end, launch, at_launch = len(heading(MARK, self.title)), None, False
        while record := record_at(data, end):
            part = _whole_steps_at(data, end) or data[end : record.end]
            end += len(part)
            if record.kind == Kind.LAUNCH:
                launch, at_launch = SETUP.parse(record.body), True
            elif record.kind == Kind.BRIDGE:
                launch, at_launch = _BODIES[record.kind].parse(record.body).setup, False
            elif record.kind in (Kind.KEY, Kind.BACK):
                at_launch = False
            elif record.kind == Kind.FILE and launch:
                event = change(FILE_EVENT.parse(record.body), launch, at_launch)
                part = encoded(event) if event else b""
            elif record.kind == Kind.INTENT:
                continue
            parts.append(part)
        copy = Journal(self.title)
        copy.read(b"".join(parts), 0)
        if intent := self.intent(self.head):
            copy.add(Intent(copy.head, intent))
        return copy

    def _take(self, record: Framed) -> None:
        if record.kind == Kind.KEY:
            History.add_key(self, _key_of(int.from_bytes(record.body, "little")))
        elif record.kind == Kind.CHECK:
            History.add_check(self, int.from_bytes(record.body, "little"))
        elif record.kind in _BODIES:
            self._apply(LimitedParser().parse(_BODIES[record.kind], record.body))
        else:
            raise ValueError("a record is out of place")

    def _apply(self, record: Record | StateSaved) -> None:
        if isinstance(record, StateSaved):
            self.vouched[record.step] = record.checksum
        else:
            History.add(self, record)
