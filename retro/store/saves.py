"""Unfinished games: listing them, taking one up again, and moving one between machines."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from retro.catalog import DESCRIPTIONS
from retro.descriptions.base import second_chance_marks
from retro.descriptions.setup import Seed
from retro.errors import RetroError
from retro.files.reading import entries, read_given_file, read_if_present
from retro.files.sealed import MARK_START, LimitedParser
from retro.files.writing import write_given_file
from retro.store.folder import CURRENT, JOURNAL, PROGRESS, SNAPSHOT, GameFolder
from retro.store.formats.exported_game import Exported
from retro.store.formats.journal import read_journal
from retro.store.formats.json_file import MAX_BYTES, Progress
from retro.store.recovery import Recovered, Stored, recover


class Unfinished(NamedTuple):
    """A game that can be gone on with."""

    game: str
    label: str  # "current", or the name of its folder under `aside/`
    seed: Seed | None  # None for a save with no journal, or one that cannot be read
    keys: int
    played: datetime
    current: bool
    problem: str = ""
    progress: str = ""  # such as "Mira, level 3"; empty for a game last played by the first release
    marks: str = ""  # such as "wizard, 1 second chance"


def unfinished_games(home: Path) -> list[Unfinished]:
    """The current game of each program and those set aside, the last played first."""
    found = []
    for game in DESCRIPTIONS:
        folder = GameFolder(home, game)
        found += [_describe(folder, place) for place in (folder.current, *entries(folder.aside))]
    return sorted(filter(None, found), key=lambda each: each.played, reverse=True)


def take_up(home: Path, game: str, label: str) -> Path | None:
    """Make a game current. Returns where the one that was current has been set aside."""
    if label == CURRENT:
        return None
    folder = GameFolder(home, game)
    place = _find(folder, label)
    with folder.locked():
        return folder.take_up(place)


def export_game(home: Path, game: str, target: Path, label: str = CURRENT) -> None:
    """Write an unfinished game to one file. It stays where it is as well, and may be in play."""
    folder = GameFolder(home, game)
    place = _find(folder, label)
    listed = _describe(folder, place)
    if not listed:
        raise RetroError(f"{folder.path}: no unfinished game of {folder.description.title}")
    if listed.problem:
        raise RetroError(listed.problem)
    data = _gather(folder, place).to_bytes()
    check_target(home, target, data)
    write_given_file(target, data)


def check_target(home: Path, target: Path, data: bytes = b"") -> None:
    """Refuse to write `data` over a stored file of another kind, or where a game would read it."""
    path, mark = Path(os.path.realpath(target)), b""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                mark = file.read(8)
    if mark.startswith(MARK_START) and not data.startswith(mark):
        raise RetroError(f"{target}: a game or a replay is stored there; choose another name")
    folder = Path(os.path.realpath(home))
    if path.is_relative_to(folder) and path.suffix.lower() not in (".save", ".gif", ".png"):
        in_use = any(path.is_relative_to(folder / game) for game in DESCRIPTIONS)
        if in_use or (mark and not data.startswith(mark)):
            raise RetroError(f"{target}: retro keeps its own files there; choose another name")


def read_progress(place: Path, label: str) -> Progress:
    """What is noted of the game in `place` whose journal has that label; blank if nothing is."""
    with suppress(RetroError):
        data = read_if_present(place / PROGRESS, MAX_BYTES) or b""
        if (progress := Progress.from_bytes(data, PROGRESS)).label == label:
            return progress
    return Progress(label)


def import_game(home: Path, source: Path) -> tuple[str, Path | None]:
    """Make an exported game current. Returns its program, and where the one before it went."""
    exported = Exported.from_bytes(read_given_file(source), str(source))
    if exported.game not in DESCRIPTIONS:
        raise RetroError(f"{source}: a game of a program that this release lacks")
    read_journal(exported.journal, str(source), LimitedParser())  # a limit on all its records
    folder = GameFolder(home, exported.game)
    save_file = folder.description.save_file
    if not (_open(exported, str(source), str(source)) or (save_file and exported.savefile)):
        raise RetroError(f"{source}: holds no game")
    files = {JOURNAL: exported.journal, SNAPSHOT: exported.snapshot, PROGRESS: exported.progress}
    if save_file:
        files[save_file] = exported.savefile
    with folder.locked():
        return exported.game, folder.take_up(folder.write_aside(files))


def _find(folder: GameFolder, label: str) -> Path:
    for place in (folder.current, *entries(folder.aside)):
        if place.name == label:
            return place
    raise RetroError(f"{folder.aside}: no game called {label!r}; `retro saves` lists them")


def _gather(folder: GameFolder, place: Path) -> Exported:
    # In this order, a game in play cannot give a snapshot that is ahead of its journal.
    snapshot = read_if_present(place / SNAPSHOT) or b""
    journal = read_if_present(place / JOURNAL) or b""
    savefile, progress = folder.savefile_of(place), b""
    with suppress(RetroError):
        progress = read_if_present(place / PROGRESS, MAX_BYTES) or b""
    save = (savefile and read_if_present(savefile)) or b""
    return Exported(folder.game, journal, snapshot, save, progress)


def _open(exported: Exported, journal: str, snapshot: str) -> Recovered | None:
    point = Stored(exported.snapshot, snapshot) if exported.snapshot else None
    return recover(exported.game, Stored(exported.journal, journal), point)


def _describe(folder: GameFolder, place: Path) -> Unfinished | None:
    paths = (place / JOURNAL, place / SNAPSHOT, folder.savefile_of(place))
    try:
        changed = max(path.stat().st_mtime for path in paths if path and path.exists())
        played = datetime.fromtimestamp(changed)
    except (OSError, ValueError):  # no files
        return None
    listed = Unfinished(folder.game, place.name, None, 0, played, place == folder.current)
    try:
        exported = _gather(folder, place)
        found = _open(exported, str(place / JOURNAL), str(place / SNAPSHOT))
    except RetroError as error:
        return listed._replace(problem=str(error))
    # With its save gone, a saved game is over, unless the journal is damaged past the save.
    if found and (not found.launch.ending or exported.savefile or found.data != exported.journal):
        title, keys = found.title, found.launch.played
        noted = read_progress(place, title.label)
        marks = noted.marks or "".join(second_chance_marks(title.second_chances))
        return listed._replace(seed=title.seed, keys=keys, progress=noted.line, marks=marks)
    return listed if exported.savefile else None
