"""The catalogue's file, and playing its games through the public interface."""

import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

import retro
from retro.descriptions.setup import Seed

TESTS = Path(__file__).resolve().parents[2] / "tests" / "games"

SPACE = 0x20
FIRST_MAP_ROW = 2  # a long message runs over into row 1
STATUS_ROW, STATUS_LABEL = 23, b"Level:"
BOARD_LABEL = "SOLUTION:"


class RulesChangedError(Exception):
    """A stored game plays differently, and RULES_VERSION does not say so."""


@dataclass(frozen=True)
class StoredGame:
    game: str
    name: str
    seed: Seed
    level: int
    keys: Sequence[str]
    hashes: Sequence[str] = ()  # one for each key

    def play(self, roms: Path | None = None) -> Iterator[str]:
        """Give the hash after each key."""
        with retro.start(self.game, seed=self.seed, level=self.level, roms=roms) as session:
            for key in self.keys:
                session.press(key)
                yield state_hash(session)

    def first_difference(self, roms: Path | None = None) -> str | None:
        """Name the first key that no longer plays as stored."""
        for index, (found, stored) in enumerate(zip(self.play(roms), self.hashes, strict=True)):
            if found != stored:
                before = " ".join(self.keys[max(index - 10, 0) : index])
                return (
                    f"{self.name} (seed {self.seed}, level {self.level}): key {index + 1} of "
                    f"{len(self.keys)}, {self.keys[index]!r}, plays differently (after: {before})"
                )
        return None


@dataclass(frozen=True)
class Catalogue:
    rules_version: int
    games: Sequence[StoredGame]


def state_hash(session: retro.Session) -> str:
    """Four hex digits for the generator, the beeps and what the rules put on the screen."""
    state = f"{session.rng_state} {session.beeps} {session.running}".encode()
    return f"{zlib.crc32(state + SCREEN_PARTS[session.name](session)) & 0xFFFF:04x}"


def _map_and_status(session: retro.Session) -> bytes:
    """Nothing while a page of text covers them, since its wording is no rule."""
    codes = session.codes
    if not codes[STATUS_ROW].tobytes().startswith(STATUS_LABEL):
        return b""
    colors = np.where(codes == SPACE, 0, session.colors).astype(np.uint8)
    return codes[FIRST_MAP_ROW:].tobytes() + colors[FIRST_MAP_ROW:].tobytes()


def _board(session: retro.Session) -> bytes:
    """Nothing at the title or a question, where the picture changes with time."""
    if not session.text().startswith(BOARD_LABEL):
        return b""
    return session.codes.tobytes() + session.colors.tobytes()


SCREEN_PARTS = {"mag": _map_and_status, "mindmaster": _board}


def path_of(game: str) -> Path:
    return TESTS / game / "catalogue.jsonl"


def read(game: str) -> Catalogue:
    header, *rows = map(json.loads, path_of(game).read_text(encoding="utf-8").splitlines())
    games = [
        StoredGame(game, row["name"], row["seed"], row["level"], row["keys"].split(), _cut(row))
        for row in rows
    ]
    return Catalogue(header["rules_version"], games)


def _cut(row: dict[str, str]) -> list[str]:
    return [row["hashes"][start : start + 4] for start in range(0, len(row["hashes"]), 4)]


def write(game: str, catalogue: Catalogue) -> None:
    rows: list[dict[str, object]] = [{"rules_version": catalogue.rules_version}]
    for each in catalogue.games:
        start = {"name": each.name, "seed": each.seed, "level": each.level}
        rows.append(start | {"keys": " ".join(each.keys), "hashes": "".join(each.hashes)})
    path_of(game).write_bytes("".join(json.dumps(row) + "\n" for row in rows).encode())


def rewrite(game: str, rules_version: int, scripted: Iterable[StoredGame]) -> Catalogue:
    """Store these games with today's hashes, unless that would hide a change of the rules."""
    if path_of(game).exists() and (old := read(game)).rules_version >= rules_version:
        for each in old.games:
            if difference := each.first_difference():
                raise RulesChangedError(
                    f"{difference}\nIf {game}'s rules were meant to change, "
                    f"raise its RULES_VERSION to {old.rules_version + 1} first."
                )
    new = Catalogue(rules_version, [replace(each, hashes=list(each.play())) for each in scripted])
    write(game, new)
    return new
