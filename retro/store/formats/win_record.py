"""Mindmaster's wins and losses, as JSON."""

import json
from collections import Counter
from dataclasses import dataclass, field

from retro.errors import RetroError
from retro.files.sealed import NewerError

VERSION = 1
KINDS = ("normal", "expert", "custom")
MAX_NUMBER = 10**9


@dataclass
class WinRecord:
    """For each kind of game, its wins by the number of guesses, and its losses."""

    wins: dict[str, Counter[int]] = field(default_factory=lambda: {k: Counter() for k in KINDS})
    losses: Counter[str] = field(default_factory=Counter)
    last: str = ""  # stands for the round that was counted last

    def to_bytes(self) -> bytes:
        kinds = {
            kind: {"won_in": dict(sorted(self.wins[kind].items())), "lost": self.losses[kind]}
            for kind in KINDS
        }
        return json.dumps({"version": VERSION, "last": self.last, **kinds}, indent=2).encode()

    @classmethod
    def from_bytes(cls, data: bytes, source: str) -> "WinRecord":
        try:
            fields = json.loads(data)
            if _count(fields["version"]) > VERSION:
                raise NewerError(source)
            record = cls(last=str(fields["last"]))
            for kind in KINDS:
                record.losses[kind] = _count(fields[kind]["lost"])
                for guesses, times in fields[kind]["won_in"].items():
                    record.wins[kind] += Counter({_count(int(guesses)): _count(times)})
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise RetroError(f"{source}: damaged (it is not a win record)") from error
        return record


def _count(value: object) -> int:
    if not isinstance(value, int) or not 0 <= value <= MAX_NUMBER:
        raise ValueError(value)
    return value
