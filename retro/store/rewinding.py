"""Second chances: a game goes on from an earlier key, as a new journal that counts them."""

import shutil
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from retro.descriptions.looks import Looks
from retro.descriptions.setup import Origin, Setup
from retro.engine.instance import Instance
from retro.engine.recording import Access, Ending, FileEvent
from retro.errors import RetroError
from retro.files.reading import read_if_present
from retro.files.writing import remove, write_atomically
from retro.store.disk import ReplayDisk
from retro.store.folder import CHECKPOINTS, JOURNAL, PROGRESS, SNAPSHOT, GameFolder
from retro.store.formats import journal as journals
from retro.store.formats.replay import Replay
from retro.store.journal_writer import Course, JournalWriter, journal_as_replay
from retro.store.playback import Playback, StepError

SNAPSHOT_EVERY = 1000  # keys; each snapshot is a checkpoint too
# An arrival gets a checkpoint unless playing on from the last one is quick, as measured in keys.
# After a brief stay, early in a game, more is allowed: else a dive would stop at every level.
QUICK_KEYS, KEYS_IN_A_DIVE, BRIEF_STAY, EARLY = 120, 600, 300, 10_000
STATE_BYTES_TO_A_KEY = 500  # a huge state is stored less often
KEPT_ASIDE = 3  # of the courses that were left; older ones become replays, which are far smaller


class CheckpointSchedule:
    """Says when a game is to have a checkpoint: now and then, and at most arrivals on a level."""

    def __init__(self, instance: Instance) -> None:
        self._instance = instance
        self._work = instance.description.arrival_work(instance.program)
        self._arrived_at = instance.setup.played
        self.taken(instance.setup)

    def taken(self, point: Setup) -> None:
        self._taken_at, self._credit = point.played, len(point.state) // STATE_BYTES_TO_A_KEY

    def is_due(self, played: int) -> bool:
        instance, before, since = self._instance, self._work, played - self._taken_at
        self._work = instance.description.arrival_work(instance.program)
        if self._work == before:
            return since > SNAPSHOT_EVERY
        dives = played < min(self._arrived_at + BRIEF_STAY, EARLY)
        self._arrived_at, self._credit = played, self._credit - (self._work - before)
        return since >= self._credit + (KEYS_IN_A_DIVE if dives else QUICK_KEYS)

    def keep_up(self, writer: JournalWriter, played: int, offset: int | None = None) -> None:
        """While recorded keys are played again. `offset` is the next one's in the journal."""
        instance = self._instance
        if self.is_due(played) and instance.runner.running and (point := instance.point(played)):
            writer.add_checkpoint(point, offset)
            self.taken(point)


class _Left(NamedTuple):
    journal: bytes
    place: Path | None


class Rewinder:
    """Changes the course that a writer records, and sets aside the one that is left."""

    def __init__(self, writer: JournalWriter) -> None:
        self.undoable: _Left | None = None
        self._writer = writer
        self._places: list[Path] = []
        self._begun_at: int | None = None  # the keys that this course shares with the one left

    def rewind(self, keys: int, *, results_written: bool) -> None:
        writer, old = self._writer, self._writer.contents()
        title = writer.new_title(Origin(writer.title.seed, writer.title.second_chances + 1))
        course = writer.course(journals.heading(title) + journals.launches_of(old), keys)
        has_ended, has_moved = writer.launch.ending, self._has_moved
        place = self._switch(course, results_written)
        if has_moved:
            self.undoable = None if has_ended else _Left(old, place)
        self._begun_at = writer.launch.played

    def undo(self, *, results_written: bool) -> None:
        if not (left := self.undoable):
            raise RetroError("there is no going back to undo")
        self._switch(self._writer.course(left.journal), results_written)
        self.undoable = self._begun_at = None
        if left.place and (folder := self._writer.folder):
            with suppress(OSError):
                (left.place / PROGRESS).replace(folder.progress)
            self._places.remove(left.place)
            shutil.rmtree(left.place, ignore_errors=True)

    def shrink_old_courses(self) -> None:
        """This takes too long to be done while going back."""
        while (folder := self._writer.folder) and len(self._places) > KEPT_ASIDE:
            place = self._places.pop(0)
            with suppress(RetroError, OSError):
                if not ((save := folder.savefile_of(place)) and save.exists()):
                    replay = journal_as_replay(read_if_present(place / JOURNAL) or b"", "")
                    label = folder.free_label(f"{place.name}-seed-{replay.seed}-left")
                    write_atomically(folder.run_file(label, ".replay"), replay.to_bytes())
                    shutil.rmtree(place)

    @property
    def _has_moved(self) -> bool:
        """If not, all of this course is in the one that was left for it."""
        return self._begun_at != self._writer.launch.played

    def _switch(self, course: Course, results_written: bool) -> Path | None:
        """Each step leaves a whole game in place, so a kill between two loses nothing."""
        writer, folder, place = self._writer, self._writer.folder, None
        writer.flush()  # which deals with a journal that another program has put there
        save = folder.savefile if folder and writer.save_is_intact() else None
        if folder and self._has_moved and not (writer.game_is_over and results_written):
            paths = {name: folder.current / name for name in (SNAPSHOT, PROGRESS, CHECKPOINTS)}
            paths |= {save.name.lower(): save} if save else {}
            files = {name: read_if_present(path) or b"" for name, path in paths.items()}
            place = folder.write_aside({JOURNAL: writer.contents()} | files)
        try:
            writer.switch_to(course)
        except RetroError:
            if place:
                shutil.rmtree(place, ignore_errors=True)
            raise
        if place:
            self._places.append(place)
            with suppress(OSError):
                if save:
                    remove(save)
        return place


