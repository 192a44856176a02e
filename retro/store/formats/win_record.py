"""The wins and losses of a game that is played in rounds, as JSON."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from retro.store.formats.json_file import count, json_fields, text, to_json

VERSION = 2
KINDS = ("normal", "expert", "custom")  # version 1 had these rows and no others
MAX_NUMBER = 10**9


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
        return to_json(VERSION, last=self.last, rows=rows)

    @classmethod
    def from_bytes(cls, data: bytes, source: str) -> "WinRecord":
        with json_fields(data, VERSION, source, "a win record") as fields:
            record = cls(last=str(fields["last"]))
            rows = fields["rows"] if fields["version"] > 1 else {k: fields[k] for k in KINDS}
            for kind, row in rows.items():
                record.losses[text(kind)] = count(row["lost"], MAX_NUMBER)
                for guesses, times in row["won_in"].items():
                    if count(times, MAX_NUMBER):
                        record.wins[text(kind)][count(int(guesses), MAX_NUMBER)] += times
        return record
