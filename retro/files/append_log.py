"""A file that is only added to. All of it is in memory too, so it can always be written again."""

import errno
import os
from collections.abc import Callable
from contextlib import suppress
from io import FileIO
from pathlib import Path

from retro.files.reading import FormatError, NoSuchFileError, read_file
from retro.files.writing import sync_file, sync_folder, write_atomically

MAX_LOG_BYTES = 1 << 30
_PIECE = 1 << 16  # read at a time; whole copies of a growing file would leave holes in the heap


class Log:
    """Keeps the file at `path` up with `data`, which its owner adds to.

    `claim` is called before the file is opened. If the file then holds anything but a first part
    of `data`, `make_way` is called with its contents, and what that leaves there is replaced. Both
    may raise `OSError`.
    """

    def __init__(
        self,
        path: Path,
        data: bytearray,
        claim: Callable[[], object] | None = None,
        make_way: Callable[[bytes], object] | None = None,
    ) -> None:
        self.path = path
        self._data = data
        self._claim = claim
        self._make_way = make_way
        self._file: FileIO | None = None
        self._identity: tuple[int, int] | None = None  # of the open file
        self._written = 0  # bytes in the open file

    def flush(self, durably: bool = False, just_flushed: bool = False) -> None:
        """Hand all to the system, which outlives us; `durably`, wait for the disk as well.

        After an `OSError` the file ends where it did, and the next flush tries again.
        `just_flushed` saves the time of looking whether the file is still in its place.
        """
        in_place = just_flushed or self._is_in_place()
        if not in_place or (durably and not self._is_unchanged()):
            self.close()
        file = self._file or self._open()
        try:
            done = self._written
            while done < len(self._data):
                done += file.write(self._data[done:])
            self._written = done
            if durably:
                sync_file(file.fileno())
                sync_folder(self.path.parent)
        except OSError:
            with suppress(OSError):
                file.truncate(self._written)
            self.close()
            raise

    def close(self) -> None:
        file, self._file = self._file, None
        if file:
            with suppress(OSError):
                file.close()

    def _is_in_place(self) -> bool:
        """Whether the path still names the open file. Sync and backup programs swap files."""
        try:
            status = os.stat(self.path)  # noqa: PTH116 (it runs for every key, and is the faster)
        except OSError:
            return False
        return _identity(status) == self._identity and status.st_size == self._written

    def _is_unchanged(self) -> bool:
        """Compare every byte of the open file, which finds a change that has kept its size."""
        if not (file := self._file):
            return False
        with suppress(OSError):
            file.seek(0)
            while piece := file.read(_PIECE):
                if not self._data.startswith(piece, file.tell() - len(piece)):
                    return False
            return file.tell() == self._written
        return False

    def _open(self) -> FileIO:
        if self._claim:
            self._claim()
        found = _read(self.path)
        is_ours = self._data.startswith(found)
        if self._make_way and not is_ours:
            self._make_way(found)
        self._written = len(found)
        if not (found and is_ours):
            # A new game has nothing to lose yet, so its start does not wait for the disk.
            write_atomically(self.path, bytes(self._data), durably=self.path.exists())
            self._written = len(self._data)
        self._identity = _identity(self.path.stat())
        self._file = FileIO(self.path, "r+")
        self._file.seek(self._written)
        return self._file


def _identity(status: os.stat_result) -> tuple[int, int]:
    return status.st_dev, status.st_ino


def _read(path: Path) -> bytes:
    try:
        return read_file(path, MAX_LOG_BYTES)
    except NoSuchFileError:
        return b""
    except FormatError as error:
        raise OSError(errno.EIO, str(error)) from error
