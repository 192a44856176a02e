"""A whole game in one small file."""

import os
import struct
from dataclasses import dataclass
from typing import Any

from construct import Flag, If, Int16ul, Int32ul, PrefixedArray, Struct, Terminated, this

from retro.core.keys import check_key
from retro.descriptions.setup import Origin, Seed, checked_seed
from retro.engine.recording import Launch
from retro.errors import FileError
from retro.files.sealed import LimitedParser, Seal, reading
from retro.store.formats.recording import (
    BLOB,
    ENDING,
    FILE_EVENT,
    ORIGIN_FIELDS,
    SETUP,
    TEXT,
    read_length,
)

MAX_KEYS = 2_000_000

_LAUNCH = Struct(
    "setup" / SETUP,
    "key_names" / TEXT,  # with a space between each two
    "checks" / BLOB,  # 16 bits a step
    "files" / PrefixedArray(Int16ul, Struct("step" / Int32ul, "event" / FILE_EVENT)),
    "ended" / Flag,
    "ending" / If(this.ended, ENDING),
)
_LAUNCHES = "launches" / PrefixedArray(Int16ul, _LAUNCH)
_REPLAY = Seal(
    "a replay",
    b"RETROrpl",
    version=2,
    body=Struct("game" / TEXT, *ORIGIN_FIELDS, _LAUNCHES, Terminated),
    earlier={1: Struct("game" / TEXT, _LAUNCHES, Terminated)},
)


@dataclass(frozen=True)
class Replay:
    """The launches of one game, in order. There is at least one."""

    game: str
    launches: list[Launch]
    source: str = "replay"  # for messages

    @property
    def seed(self) -> Seed:
        return self.launches[0].setup.origin.seed

    @property
    def second_chances(self) -> int:
        return self.launches[0].setup.second_chances

    @property
    def length(self) -> int:
        return sum(len(launch.keys) for launch in self.launches)

    @property
    def keys(self) -> list[str]:
        return [key for launch in self.launches for key in launch.keys]

    def continues(self, earlier: "Replay") -> bool:
        """Whether this is the game of `earlier`, played as far or further."""
        return self.seed == earlier.seed and self.keys[: earlier.length] == earlier.keys

    def to_bytes(self) -> bytes:
        origin, launches = self.launches[0].setup.origin, list(map(_fields, self.launches))
        return _REPLAY.build({"game": self.game, **origin._asdict(), "launches": launches})

    @classmethod
    def from_bytes(cls, data: bytes, source: str = "replay") -> "Replay":
        body = _REPLAY.parse(data, source)
        if sum(len(launch.checks) // 2 - 1 for launch in body.launches) > MAX_KEYS:
            raise FileError(source, f"has more than {MAX_KEYS:,} keys")
        with reading(source):
            if not body.launches:
                raise ValueError("no launch")
            origin = Origin(body.get("seed", 0), body.get("second_chances", 0))
            return cls(body.game, [_launch(each, origin) for each in body.launches], source)


def read_outline(data: bytes, source: str) -> tuple[Seed, int, str | None]:
    """A replay's seed, its length, and its fate if the game is over.

    A list reads thousands of these, so it steps over `_LAUNCH` by hand, ten times as fast.
    """
    version, body = _REPLAY.unpack(data, source)
    stream = LimitedParser(body)

    def number(size: int) -> int:
        return int.from_bytes(stream.read(size), "little")

    def skip(size: int) -> int:
        stream.seek(size, os.SEEK_CUR)
        return size

    seeds: list[Seed] = []
    length, fate = 0, None
    with reading(source):
        skip(read_length(stream))  # the game
        if version > 1:
            seeds.append(checked_seed(stream.read(read_length(stream)).decode()))
            skip(4)  # second chances
        for _ in range(number(2)):
            skip(2)  # rules
            seeds.append(number(4))
            skip(6)  # the date and the level
            for _ in range(number(2)):
                skip(number(1))  # a secret
            skip(4)  # keys played
            skip(number(4))  # state
            skip(number(4))  # notes
            skip(read_length(stream))  # keys
            length += skip(number(4)) // 2 - 1  # checks
            for _ in range(number(2)):
                skip(5)  # a file event's step and access
                skip(read_length(stream))
                skip(number(4))
            fate = None
            if number(1):
                text = stream.read(read_length(stream)).decode()
                fate = None if number(1) else text  # a saved game is not over
                skip(4)
                skip(number(4))
        if not seeds or length < 0 or stream.tell() != len(stream.getvalue()):
            raise ValueError("not whole")
    return seeds[0], length, fate


def read_unmarked(data: bytes, source: str) -> tuple[int, bytes] | None:
    """Of version 1, whose fate has no marks: its first level, and its body with the keys' names."""
    version, body = _REPLAY.unpack(data, source)
    at = body[0] + 13 if body else 0  # past the game, the count, the rules, the seed and the date
    return (int.from_bytes(body[at : at + 2], "little"), body) if version == 1 else None


def _fields(launch: Launch) -> dict[str, Any]:
    return {
        "setup": launch.setup,
        "key_names": " ".join(launch.keys),
        "checks": struct.pack(f"<{len(launch.checks)}H", *launch.checks),
        "files": [
            {"step": step, "event": event}
            for step, events in launch.files.items()
            for event in events
        ],
        "ended": launch.ending is not None,
        "ending": launch.ending,
    }


def _launch(fields: Any, origin: Origin) -> Launch:
    names = fields.key_names
    if len(fields.checks) != 2 * (names.count(" ") + 2 if names else 1):
        raise ValueError("keys and checks differ in number")
    keys = names.split(" ") if names else []
    for key in set(keys):
        check_key(key)
    checks = list(struct.unpack(f"<{len(keys) + 1}H", fields.checks))
    launch = Launch(origin.applied_to(fields.setup), keys, checks, ending=fields.ending)
    for each in fields.files:
        launch.files.setdefault(each.step, []).append(each.event)
    return launch
