"""Taking in an exported game, a replay to play on from, or a game that was over.

If the home has that game already, what comes is joined to its history. So there is one history for
each game, and going on from an earlier stage of it counts as going back.
"""

from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from retro.catalog import DESCRIPTIONS
from retro.core.disk import MemoryDisk
from retro.descriptions.base import AnyDescription
from retro.descriptions.looks import Looks
from retro.descriptions.setup import Setup
from retro.engine.history import (
    MOST_SECOND_CHANCES,
    Back,
    Filed,
    History,
    SecondChances,
    Title,
    Way,
)
from retro.engine.instance import Instance
from retro.engine.live_game import Notices
from retro.engine.playback import Playback, ReplayDisk, StepError
from retro.engine.resuming import Resumer, entry_for
from retro.engine.storage import Storage
from retro.errors import FileError, RetroError
from retro.files.reading import entries, read_given_file, read_if_present
from retro.files.sealed import NewerError
from retro.files.streams import warn
from retro.files.writing import cause, plain_name, remove, write_atomically
from retro.store.exported_game import Exported
from retro.store.folder import JOURNAL, RETRIED, GameFolder
from retro.store.journal import Journal, title_in
from retro.store.keeper import save_that_ended
from retro.store.migration import former_title
from retro.store.replay import Replay
from retro.store.saves import clear_finished
from retro.store.stored_game import GameBytes, StoredGame

MOST_RECORDS = 100_000  # in an exported journal, besides its keys and their checks
LONGEST_HEADING = 4096
WENT_BACK = "This game has been played further here, so this counts as going back. Both are kept."


class Imported(NamedTuple):
    game: str
    set_aside: Path | None  # where the game went that was under way
    went_back: bool = False  # whether this home had played the game further


class _Known(NamedTuple):
    """A game that the home has, and where."""

    stored: StoredGame
    place: Path | None = None  # None if it has no folder yet
    save: bytes | None = None  # what `R` has left beside it


def import_game(home: Path, source: Path, exported: Exported | None = None) -> Imported:
    """Make an exported game current. `exported` is the file, if it has been read already."""
    exported = exported or Exported.from_bytes(read_given_file(source), str(source))
    if exported.game not in DESCRIPTIONS:
        raise RetroError(f"{source}: a game of a program that this release lacks")
    folder = GameFolder(home, exported.game)
    theirs, save = _contents(folder.description, exported, str(source))
    with folder.locked():
        clear_finished(folder)
        if not (theirs and (known := _find(folder, theirs.journal))):
            return Imported(folder.game, _add_game(folder, theirs, save))
        ours, their_head = known.stored.journal, theirs.journal.head
        chances = ours.second_chances
        steps = ours.absorb(theirs.journal)
        _go_on_from(folder, known, steps[their_head])
        entry = entry_for(theirs.journal, theirs.states, their_head, folder.description.save_file)
        if entry.cached and steps[entry.step] not in known.stored.states:
            known.stored.states.add(steps[entry.step], entry.setup)
        went_back = ours.second_chances > max(chances, theirs.journal.second_chances)
        return Imported(folder.game, _make_current(folder, known, save), went_back)


def play_from(
    home: Path, replay: Replay, keys: int, tell: Callable[[str], object] = warn
) -> Iterator[int]:
    """Make the game of `replay`, after `keys`, the current one. Any other is set aside.

    If its fate is sealed by then, it goes on from before the last command, and `tell` hears so.
    It plays those keys, so that the comforts see them, and gives their count as it goes. Until it
    is through, no game is changed.
    """
    folder, part = GameFolder(home, replay.game), replay.up_to(keys)
    with folder.locked():
        clear_finished(folder)
        known = _find(folder, part.history())
        stored = known.stored if known else _new_game(folder, part)
        journal = stored.journal
        if (asked := journal.find(part.launches)) is None:
            theirs = part.history()
            asked = journal.absorb(theirs)[theirs.head]
        storage = Storage(journal, stored.states, Notices())
        storage.source = replay.source
        resumer = Resumer(folder.description, storage, assist=True)
        work = resumer.preparation(asked, Looks())
        yield from (keys - work.total + done for done in work.steps)

        step = resumer.last_playable(asked)
        if known:
            _go_on_from(folder, known, step)
        elif step != asked:
            journal.add(Back(step, Way.FORCED))
        _make_current(folder, known or _Known(stored))
    if step != asked:
        tell(
            "The game was already decided at that key, so it goes on from the last command before."
        )


def reopen_finished(home: Path, name: str) -> Imported | None:
    """Make a game that is over current again, at the deepest of its attempts that has not ended.

    `name` is that of its replay. None if there is no such game.
    """
    label = plain_name(name.removesuffix(".replay").removesuffix(RETRIED))
    for game in DESCRIPTIONS:
        folder = GameFolder(home, game)
        if (place := folder.finished / label).is_dir():
            with folder.locked():
                clear_finished(folder)
                stored = StoredGame.read(folder, place)
                attempts = stored.journal.attempts() if stored else []
                living = [each.step for each in attempts if not each.ended]
                if not (stored and living):
                    raise RetroError(f"{place}: every attempt at this game is over")
                _go_on_from(folder, known := _Known(stored, place), living[0])
                return Imported(game, _make_current(folder, known))
    return None


