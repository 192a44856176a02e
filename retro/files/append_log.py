"""A file that is only added to, and waits in memory while the disk will not take it."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from io import FileIO
from pathlib import Path

from retro.files.reading import read_if_present
from retro.files.writing import sync_file, sync_folder, write_atomically

MAX_JOURNAL_BYTES = 1 << 30


class Log:
    """With no path, it all stays in memory."""

    def __init__(
        self,
        path: Path | None = None,
        on_disk: bytes = b"",
        claim: Callable[[], None] | None = None,
    ) -> None:
        self.path = path
        self.crc = zlib.crc32(on_disk)
        self._claim = claim  # called before the file is opened; may raise OSError
        self._written = len(on_disk)
        self._pending = bytearray()
        self._keep_as: Path | None = None
        self._file: FileIO | None = None

    def __len__(self) -> int:
        return self._written + len(self._pending)

    def append(self, data: bytes) -> None:
        self._pending += data
        self.crc = zlib.crc32(data, self.crc)

    def contents(self) -> bytes:
        on_disk = (
            read_if_present(self.path, MAX_JOURNAL_BYTES) if self.path and self._written else None
        )
        return (on_disk or b"")[: self._written] + self._pending

    def replace(self, data: bytes, keep_as: Path | None = None) -> None:
        """Begin again with `data`. The old file is not touched until it is copied to `keep_as`."""
        self.close()
        self._written, self._pending, self.crc = 0, bytearray(data), zlib.crc32(data)
        self._keep_as = self._keep_as or keep_as

    def flush(self, durably: bool = False) -> None:
        """Hand all to the system, which outlives us; `durably`, wait for the disk as well.

        After an `OSError` the file ends at a whole record, and the next flush tries again.
        """
        if self.path is None:
            return
        file = self._file or self._open(self.path)
        try:
            done = 0
            while done < len(self._pending):
                done += file.write(self._pending[done:])
            self._written, self._pending = self._written + done, bytearray()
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

    def _open(self, path: Path) -> FileIO:
        if self._claim:
            self._claim()
        if self._keep_as:
            with suppress(FileNotFoundError):
                write_atomically(self._keep_as, path.read_bytes())
            self._keep_as = None
        if not self._written:
            # A new game has nothing to lose yet, so its start does not wait for the disk.
            write_atomically(path, bytes(self._pending), durably=path.exists())
            self._written, self._pending = len(self._pending), bytearray()
        self._file = FileIO(path, "r+")
        self._file.seek(self._written)
        return self._file
