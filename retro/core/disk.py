"""The only way a game reaches files."""

from collections.abc import Mapping
from typing import Protocol


class Disk(Protocol):
    """A flat set of files with lower-case names that the game chooses, never the player."""

    def read(self, name: str) -> bytes | None:
        """The file's contents, or None if there is no such file."""

    def write(self, name: str, data: bytes) -> None:
        """Replace the file whole, or raise `OSError` and leave it as it was."""

    def remove(self, name: str) -> None:
        """Delete the file if it is there."""


class MemoryDisk:
    """A disk that touches no real file."""

    def __init__(self, files: Mapping[str, bytes] | None = None) -> None:
        self.files = dict(files or {})

    def read(self, name: str) -> bytes | None:
        return self.files.get(name)

    def write(self, name: str, data: bytes) -> None:
        self.files[name] = data

    def remove(self, name: str) -> None:
        self.files.pop(name, None)