def _new_game(folder: GameFolder, replay: Replay) -> StoredGame:
    """From the replay of a game that the home lacks, with one second chance more."""
    journal = Journal(folder.new_title(replay.seed))
    journal.add(SecondChances(min(replay.second_chances + 1, MOST_SECOND_CHANCES)))
    journal.add_launches(replay.launches)
    return StoredGame(journal)


def _contents(
    description: AnyDescription, exported: Exported, source: str
) -> tuple[StoredGame | None, bytes]:
    """Its game and its save. Raises `RetroError` unless the program starts from them."""
    files = GameBytes(exported.journal, exported.states, exported.states, exported.progress)
    stored = StoredGame.parse(files, source, MOST_RECORDS)
    save = exported.savefile if description.save_file else b""
    if stored and stored.journal.title.game != description.name:
        raise FileError(source, "damaged (its journal is of another game)")
    if stored and stored.damaged and title_in(exported.journal):
        raise FileError(source, "damaged (its journal makes no sense)")
    if stored and not (save or stored.goes_on_without_save):
        stored = None
    if not (stored or save):
        raise FileError(source, "holds no game")
    try:
        if save:
            _try_save(description, save)
        if stored:
            _try_start(description, stored)
    except StepError as failure:
        if isinstance(failure.error, NewerError):
            raise NewerError(source) from failure
        raise FileError(source, "damaged (it does not describe a game)") from failure
    return stored, save


def _try_save(description: AnyDescription, save: bytes) -> None:
    setup = Setup(description.rules_version, 0, date.today())
    try:
        Instance(description, setup, MemoryDisk({description.save_file or "": save}), Looks())
    except Exception as error:
        raise StepError(0, error) from error


def _try_start(description: AnyDescription, stored: StoredGame) -> None:
    journal = stored.journal
    entry = entry_for(journal, stored.states, journal.head, description.save_file)
    Playback(description, journal, [entry.step], entry.setup, ReplayDisk(), Looks()).close()


def _find(folder: GameFolder, history: History) -> _Known | None:
    """This home's history of the same game."""
    title = history.title
    if not title.identity:
        return None
    for place in (folder.current, *entries(folder.aside), *entries(folder.finished)):
        with suppress(RetroError, OSError):
            is_same = (found := _title_at(place)) and found.identity == title.identity
            if is_same and (stored := StoredGame.read(folder, place)):
                save = save_that_ended(stored.journal.ending, folder.savefile_of(place))
                return _Known(stored, place, save)
    # Earlier releases kept only the replay of a game that was over.
    with suppress(RetroError):
        replay = Replay.from_bytes(read_if_present(folder.run_file(title.label, ".replay")) or b"")
        if title.label and replay.identity in ("", title.identity) and replay.seed == title.seed:
            journal = Journal(title)
            journal.add(SecondChances(replay.second_chances))
            journal.add_launches(replay.launches)
            if journal.is_over(journal.head):
                journal.add(Filed(journal.head))
                return _Known(StoredGame(journal))
    return None


def _title_at(place: Path) -> Title | None:
    if not (place / JOURNAL).is_file():
        return None
    with (place / JOURNAL).open("rb") as file:
        start = file.read(LONGEST_HEADING)
    return title_in(start) or former_title(start)


def _go_on_from(folder: GameFolder, known: _Known, step: int) -> None:
    """An attempt that is left after `R` gets its save into the journal, its only place."""
    journal = known.stored.journal
    for tip in journal.tips & journal.endings.keys() - {step}:
        if journal.endings[tip].saved and (save_file := folder.description.save_file):
            if journal.head != tip:
                journal.add(Back(tip))
            journal.add_relaunch(save_file, known.save)
    if journal.head != step:
        journal.add(Back(step))


def _add_game(folder: GameFolder, stored: StoredGame | None, save: bytes) -> Path | None:
    files: dict[str, bytes | bytearray] = {folder.description.save_file or "": save}
    if stored:
        title = stored.journal.title
        if (label := folder.free_label(title.label)) != title.label:
            stored = stored.retitled(title._replace(label=label))
        files |= stored.files()
    return folder.take_up(folder.write_aside(files))


def _make_current(folder: GameFolder, known: _Known, save: bytes = b"") -> Path | None:
    """Write the game, with `save` as its only save. Returns where the current one went."""
    stored, place, former_save = known
    journal, save_file = stored.journal, folder.description.save_file
    if journal.ending and journal.ending.saved and save_file and not save:
        journal.add_relaunch(save_file, None)
    if not place:
        files = stored.files() | {save_file or "": bytearray(save)}
        return folder.take_up(folder.write_aside(files))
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
    return folder.take_up(place)
