"""MAG's two stored forms: the save that `R` writes, and a snapshot of the running program."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from construct import GreedyBytes, Int32ul, Prefixed, Struct, Terminated

from retro.errors import FileError
from retro.files.sealed import HASTY, Seal, reading

# JSON of nothing but brackets packs very small, and takes 25 times its size in memory. A real
# level packs to some 900 bytes, with 100 lists and objects and 1,000 values.
ANY_VALUES_UP_TO = 50_000
VALUES_PER_BYTE = 5  # of the file
MAX_VALUES = 3_000_000

_LEVELS = b'"levels_left":[%b]'
_BLOCK = Prefixed(Int32ul, GreedyBytes)
_SAVE = Seal("a saved game of MAG", b"RETROmag", 3, Struct("state" / _BLOCK, Terminated))
_SNAPSHOT = Seal(
    "a snapshot of MAG",
    b"RETROmgs",
    3,
    Struct("generator" / Int32ul, "machine" / _BLOCK, "state" / _BLOCK, Terminated),
)


class Snapshot(NamedTuple):
    generator: int
    machine: bytes
    state: Any  # JSON values


def build_save(state: Any) -> bytes:
    return _SAVE.build({"state": to_json(state)})


def parse_save(data: bytes, source: str) -> Any:
    return _from_json(_SAVE.parse(data, source).state, len(data), source)


def build_snapshot(snapshot: Snapshot, levels: Iterable[bytes] = ()) -> bytes:
    """`levels` are JSON already, and fill the state's empty list of the levels that were left."""
    state = to_json(snapshot.state).replace(_LEVELS % b"", _LEVELS % b",".join(levels), 1)
    return _SNAPSHOT.build(snapshot._asdict() | {"state": state}, HASTY)


def parse_snapshot(data: bytes, source: str) -> Snapshot:
    body = _SNAPSHOT.parse(data, source)
    return Snapshot(body.generator, body.machine, _from_json(body.state, len(data), source))


def to_json(state: Any) -> bytes:
    return json.dumps(state, separators=(",", ":"), check_circular=False).encode("ascii")


def _from_json(text: bytes, file_size: int, source: str) -> Any:
    values = sum(map(text.count, (b",", b"[", b"{")))
    if values > min(ANY_VALUES_UP_TO + VALUES_PER_BYTE * file_size, MAX_VALUES):
        raise FileError(source, "damaged (it has more parts than a game of its size)")
    with reading(source):
        try:
            return json.loads(text.decode("ascii"))
        except RecursionError as error:
            raise ValueError("nested too deeply") from error
