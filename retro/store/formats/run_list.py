"""The finished runs in one replay, as the list of past runs shows them."""

from typing import Any, NamedTuple

from retro.descriptions.setup import Seed, checked_seed
from retro.store.formats.json_file import count, json_fields, text, to_json

VERSION = 2  # in 1, a seed was always a number, and no fate had marks
LATEST = 2**34  # seconds; every system can show a date up to then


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
        return to_json(VERSION, seed=self.seed, runs=[each._asdict() for each in self.entries])

    @classmethod
    def from_bytes(cls, data: bytes, source: str) -> "RunList":
        with json_fields(data, VERSION, source, "a list of runs") as fields:
            return cls(checked_seed(fields["seed"]), list(map(_entry, fields["runs"])))


def _entry(fields: Any) -> Entry:
    if not 0 <= fields["ended"] <= LATEST:
        raise ValueError("no such time")
    score = None if fields["score"] is None else count(fields["score"])
    last_key, fate, name = count(fields["last_key"]), text(fields["fate"]), text(fields["name"])
    return Entry(last_key, fields["ended"], fate, name, score, fields.get("has_marks") is True)