def check_playable(replay: Replay, keys: int) -> None:
    if keys >= replay.length and (end := replay.launches[-1].ending) and not end.saved:
        raise RetroError("The game is over at this point. Step back first.")


def play_from(home: Path, replay: Replay, keys: int) -> Iterator[int]:
    """Make the game of `replay`, after `keys`, the current one. Any other is set aside.

    It plays those keys, so that the comforts see them, and gives their count as it goes.
    """
    folder = GameFolder(home, replay.game)
    check_playable(replay, keys)
    writer = JournalWriter(replay.game, None, print)
    writer.begin_game(replace(replay.launches[0].setup, second_chances=replay.second_chances + 1))
    try:
        yield from _record(writer, folder, replay, keys)
    except StepError:
        played = writer.launch.played
        raise RetroError(f"{replay.source}: key {played:,} plays differently") from None
    title = replace(writer.title, label=folder.new_label(replay.seed, replay.second_chances + 1))
    course = writer.course(journals.heading(title) + journals.launches_of(writer.contents()))
    points = bytes(writer.checkpoints.data)
    files = {JOURNAL: course.data, SNAPSHOT: course.snapshot, CHECKPOINTS: points}
    with folder.locked():
        folder.take_up(folder.write_aside(files))


def _record(writer: JournalWriter, folder: GameFolder, replay: Replay, keys: int) -> Iterator[int]:
    """Write the journal that the replay was made from."""
    description, position = folder.description, 0
    notes, saves = b"", list[FileEvent]()
    for number, launch in enumerate(replay.launches):
        setup = writer.title.applied_to(replace(launch.setup, notes=notes))
        if number:
            writer.begin_launch(setup)
        launch = replace(launch, files=launch.files | {0: [*launch.files.get(0, ()), *saves]})
        playback = Playback(description, launch, ReplayDisk(), Looks(), assist=True)
        instance = playback.instance
        schedule = CheckpointSchedule(instance)
        with closing(playback):
            if notes:
                instance.assistant.restore(notes)
            while True:
                playback.run()
                for event in launch.files.get(playback.step, ()):
                    writer.add_file_event(event)
                writer.add_check(instance.check)
                instance.after_key()
                schedule.keep_up(writer, writer.launch.played)
                if playback.at_last_step or position >= keys:
                    break
                writer.add_key(launch.keys[playback.step])
                playback.feed()
                yield (position := position + 1)
        if not playback.at_last_step:
            return
        notes, saves = b"", []
        if launch.ending and launch.ending.saved and (name := description.save_file):
            notes, save = instance.assistant.snapshot(), playback.disk.files.get(name, b"")
            writer.add_ending(Ending(launch.ending.fate, True, crc32(save), notes))
            saves = [FileEvent(Access.READ, name, save)]
    if saves:  # its last key was `R`, so it goes on from that save
        writer.begin_launch(replace(setup, played=writer.launch.played, state=b"", notes=notes))
        writer.add_file_event(saves[0])
