"""The disk that a game in a home is handed: it reaches real files, and records their answers."""

import errno
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from retro.engine.playback import ReplayDisk
from retro.engine.recording import Access, FileEvent
from retro.errors import RetroError
from retro.files.reading import in_any_case, read_if_present
from retro.files.writing import WriteFaults, cause, move, remove, unused, write_atomically

MAX_GAME_FILE = 8 << 20


class _Deferred(NamedTuple):
    """A write that the game believes done. It is made only over what the game had read."""

    data: bytes
    replaces: bytes | None


class RecordingDisk(ReplayDisk):
    """While `live`, it reaches the real folder and records each answer. Until then it replays.

    The game hears if its save cannot be written, and plays on. It could not try any other file
    again, such as its high scores when it ends, so those are `deferred` until they can be.
    """

    def __init__(
        self,
        folder: Path,
        record: Callable[[FileEvent], None],
        secure: Callable[[], None],
        notify: Callable[[str], None],
        save_file: str | None = None,
    ) -> None:
        super().__init__()
        self.retired: dict[str, bytes] = {}  # removed by the game, but still in the folder
        self.deferred: dict[str, _Deferred] = {}
        self._folder = folder
        self._save_file = save_file
        self._record = record
        self._secure = secure  # puts the journal on disk, or raises OSError
        self._notify = notify
        self._unreadable: set[str] = set()
        self._faults = WriteFaults(notify, ", but will be later")

    def read(self, name: str) -> bytes | None:
        if self.live and name not in self._known:
            if name in self.deferred:
                data: bytes | None = self.deferred[name].data
            else:
                data = self._read_real(in_any_case(self._folder, name), name)
            self._see(name, data)
            access = Access.MISSING if data is None else Access.READ
            self._record(FileEvent(access, name, data or b""))
        return super().read(name)

    def write(self, name: str, data: bytes) -> None:
        if name not in self._refused:
            if name != self._save_file and name in self._known and name not in self._unreadable:
                # Also while replaying: the run that is repeated may never have found room.
                earlier = self.deferred.get(name)
                read = earlier.replaces if earlier else self.files.get(name)
                self.deferred[name] = _Deferred(data, read)
                if self.live:
                    self.write_deferred()
            elif self.live:
                self._write_or_refuse(in_any_case(self._folder, name), name, data)
        super().write(name, data)
        self.retired.pop(name, None)

    def write_deferred(self) -> None:
        for name, (data, replaces) in list(self.deferred.items()):
            path = in_any_case(self._folder, name)
            if self._faults.attempt(path, self._replace, path, name, data, replaces):
                del self.deferred[name]

    def _replace(self, path: Path, name: str, data: bytes, expected: bytes | None) -> None:
        if _holds(path, expected):
            self._write_real(path, name, data)

    def remove(self, name: str) -> None:
        if name in self.files:
            self.retired[name] = self.files[name]
        super().remove(name)

    def remove_retired(self) -> None:
        """Delete what the game has removed. Call it once the game is safe without those files."""
        while self.retired:
            name, data = self.retired.popitem()
            if _holds(path := in_any_case(self._folder, name), data):
                try:
                    remove(path)
                except OSError as error:
                    self._notify(f"{path}: cannot be removed ({cause(error)})")

    def _read_real(self, path: Path, name: str) -> bytes | None:
        self._unreadable.discard(name)
        try:
            return read_if_present(path, MAX_GAME_FILE)
        except RetroError as error:
            if name == self._save_file:
                raise
            self._unreadable.add(name)
            self._notify(str(error))
            return None

    def _write_or_refuse(self, path: Path, name: str, data: bytes) -> None:
        try:
            self._write_real(path, name, data)
        except OSError as error:
            self._notify(f"{path}: cannot be written ({cause(error)})")
            self._record(FileEvent(Access.REFUSED, name))
            self._refused.add(name)
            raise

    def _write_real(self, path: Path, name: str, data: bytes) -> None:
        if name in self._unreadable:
            raise OSError(errno.EACCES, "it could not be read, so it is left as it is")
        # A file must never be ahead of the journal, or resuming would do this step twice.
        self._secure()
        if name == self._save_file and not _holds(path, None, data, self.retired.get(name)):
            kept = move(path, unused(path.with_name(f"{name}.kept")))
            self._notify(f"{path}: held another game, which is kept as {kept.name}")
        write_atomically(path, data)


def _holds(path: Path, *contents: bytes | None) -> bool:
    """Whether the file has one of these contents. None stands for no file."""
    try:
        return read_if_present(path, MAX_GAME_FILE) in contents
    except RetroError:
        return False
