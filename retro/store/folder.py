"""Where one game's files lie under the player's home, and moving whole games about in it."""

import errno
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from retro.catalog import description_of
from retro.descriptions.setup import Seed
from retro.engine.history import Title
from retro.errors import RetroError
from retro.files.lock import Lock
from retro.files.reading import in_any_case
from retro.files.writing import cause, move, plain_name, unused, write_atomically

JOURNAL = "journal"
STATES = "states"
CURRENT = "current"
RETRIED = "-retried"  # ends the names of a game's latest results, where it has had earlier ones
UNFINISHED = "-unfinished"  # ends the name of its unfinished replay, where it has had both
# Earlier releases kept these beside the journal.
SNAPSHOT, PROGRESS, CHECKPOINTS = FORMER_FILES = "snapshot", "progress.json", "checkpoints"


def time_stamp() -> str:
    return f"{datetime.now():%Y-%m-%d-%H%M%S}"


class SetAsideError(RetroError, OSError):
    """A line for the player, and a failed write for whoever can try again later."""


class GameFolder:
    """The folder in `home` that is named after `game`."""

    def __init__(self, home: Path, game: str) -> None:
        self.game = game
        self.description = description_of(game)
        self.path = home / game
        self.current = self.path / CURRENT
        self.aside = self.path / "aside"
        self.finished = self.path / "finished"
        self.runs = self.path / "runs"
        self.journal = self.current / JOURNAL
        self.win_record = self.path / "record.json"
        self._lock = Lock(self.path / "lock")

    @property
    def savefile(self) -> Path | None:
        """Where the game's own save command writes, if it has one."""
        return self.savefile_of(self.current)

    def savefile_of(self, place: Path) -> Path | None:
        """The same for `current`, or for a game that is set aside."""
        if not (name := self.description.save_file):
            return None
        return in_any_case(self.path, name) if place == self.current else place / name

    def has_save(self) -> bool:
        return os.path.lexists(self.savefile or "")

    def lock(self) -> None:
        if not self._lock.acquire():
            title = self.description.title
            raise RetroError(f"{self.path}: {title} is already open in another window")
        # A move that was cut short may have left the save in the game's own folder.
        with suppress(OSError):
            self._hand_out_savefile()

    def claim(self) -> None:
        """Take the lock now if the folder has been made or replaced since play began."""
        if not self._lock.acquire():
            raise OSError(errno.EBUSY, "another window has it open")

    def unlock(self) -> None:
        self._lock.release()

    @contextmanager
    def locked(self) -> Iterator[None]:
        self.lock()
        try:
            yield
        finally:
            self.unlock()

    def new_title(self, seed: Seed) -> Title:
        """For a game that starts now."""
        label = self.free_label(f"{time_stamp()}-seed-{seed}")
        return Title(self.game, seed, label, identity=os.urandom(8).hex())

    def free_label(self, base: str) -> str:
        """`base`, with a number after it if a replay here has that name."""
        base = label = plain_name(base)[:50]
        number = 1
        with suppress(OSError):
            while self.run_file(label, ".replay").exists():
                number += 1
                label = f"{base}-{number}"
        return label

    def run_file(self, label: str, suffix: str) -> Path:
        return self.runs / f"{plain_name(label)}{suffix}"

    def kept_file(self, name: str) -> Path:
        """A free name for a copy of a file that is about to be replaced."""
        return unused(self.path / "kept" / f"{time_stamp()}-{name}")

    def free_place(self) -> Path:
        """A free name for a game that is to be set aside."""
        return unused(self.aside / time_stamp())

    def keep_damaged(self, path: Path) -> Path:
        """Move a damaged file to `kept/`, where nothing reads it, or raise `OSError`."""
        kept = self.kept_file(path.name)
        kept.parent.mkdir(exist_ok=True)
        return move(path, kept)

    def set_aside(self, *, with_save: bool = True) -> Path | None:
        """Move the unfinished game, if there is one, to `aside/`. Its files are not read."""
        try:
            if with_save and (savefile := self.savefile) and savefile.exists():
                self.current.mkdir(exist_ok=True)
                move(savefile, unused(self.current / savefile.name.lower()))
            elif not any((self.current / name).exists() for name in (JOURNAL, STATES, SNAPSHOT)):
                return None
            self.aside.mkdir(exist_ok=True)
            return move(self.current, self.free_place())
        except OSError as error:
            fault = SetAsideError(f"{self.current}: cannot be set aside ({cause(error)})")
            fault.strerror = error.strerror
            raise fault from error

    def put_away(self, label: str) -> None:
        """Move the current game, which is over, to `finished/`, or raise `OSError`."""
        self.finished.mkdir(exist_ok=True)
        move(self.current, unused(self.finished / plain_name(label)))

    def write_aside(self, files: Mapping[str, bytes | bytearray]) -> Path:
        """Make a game that is set aside out of these files, or raise `RetroError`."""
        place = self.free_place()
        try:
            for name, data in files.items():
                if data:
                    write_atomically(place / name, bytes(data))
        except OSError as error:
            shutil.rmtree(place, ignore_errors=True)
            raise RetroError(f"{place}: cannot be written ({cause(error)})") from error
        return place

    def take_up(self, place: Path) -> Path | None:
        """Make the game in `place` the current one. Returns where that one went."""
        if place == self.current:
            return None
        moved = self.set_aside()
        try:
            self._clear_current()
        except OSError as error:
            raise RetroError(f"{self.current}: cannot be moved away ({cause(error)})") from error
        try:
            move(place, self.current)
            self._hand_out_savefile()
        except OSError as error:
            raise RetroError(f"{place}: cannot be taken up ({cause(error)})") from error
        return moved

    def _clear_current(self) -> None:
        """It holds no game, but other programs leave files there, such as conflict copies."""
        with suppress(OSError):
            self.current.rmdir()
        if os.path.lexists(self.current):
            self.keep_damaged(self.current)

    def _hand_out_savefile(self) -> None:
        if (savefile := self.savefile) and not savefile.exists():
            inside = self.current / savefile.name
            if inside.exists():
                move(inside, savefile)
