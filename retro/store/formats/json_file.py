"""The store's JSON files: a game's progress, the runs in a replay, and the win record."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from retro.descriptions.setup import Seed, checked_seed
from retro.errors import FileError
from retro.files.reading import MEGABYTE, printable
from retro.files.sealed import NewerError

MAX_BYTES = 4 * MEGABYTE
LONGEST_TEXT = 200
PROGRESS_VERSION = 2  # 1 had no marks
RUNS_VERSION = 2  # in 1, a seed was always a number, and no fate had marks
LATEST = 2**34  # seconds; every system can show a date up to then
RECORD_VERSION = 2
KINDS = ("normal", "expert", "custom")  # version 1 had these rows and no others
MAX_NUMBER = 10**9


def to_json(version: int, **fields: object) -> bytes:
    return json.dumps({"version": version, **fields}, indent=2).encode()


@contextmanager
def json_fields(data: bytes, version: int, source: str, what: str) -> Iterator[Any]:
    """The file's object. A misfit in it, also inside the block, raises one `RetroError`."""
    try:
        fields = json.loads(data)
        if count(fields["version"]) > version:
            raise NewerError(source)
        yield fields
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise FileError(source, f"damaged (it is not {what})") from error


def count(value: object, highest: int = 2**32) -> int:
    if not isinstance(value, int) or not 0 <= value <= highest:
        raise ValueError(value)
    return value


def text(value: object) -> str:
    """Text that is fit to be shown in a list."""
    if not isinstance(value, str):
        raise TypeError(value)
    return printable(value[:LONGEST_TEXT])


class Progress(NamedTuple):
    """How far an unfinished game has come, so that a list need not play it to find out."""

    label: str  # of the journal that it goes with
    line: str = ""
    hinted_round: int | None = None  # the rounds that were finished when a hint was last given
    marks: str = ""  # such as "wizard, 1 second chance"

    def to_bytes(self) -> bytes:
        return to_json(PROGRESS_VERSION, **self._asdict())

    @classmethod
    def from_bytes(cls, data: bytes, source: str) -> "Progress":
        with json_fields(data, PROGRESS_VERSION, source, "a game's progress") as fields:
            hinted = fields["hinted_round"]
            label, line = text(fields["label"]), text(fields["line"])
            marks = text(fields.get("marks", ""))
            return cls(label, line, None if hinted is None else count(hinted), marks)


class Entry(NamedTuple):
    """A whole game, or one round. It began where the entry before it ended."""

    last_key: int
    ended: float  # seconds since 1970
    fate: str
    name: str = ""
    score: int | None = None
    has_marks: bool = False  # whether `fate` has all that are due


class RunList(NamedTuple):
    seed: Seed
    entries: list[Entry]

    def to_bytes(self) -> bytes:
        return to_json(RUNS_VERSION, seed=self.seed, runs=[each._asdict() for each in self.entries])

    @classmethod
    def from_bytes(cls, data: bytes, source: str) -> "RunList":
        with json_fields(data, RUNS_VERSION, source, "a list of runs") as fields:
            return cls(checked_seed(fields["seed"]), list(map(_entry, fields["runs"])))


def _entry(fields: Any) -> Entry:
    if not 0 <= fields["ended"] <= LATEST:
        raise ValueError("no such time")
    score = None if fields["score"] is None else count(fields["score"])
    last_key, fate, name = count(fields["last_key"]), text(fields["fate"]), text(fields["name"])
    return Entry(last_key, fields["ended"], fate, name, score, fields.get("has_marks") is True)


@dataclass
class WinRecord:
    """For each kind of round, its wins by the number of guesses, and its losses."""

    wins: dict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    losses: Counter[str] = field(default_factory=Counter)
    last: str = ""  # stands for the round that was counted last

    @property
    def kinds(self) -> list[str]:
        """Version 1's rows, then the others by name."""
        return [*KINDS, *sorted({*self.wins, *self.losses}.difference(KINDS))]

    def to_bytes(self) -> bytes:
        rows = {
            kind: {"won_in": dict(sorted(self.wins[kind].items())), "lost": self.losses[kind]}
            for kind in self.kinds
        }
        return to_json(RECORD_VERSION, last=self.last, rows=rows)

    @classmethod
    def from_bytes(cls, data: bytes, source: str) -> "WinRecord":
        with json_fields(data, RECORD_VERSION, source, "a win record") as fields:
            record = cls(last=str(fields["last"]))
            rows = fields["rows"] if fields["version"] > 1 else {k: fields[k] for k in KINDS}
            for kind, row in rows.items():
                record.losses[text(kind)] = count(row["lost"], MAX_NUMBER)
                for guesses, times in row["won_in"].items():
                    if count(times, MAX_NUMBER):
                        record.wins[text(kind)][count(int(guesses), MAX_NUMBER)] += times
        return record
