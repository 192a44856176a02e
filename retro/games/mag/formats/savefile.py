"""MAG's two stored forms: the save that `R` writes, and a snapshot of the running program."""

import json
from typing import Any, NamedTuple

from construct import GreedyBytes, Int32ul, Prefixed, Struct, Terminated

from retro.files.sealed import Seal, reading

_BLOCK = Prefixed(Int32ul, GreedyBytes)
_SAVE = Seal("a saved game of MAG", b"RETROmag", 1, Struct("state" / _BLOCK, Terminated))
_SNAPSHOT = Seal(
    "a snapshot of MAG",
    b"RETROmgs",
    1,
    Struct("generator" / Int32ul, "machine" / _BLOCK, "state" / _BLOCK, Terminated),
)


class Snapshot(NamedTuple):
    generator: int
    machine: bytes
    state: Any  # JSON values


def build_save(state: Any) -> bytes:
    return _SAVE.build({"state": _to_json(state)})


def parse_save(data: bytes, source: str) -> Any:
    return _from_json(_SAVE.parse(data, source).state, source)


def build_snapshot(snapshot: Snapshot) -> bytes:
    return _SNAPSHOT.build(snapshot._asdict() | {"state": _to_json(snapshot.state)})


def parse_snapshot(data: bytes, source: str) -> Snapshot:
    body = _SNAPSHOT.parse(data, source)
    return Snapshot(body.generator, body.machine, _from_json(body.state, source))


def _to_json(state: Any) -> bytes:
    return json.dumps(state, separators=(",", ":")).encode("ascii")


def _from_json(text: bytes, source: str) -> Any:
    with reading(source):
        try:
            return json.loads(text)
        except RecursionError as error:
            raise ValueError("nested too deeply") from error
