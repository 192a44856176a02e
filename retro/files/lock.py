"""One window to a game. The system lets go of the lock however its process ends."""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _lockable(file: Path) -> list[Path]:
        return [file]  # which nobody can delete while it is open

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _lockable(file: Path) -> list[Path]:
        """The file can be deleted in play, and some file systems cannot lock a folder."""
        return [file.parent, file]


class Lock:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._held: dict[Path, int] = {}  # descriptors

    def acquire(self) -> bool:
        """Return False if another holds it. Where no lock can be made, play is not refused.

        The holder may call it again, to lock whatever has been made or replaced since.
        """
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
        if all(map(self._hold, _lockable(self._path))):
            return True
        self.release()
        return False

    def release(self) -> None:
        while self._held:
            os.close(self._held.popitem()[1])

    def _hold(self, path: Path) -> bool:
        if path in self._held:
            with suppress(OSError):
                if os.path.samestat(os.fstat(self._held[path]), path.stat()):
                    return True
            os.close(self._held.pop(path))
        if (descriptor := _open(path)) is not None:
            self._held[path] = descriptor
            try:
                _lock(descriptor)
            except OSError as error:
                return error.errno not in (errno.EAGAIN, errno.EACCES)
        return True


def _open(path: Path) -> int | None:
    for flags in (os.O_RDWR | os.O_CREAT, os.O_RDONLY):
        with suppress(OSError):
            return os.open(path, flags, 0o666)
    return None
