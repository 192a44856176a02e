"""Finding the home's own history of a game that comes back, and making that the current one.

A game comes back as an export, a replay, a copy of its save or a backup of its folder. Each is
joined to the one history, so going on from an earlier stage counts as going back.
"""

import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from retro.engine.history import Back, Filed, SecondChances, Title
from retro.engine.recording import Access, FileEvent
from retro.errors import RetroError
from retro.files.append_log import MAX_LOG_BYTES
from retro.files.reading import entries, read_if_present
from retro.files.writing import cause, plain_name, remove, write_atomically
from retro.store.disk import MAX_GAME_FILE
from retro.store.folder import JOURNAL, GameFolder
from retro.store.journal import Journal, title_in
from retro.store.keeper import save_that_ended
from retro.store.migration import former_title
from retro.store.replay import Replay
from retro.store.saves import clear_finished
from retro.store.stored_game import StoredGame

LONGEST_HEADING = 4096
WENT_BACK = "This game has been played further here, so this counts as going back. Both are kept."


class Joined(NamedTuple):
    """A game that has been made the current one."""

    game: str
    set_aside: Path | None  # where the game went that was under way
    went_back: bool = False  # whether this home had played the game further


class KnownGame(NamedTuple):
    """A game that the home has, and where."""

    stored: StoredGame
    place: Path | None = None  # None if it has no folder yet
    save: bytes | None = None  # what `R` has left beside it

    @classmethod
    def at(cls, folder: GameFolder, place: Path) -> "KnownGame | None":
        if not (stored := StoredGame.read(folder, place)):
            return None
        return cls(stored, place, save_that_ended(stored.journal.ending, folder.savefile_of(place)))


def find_game(folder: GameFolder, title: Title) -> KnownGame | None:
    """This home's history of the game with that title."""
    for place in _places(folder):
        with suppress(RetroError, OSError):
            if _holds_game(place, title) and (known := KnownGame.at(folder, place)):
                return known
    # Earlier releases kept only the replay of a game that was over.
    with suppress(RetroError):
        replay = Replay.from_bytes(read_if_present(folder.run_file(title.label, ".replay")) or b"")
        if title.label and replay.identity in ("", title.identity) and replay.seed == title.seed:
            journal = Journal(title)
            journal.add(SecondChances(replay.second_chances))
            journal.add_launches(replay.launches)
            if journal.is_over(journal.head):
                journal.add(Filed(journal.head))
                return KnownGame(StoredGame(journal))
    return None


def go_on_from(folder: GameFolder, known: KnownGame, step: int) -> None:
    """An attempt that is left after `R` gets its save into the journal, its only place."""
    journal = known.stored.journal
    for tip in journal.tips & journal.endings.keys() - {step}:
        if journal.endings[tip].saved and (save_file := folder.description.save_file):
            if journal.head != tip:
                journal.add(Back(tip))
            is_its_save = known.save and zlib.crc32(known.save) == journal.endings[tip].save_crc
            journal.add_relaunch(save_file, known.save if is_its_save else None)
    if journal.head != step:
        journal.add(Back(step))


def make_current(folder: GameFolder, known: KnownGame, save: bytes = b"") -> Path | None:
    """Write the game, with `save` as its only save. Returns where the current one went."""
    return folder.take_up(_write(folder, known, save))


def join_copied_folder(folder: GameFolder) -> bool:
    """If the current game is also among the finished ones, give it the attempts of that one.

    Returns whether it has gone back by that.
    """
    with suppress(RetroError, OSError):
        title = _title_at(folder.current)
        if not (title and _holds_game(place := folder.finished / plain_name(title.label), title)):
            return False
        known, finished = KnownGame.at(folder, folder.current), StoredGame.read(folder, place)
        if known and finished:
            journal = known.stored.journal
            head, chances = journal.head, journal.second_chances
            journal.absorb(finished.journal)
            go_on_from(folder, known, head)
            make_current(folder, known, known.save or b"")
            folder.keep_damaged(place)
            return journal.second_chances > chances
    return False


def join_copied_save(folder: GameFolder) -> Joined | None:
    """If a game here has written or restored the folder's save, go on with that game from there.

    None if none has. Call it when the current game has no use for the save.
    """
    with suppress(RetroError, OSError):
        if not ((path := folder.savefile) and (save := read_if_present(path, MAX_GAME_FILE))):
            return None
        clear_finished(folder)
        for known in _games_that_may_know(folder, save):
            chances = known.stored.journal.second_chances
            if _go_to_save(folder, known, save):
                place = _write(folder, known)
                remove(path)  # the journal has it
                went_back = known.stored.journal.second_chances > chances
                return Joined(folder.game, folder.take_up(place), went_back)
    return None


def _places(folder: GameFolder) -> list[Path]:
    return [folder.current, *entries(folder.aside), *entries(folder.finished)]


def _title_at(place: Path) -> Title | None:
    if not (place / JOURNAL).is_file():
        return None
    with (place / JOURNAL).open("rb") as file:
        start = file.read(LONGEST_HEADING)
    return title_in(start) or former_title(start)


def _holds_game(place: Path, title: Title) -> bool:
    """Its label may differ from home to home."""
    found = _title_at(place) if title.identity else None
    return found is not None and (found.identity, found.seed) == (title.identity, title.seed)


def _games_that_may_know(folder: GameFolder, save: bytes) -> Iterator[KnownGame]:
    """Those with the save or its checksum in their journal. The others are not parsed."""
    checksum = zlib.crc32(save).to_bytes(4, "little")
    for place in _places(folder):
        with suppress(RetroError):
            journal = read_if_present(place / JOURNAL, MAX_LOG_BYTES) or b""
            if (checksum in journal or save in journal) and (known := KnownGame.at(folder, place)):
                yield known


def _go_to_save(folder: GameFolder, known: KnownGame, save: bytes) -> bool:
    """Bring the head to a launch that restores `save`. False if the game has no such save."""
    journal, name = known.stored.journal, folder.description.save_file or ""
    for step, events in journal.files.items():
        if FileEvent(Access.READ, name, save) in events:
            go_on_from(folder, known, step)
            return True
    for step, ending in journal.endings.items():
        if ending.saved and ending.save_crc == zlib.crc32(save):
            go_on_from(folder, known, step)
            journal.add_relaunch(name, save)
            return True
    return False


def _write(folder: GameFolder, known: KnownGame, save: bytes = b"") -> Path:
    """Returns the game's place, which is a new one if it had none."""
    stored, place, former_save = known
    journal, save_file = stored.journal, folder.description.save_file
    if journal.ending and journal.ending.saved and save_file and not save:
        journal.add_relaunch(save_file, None)
    if not place:
        return folder.write_aside(stored.files() | {save_file or "": bytearray(save)})
    savefile = folder.savefile_of(place)
    try:
        with closing(stored):
            stored.keep_in(place)
            if savefile and save:
                write_atomically(savefile, save)
            stored.write_journal(durably=True)
            stored.write_states()
            if savefile and former_save is not None and not save:
                remove(savefile)
    except OSError as error:
        raise RetroError(f"{place}: cannot be written ({cause(error)})") from error
    return place
