"""Reads a file again once it has been edited, so that an artist sees the change at once."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Generic, TypeVar

from retro.errors import RetroError

CHECK_SECONDS = 0.2

_Stamp = tuple[int, int, int] | None
T = TypeVar("T")


class FileWatch:
    """Add each file just before it is read."""

    def __init__(self, paths: Iterable[Path] = ()) -> None:
        self._read = self._seen = {path: _stamp(path) for path in paths}
        self._next_check = 0.0

    def add(self, path: Path) -> None:
        self._read = self._seen = self._read | {path: _stamp(path)}

    def changed(self, now: float) -> bool:
        """True once after the files have changed and then held still, so never in mid-write."""
        if now < self._next_check:
            return False
        self._next_check = now + CHECK_SECONDS
        before, self._seen = self._seen, {path: _stamp(path) for path in self._read}
        # An editor may delete a file before it writes the new one.
        gone = any(stamp and not self._seen[path] for path, stamp in self._read.items())
        if gone or not self._seen == before != self._read:
            return False
        self._read = self._seen
        return True


class Watched(Generic[T]):
    """A value read from files. A fault in them is reported, and leaves the last good one."""

    def __init__(
        self,
        read: Callable[[Callable[[Path], None]], T],  # it names each file before opening it
        report: Callable[[str], None],
        otherwise: Callable[[], T] | None = None,  # with None, a first fault is raised
    ) -> None:
        self._read, self._report = read, report
        self.value = self._load(otherwise)

    def refresh(self, now: float) -> bool:
        """Read the files again if they have been edited, and say whether they were."""
        if changed := self._watch.changed(now):
            self.value = self._load(lambda: self.value)
        return changed

    def _load(self, otherwise: Callable[[], T] | None) -> T:
        self._watch = FileWatch()
        try:
            return self._read(self._watch.add)
        except RetroError as error:
            if otherwise is None:
                raise
            self._report(str(error))
            return otherwise()


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
