"""One window to a game. The system lets go of the lock however its process ends."""

import errno
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Lock:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: BinaryIO | None = None

    def acquire(self) -> bool:
        """Return False if another holds it. Where no lock can be made, play is not refused."""
        if self._file is None:
            self._file = self._open()
            try:
                if self._file:
                    _lock(self._file)
            except OSError as error:
                if error.errno in (errno.EAGAIN, errno.EACCES):
                    self.release()
                    return False
        return True

    def release(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    def _open(self) -> BinaryIO | None:
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            return self._path.open("ab")
        with suppress(OSError):
            return self._path.open("rb")
        return None
