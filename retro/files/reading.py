"""Reading files that nobody has vouched for: limits, and errors that name the file."""

import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath

from retro.errors import RetroError

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 16 * MEGABYTE


class FormatError(RetroError):
    """What is wrong with some bytes. `naming` adds the file they came from."""


@contextmanager
def naming(name: str | PurePath) -> Iterator[None]:
    """Start the text of any `FormatError` with `name`, and keep it to one line."""
    try:
        yield
    except FormatError as error:
        raise FormatError(printable(f"{name}: {error}")) from None


def printable(text: str) -> str:
    """Text that is safe to show, though a name in it may hold line ends or terminal codes."""
    return "".join(character if character.isprintable() else "?" for character in text)


def read_file(path: Path) -> bytes:
    """The bytes of an ordinary file within the limit. A pipe or a device is never opened."""
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise FormatError("this is a folder, not a file")
        if not stat.S_ISREG(status.st_mode):
            raise FormatError("this is not an ordinary file")
        if status.st_size > MAX_FILE_BYTES:
            raise FormatError(f"the file is over the limit of {MAX_FILE_BYTES // MEGABYTE} MB")
        return path.read_bytes()
    except OSError as error:
        raise FormatError(error.strerror or "the file cannot be read") from None
    except ValueError:
        raise FormatError("no file can have this name") from None
