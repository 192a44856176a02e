"""Where one game's files lie under the player's home, and moving whole games about in it."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from retro.errors import RetroError
from retro.files.lock import Lock
from retro.files.reading import in_any_case
from retro.files.writing import cause, plain_name, unused
from retro.store.disk import SAVEFILE
from retro.store.programs import TITLES

JOURNAL = "journal"
SNAPSHOT = "snapshot"
CURRENT = "current"


def time_stamp() -> str:
    return f"{datetime.now():%Y-%m-%d-%H%M%S}"


class GameFolder:
    """`home/mag/` or `home/mindmaster/`."""

    def __init__(self, home: Path, game: str) -> None:
        self.game = game
        self.path = home / game
        self.current = self.path / CURRENT
        self.aside = self.path / "aside"
        self.runs = self.path / "runs"
        self.journal = self.current / JOURNAL
        self.snapshot = self.current / SNAPSHOT
        self.win_record = self.path / "record.json"
        self._lock = Lock(self.path / "lock")

    @property
    def savefile(self) -> Path:
        return in_any_case(self.path, SAVEFILE)

    def has_save(self) -> bool:
        return os.path.lexists(self.savefile)

    def lock(self) -> None:
        if not self._lock.acquire():
            raise RetroError(f"{self.path}: {TITLES[self.game]} is already open in another window")
        # A move that was cut short may have left the save in the game's own folder.
        with suppress(OSError):
            self._hand_out_savefile()

    def claim(self) -> None:
        """Take the lock now if the folder could not be written when play began."""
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

    def new_label(self, seed: int) -> str:
        """A name for a game that starts now."""
        return self.free_label(f"{time_stamp()}-seed-{seed}")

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

    def put_away(self, path: Path) -> Path:
        """Move a damaged file to where nothing reads it, or raise `OSError`."""
        kept = self.kept_file(path.name)
        kept.parent.mkdir(exist_ok=True)
        return path.rename(kept)

    def set_aside(self) -> Path | None:
        """Move the unfinished game, if there is one, out of the way. Its files are not read."""
        try:
            savefile = self.savefile
            if not any(path.exists() for path in (self.journal, self.snapshot, savefile)):
                return None
            if savefile.exists():
                self.current.mkdir(exist_ok=True)
                savefile.rename(unused(self.current / SAVEFILE))
            return self.set_journal_aside()
        except OSError as error:
            raise RetroError(f"{self.current}: cannot be set aside ({cause(error)})") from error

    def set_journal_aside(self) -> Path:
        """Move `current/` alone, or raise `OSError`."""
        self.aside.mkdir(exist_ok=True)
        return self.current.rename(unused(self.aside / time_stamp()))

    def take_up(self, place: Path) -> Path | None:
        """Make a game that was set aside the current one. Returns where that one went."""
        moved = self.set_aside()
        try:
            if self.current.exists():
                for draft in self.current.glob(".*.part"):
                    draft.unlink()
                self.current.rmdir()
            place.rename(self.current)
            self._hand_out_savefile()
        except OSError as error:
            raise RetroError(f"{place}: cannot be taken up ({cause(error)})") from error
        return moved

    def _hand_out_savefile(self) -> None:
        if (self.current / SAVEFILE).exists() and not self.savefile.exists():
            (self.current / SAVEFILE).rename(self.savefile)
