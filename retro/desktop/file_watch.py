"""Notices that a file has been edited, so that an artist sees the change at once."""

from collections.abc import Iterable
from pathlib import Path

CHECK_SECONDS = 0.2

_Stamp = tuple[int, int, int] | None


class FileWatch:
    """Make one just before the files are read."""

    def __init__(self, paths: Iterable[Path] = ()) -> None:
        self._paths = list(paths)
        self._read = self._seen = self._stamps()
        self._next_check = 0.0

    def changed(self, now: float) -> bool:
        """True once after the files have changed and then held still, so never in mid-write."""
        if now < self._next_check:
            return False
        self._next_check = now + CHECK_SECONDS
        before, self._seen = self._seen, self._stamps()
        if None in self._seen or not self._seen == before != self._read:
            return False
        self._read = self._seen
        return True

    def _stamps(self) -> list[_Stamp]:
        return [_stamp(path) for path in self._paths]


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
