"""Taking in an exported game, a replay to play on from, or a game that was over.

If the home has that game already, what comes is joined to its history.
"""

from collections.abc import Callable, Iterator
from datetime import date
from pathlib import Path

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
from retro.files.reading import read_given_file
from retro.files.sealed import NewerError
from retro.files.streams import warn
from retro.files.writing import plain_name
from retro.store.exported_game import Exported
from retro.store.folder import RETRIED, UNFINISHED, GameFolder
from retro.store.joining import Joined, KnownGame, find_game, go_on_from, make_current
from retro.store.journal import Journal, title_in
from retro.store.migration import former_identity
from retro.store.replay import Replay
from retro.store.saves import clear_finished
from retro.store.stored_game import GameBytes, StoredGame

MOST_RECORDS = 100_000  # in an exported journal, besides its keys and their checks


def import_game(home: Path, source: Path, exported: Exported | None = None) -> Joined:
    """Make an exported game current. `exported` is the file, if it has been read already."""
    exported = exported or Exported.from_bytes(read_given_file(source), str(source))
    if exported.game not in DESCRIPTIONS:
        raise RetroError(f"{source}: a game of a program that this release lacks")
    folder = GameFolder(home, exported.game)
    theirs, save = _contents(folder.description, exported, str(source))
    with folder.locked():
        clear_finished(folder)
        if not (theirs and (known := find_game(folder, theirs.journal.title))):
            return Joined(folder.game, _add_game(folder, theirs, save))
        ours, their_head = known.stored.journal, theirs.journal.head
        chances = ours.second_chances
        _forget_idle_launch(ours, theirs.journal)
        steps = ours.absorb(theirs.journal)
        go_on_from(folder, known, steps[their_head])
        entry = entry_for(theirs.journal, theirs.states, their_head, folder.description.save_file)
        if entry.cached and steps[entry.step] not in known.stored.states:
            known.stored.states.add(steps[entry.step], entry.setup)
        went_back = ours.second_chances > max(chances, theirs.journal.second_chances)
        return Joined(folder.game, make_current(folder, known, save), went_back)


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
        title = _title_of(folder, replay)
        known = find_game(folder, title)
        stored = known.stored if known else _new_game(folder, title, part)
        journal = stored.journal
        if not known or journal.find(replay.launches) is None:  # it was played elsewhere
            journal.add(SecondChances(min(replay.second_chances + 1, MOST_SECOND_CHANCES)))
        if (asked := journal.find(part.launches)) is None:
            theirs = part.history()
            asked = journal.absorb(theirs)[theirs.head]
            if journal.is_over(asked):
                journal.add(Filed(asked))  # its results stay where it ended
        storage = Storage(journal, stored.states, Notices())
        storage.source = replay.source
        resumer = Resumer(folder.description, storage, assist=True)
        work = resumer.preparation(asked, Looks())
        yield from (keys - work.total + done for done in work.steps)

        step = resumer.last_playable(asked)
        if known:
            go_on_from(folder, known, step)
        elif step != asked:
            journal.add(Back(step, Way.FORCED))
        make_current(folder, known or KnownGame(stored))
    if step != asked:
        tell(
            "The game was already decided at that key, so it goes on from the last command before."
        )


def reopen_finished(home: Path, name: str) -> Joined | None:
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
                go_on_from(folder, known := KnownGame(stored, place), living[0])
                return Joined(game, make_current(folder, known))
    return None


def _title_of(folder: GameFolder, replay: Replay) -> Title:
    """It has a label only if the replay is among the home's own."""
    name = Path(replay.source).stem
    is_ours = folder.run_file(name, ".replay").exists()
    label = name.removesuffix(RETRIED).removesuffix(UNFINISHED) if is_ours else ""
    # One of an earlier release, or of a game with no home, names no game.
    identity = replay.identity or former_identity(replay.game, label or replay.to_bytes().hex())
    return Title(replay.game, replay.seed, label, identity)


def _new_game(folder: GameFolder, title: Title, replay: Replay) -> StoredGame:
    journal = Journal(folder.new_title(title.seed)._replace(identity=title.identity))
    journal.add_launches(replay.launches)
    return StoredGame(journal)


def _forget_idle_launch(ours: History, theirs: History) -> None:
    """A save that was opened here, and played on only elsewhere, has had no second chance."""
    launch, parent = ours.setups.get(ours.head), ours.parent(ours.head)
    if launch and ours.tips == {ours.head} and parent in ours.endings and not launch.state:
        seeds = [each.seed for each in theirs.setups.values() if each.played == launch.played]
        if launch.seed not in seeds and theirs.played(theirs.head) >= launch.played:
            ours.add(Back(parent, Way.FORCED))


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


def _add_game(folder: GameFolder, stored: StoredGame | None, save: bytes) -> Path | None:
    files: dict[str, bytes | bytearray] = {folder.description.save_file or "": save}
    if stored:
        title = stored.journal.title
        if (label := folder.free_label(title.label)) != title.label:
            stored = stored.retitled(title._replace(label=label))
        files |= stored.files()
    return folder.take_up(folder.write_aside(files))
