"""Unfinished games: listing them, taking one up again, and moving one between machines."""

from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from retro.errors import RetroError
from retro.files.reading import entries, read_given_file, read_if_present
from retro.files.writing import cause, unused, write_atomically, write_given_file
from retro.store.disk import SAVEFILE
from retro.store.folder import CURRENT, JOURNAL, SNAPSHOT, GameFolder, time_stamp
from retro.store.formats.exported_game import Exported
from retro.store.programs import GAMES, TITLES
from retro.store.recovery import Recovered, Stored, recover


class Unfinished(NamedTuple):
    """A game that can be gone on with."""

    game: str
    label: str  # "current", or the name of its folder under `aside/`
    seed: int | None  # None for a save with no journal, or one that cannot be read
    keys: int
    played: datetime
    current: bool
    problem: str = ""
    progress: str = ""  # such as "Mira, level 3"; empty for a game last played by release 0.1


def unfinished_games(home: Path) -> list[Unfinished]:
    """The current game of each program and those set aside, the last played first."""
    found = []
    for game in GAMES:
        folder = GameFolder(home, game)
        for place in (folder.current, *entries(folder.aside)):
            if listed := _describe(folder, place):
                found.append(listed)
    return sorted(found, key=lambda each: each.played, reverse=True)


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
        raise RetroError(f"{folder.path}: no unfinished game of {TITLES[game]}")
    if listed.problem:
        raise RetroError(listed.problem)
    write_given_file(target, _gather(folder, place).to_bytes())


def import_game(home: Path, source: Path) -> tuple[str, Path | None]:
    """Make an exported game current. Returns its program, and where the one before it went."""
    exported = Exported.from_bytes(read_given_file(source), str(source))
    if exported.game not in GAMES:
        raise RetroError(f"{source}: a game of a program that this release lacks")
    if not (_open(exported, str(source), str(source)) or exported.savefile):
        raise RetroError(f"{source}: holds no game")
    folder = GameFolder(home, exported.game)
    files = {JOURNAL: exported.journal, SNAPSHOT: exported.snapshot, SAVEFILE: exported.savefile}
    with folder.locked():
        place = unused(folder.aside / time_stamp())
        try:
            for name, data in files.items():
                if data:
                    write_atomically(place / name, data)
        except OSError as error:
            raise RetroError(f"{place}: cannot be written ({cause(error)})") from error
        return exported.game, folder.take_up(place)


def _find(folder: GameFolder, label: str) -> Path:
    for place in (folder.current, *entries(folder.aside)):
        if place.name == label:
            return place
    raise RetroError(f"{folder.aside}: no game called {label!r}; `retro saves` lists them")


def _paths(folder: GameFolder, place: Path) -> tuple[Path, Path, Path]:
    savefile = folder.savefile if place == folder.current else place / SAVEFILE
    return place / JOURNAL, place / SNAPSHOT, savefile


def _gather(folder: GameFolder, place: Path) -> Exported:
    journal, snapshot, savefile = _paths(folder, place)
    # In this order, a game in play cannot give a snapshot that is ahead of its journal.
    stored_snapshot = read_if_present(snapshot) or b""
    stored_journal = read_if_present(journal) or b""
    return Exported(folder.game, stored_journal, stored_snapshot, read_if_present(savefile) or b"")


def _open(exported: Exported, journal: str, snapshot: str) -> Recovered | None:
    point = Stored(exported.snapshot, snapshot) if exported.snapshot else None
    return recover(exported.game, Stored(exported.journal, journal), point)


def _describe(folder: GameFolder, place: Path) -> Unfinished | None:
    try:
        changed = max(path.stat().st_mtime for path in _paths(folder, place) if path.exists())
    except (OSError, ValueError):  # no files
        return None
    played = datetime.fromtimestamp(changed)
    listed = Unfinished(folder.game, place.name, None, 0, played, place == folder.current)
    try:
        exported = _gather(folder, place)
        found = _open(exported, str(place / JOURNAL), str(place / SNAPSHOT))
    except RetroError as error:
        return listed._replace(problem=str(error))
    if found and not (found.launch.ending and not exported.savefile):
        return listed._replace(seed=found.title.seed, keys=found.launch.played)
    return listed if exported.savefile else None
