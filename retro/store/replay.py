"""One attempt at a game, in one small file."""

import os
import struct
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from construct import Flag, If, Int16ul, Int32ul, PrefixedArray, Struct, Terminated, this

from retro.core.keys import check_key
from retro.descriptions.base import AnyDescription
from retro.descriptions.setup import Origin, Seed, Setup, checked_seed
from retro.engine.history import History, SecondChances, Title, history_marks
from retro.engine.recording import Access, FileEvent, Launch
from retro.errors import FileError
from retro.files.sealed import LimitedParser, Seal, reading
from retro.store.fields import (
    BLOB,
    ENDING,
    FILE_EVENT,
    FORMER_ENDING,
    SEED,
    SETUP,
    TEXT,
    read_length,
)

MAX_KEYS = 2_000_000
MARK = b"RETROrpl"


def _launches(ending: Any) -> Any:
    launch = Struct(
        "setup" / SETUP,
        "key_names" / TEXT,  # with a space between each two
        "checks" / BLOB,  # 16 bits a step
        "files" / PrefixedArray(Int16ul, Struct("step" / Int32ul, "event" / FILE_EVENT)),
        "ended" / Flag,
        "ending" / If(this.ended, ending),
    )
    return "launches" / PrefixedArray(Int16ul, launch)


_HEAD = ("game" / TEXT, "seed" / SEED, "second_chances" / Int32ul)
_REPLAY = Seal(
    "a replay",
    MARK,
    version=3,
    body=Struct(*_HEAD, "identity" / TEXT, "is_clone" / Flag, _launches(ENDING), Terminated),
    earlier={
        1: Struct("game" / TEXT, _launches(FORMER_ENDING), Terminated),
        2: Struct(*_HEAD, _launches(FORMER_ENDING), Terminated),
    },
)


@dataclass(frozen=True)
class Replay:
    """One attempt at a game: its launches, in order. There is at least one."""

    game: str
    launches: list[Launch]
    source: str = "replay"  # for messages
    second_chances: int = 0  # of the whole game
    identity: str = ""  # of the game, if it was played in a home
    is_clone: bool = False

    @classmethod
    def of(
        cls, description: AnyDescription, history: History, step: int, source: str = "replay"
    ) -> "Replay":
        """The path to `step`, with no more of the player's files than its play depends on."""
        title, launches = history.title, history.launches(step)
        after_save = False
        for launch in launches:
            _leave_out_private(description, launch, after_save)
            after_save = bool(launch.ending and launch.ending.saved)
        chances = history.second_chances
        return cls(title.game, launches, source, chances, title.identity, history.is_clone)

    def history(self) -> History:
        """The same keys, as a game's history with one attempt."""
        history = History(Title(self.game, self.seed, identity=self.identity))
        history.is_clone = self.is_clone
        history.add(SecondChances(self.second_chances))
        history.add_launches(self.launches)
        return history

    @property
    def seed(self) -> Seed:
        """The game's seed, as it was spelled."""
        return self.launches[0].setup.origin.seed

    @property
    def marks(self) -> list[str]:
        """Those that can be told without playing it."""
        return history_marks(self.second_chances, self.is_clone)

    @property
    def length(self) -> int:
        """The number of its keys."""
        return sum(len(launch.keys) for launch in self.launches)

    @property
    def keys(self) -> list[str]:
        """The names of its keys, in order."""
        return [key for launch in self.launches for key in launch.keys]

    def up_to(self, keys: int) -> "Replay":
        """Its first so many keys."""
        launches = []
        for launch in self.launches:
            if keys < len(launch.keys):
                files = {step: events for step, events in launch.files.items() if step <= keys}
                checks = launch.checks[: keys + 1]
                launches.append(Launch(launch.setup, launch.keys[:keys], checks, files))
                break
            launches.append(launch)
            keys -= len(launch.keys)
        return replace(self, launches=launches)

    def to_bytes(self) -> bytes:
        """The contents of a replay file."""
        launches = list(map(_fields, self.launches))
        return _REPLAY.build(vars(self) | {"seed": self.seed, "launches": launches})

    @classmethod
    def from_bytes(cls, data: bytes, source: str = "replay") -> "Replay":
        body = _REPLAY.parse(data, source)
        if sum(len(launch.checks) // 2 - 1 for launch in body.launches) > MAX_KEYS:
            raise FileError(source, f"has more than {MAX_KEYS:,} keys")
        origin = Origin(body.get("seed", 0), body.get("second_chances", 0))
        with reading(source):
            if not body.launches:
                raise ValueError("no launch")
            launches = [_launch(each, origin) for each in body.launches]
        if "identity" in body:
            return cls(
                body.game, launches, source, body.second_chances, body.identity, body.is_clone
            )
        for launch in launches:  # before version 3, a replay's ending came after all its chances
            if launch.ending:
                launch.ending = launch.ending._replace(second_chances=origin.second_chances)
        return cls(body.game, launches, source, origin.second_chances)


def shared_event(
    description: AnyDescription, event: FileEvent, setup: Setup, at_launch: bool
) -> FileEvent | None:
    """What may leave this machine of a file event; None if play is the same without it."""
    if event.access is not Access.READ:
        return event
    data = description.shared_file(event.name, event.data, setup, at_launch)
    return None if data is None else event._replace(data=data)


def _leave_out_private(description: AnyDescription, launch: Launch, after_save: bool) -> None:
    """Also the comforts' notes, and a save that the launch before will write again."""
    setup = launch.setup = replace(launch.setup, notes=b"")
    if launch.ending:
        launch.ending = launch.ending._replace(notes=b"")
    for step, events in launch.files.items():
        if step == 0 and after_save and not setup.state:
            events = [each for each in events if each.name != description.save_file]
        shared = (shared_event(description, each, setup, step == 0) for each in events)
        launch.files[step] = [each for each in shared if each]


class Outline(NamedTuple):
    seed: Seed
    length: int
    fate: str | None  # None unless the game is over


def read_outline(data: bytes, source: str) -> Outline:
    """A list reads thousands of these, so it steps over the launches by hand, ten times as fast."""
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
        if version > 2:
            skip(read_length(stream))  # identity
            skip(1)  # whether it is a clone's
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
                skip(4)  # the save's checksum
                skip(number(4))  # notes
                skip(4 if version > 2 else 0)  # second chances
        if not seeds or length < 0 or stream.tell() != len(stream.getvalue()):
            raise ValueError("not whole")
    return Outline(seeds[0], length, fate)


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
        if each.step <= len(keys):
            launch.files.setdefault(each.step, []).append(each.event)
    return launch
