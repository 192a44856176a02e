"""Unfinished games: listing them, taking one up again, and carrying one between machines."""

import os
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from retro.catalog import DESCRIPTIONS
from retro.descriptions.setup import Seed
from retro.engine.resuming import entry_for
from retro.errors import RetroError
from retro.files.reading import entries, read_if_present
from retro.files.sealed import MARK_START
from retro.files.writing import write_given_file
from retro.store.exported_game import Exported
from retro.store.folder import CURRENT, JOURNAL, SNAPSHOT, STATES, GameFolder
from retro.store.replay import shared_event
from retro.store.stored_game import StoredGame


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
        clear_finished(folder)
        return folder.take_up(place)


def clear_finished(folder: GameFolder) -> None:
    """Put the current game away if it is over, as its window would have, had it been closed."""
    with suppress(RetroError, OSError):
        if (stored := StoredGame.read(folder, folder.current)) and stored.is_finished:
            folder.put_away(stored.journal.title.label)


def export_game(home: Path, game: str, target: Path, label: str = CURRENT) -> None:
    """Write an unfinished game to one file. It stays where it is as well, and may be in play."""
    folder = GameFolder(home, game)
    place, description = _find(folder, label), folder.description
    if not _describe(folder, place):
        raise RetroError(f"{folder.path}: no unfinished game of {description.title}")
    files = dict.fromkeys((JOURNAL, STATES), bytearray())
    if stored := StoredGame.read(folder, place):
        journal = stored.journal
        shared = StoredGame(journal.for_export(partial(shared_event, description)))
        entry = entry_for(journal, stored.states, journal.head, description.save_file)
        if entry.cached:
            shared.states.add(entry.step, entry.setup)
        files = shared.files()
    save = ((path := folder.savefile_of(place)) and read_if_present(path)) or b""
    data = Exported(game, bytes(files[JOURNAL]), bytes(files[STATES]), save).to_bytes()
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


def _find(folder: GameFolder, label: str) -> Path:
    for place in (folder.current, *entries(folder.aside)):
        if place.name == label:
            return place
    raise RetroError(f"{folder.aside}: no game called {label!r}; `retro saves` lists them")


def _describe(folder: GameFolder, place: Path) -> Unfinished | None:
    save = folder.savefile_of(place)
    paths = (place / JOURNAL, place / STATES, place / SNAPSHOT, save)
    try:
        changed = max(path.stat().st_mtime for path in paths if path and path.exists())
        played = datetime.fromtimestamp(changed)
    except (OSError, ValueError):  # no files
        return None
    listed = Unfinished(folder.game, place.name, None, 0, played, place == folder.current)
    has_save = os.path.lexists(save or "")
    try:
        stored = StoredGame.read(folder, place)
    except RetroError as error:
        return listed._replace(problem=str(error))
    if not stored or stored.is_finished:
        return listed if has_save else None
    if not (has_save or stored.goes_on_without_save):
        return None
    journal = stored.journal
    standing = journal.standing(journal.head)
    return listed._replace(
        seed=journal.title.seed,
        keys=journal.played(journal.head),
        progress=standing.line,
        marks=", ".join(filter(None, [standing.marks, *journal.marks])),
    )
