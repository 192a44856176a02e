"""The store's JSON files: the runs in a replay, and the win record."""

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
RUNS_VERSION = 3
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


def optional_count(value: object) -> int | None:
    return None if value is None else count(value)


def text(value: object) -> str:
    """Text that is fit to be shown in a list."""
    if not isinstance(value, str):
        raise TypeError(value)
    return printable(value[:LONGEST_TEXT])


class Entry(NamedTuple):
    """A whole game, or one round. It began where the entry before it ended."""

    last_key: int
    ended: float  # seconds since 1970
    fate: str
    name: str = ""
    score: int | None = None
    has_marks: bool = False  # whether `fate` has all that are due; in version 1 it has none
    step: int | None = None  # of the game's history, where it ended; not known before version 3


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
    return Entry(
        last_key=count(fields["last_key"]),
        ended=fields["ended"],
        fate=text(fields["fate"]),
        name=text(fields["name"]),
        score=optional_count(fields["score"]),
        has_marks=fields.get("has_marks") is True,
        step=optional_count(fields.get("step")),
    )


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
