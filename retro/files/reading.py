"""Reading files that nobody has vouched for: limits, and errors that name the file."""

import os
import stat
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath

from retro.errors import RetroError

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 16 * MEGABYTE
MAX_BYTES = 64 * MEGABYTE  # of the files that retro itself writes


class FormatError(RetroError):
    """What is wrong with some bytes. `naming` adds the file they came from."""


class NoSuchFileError(FormatError):
    """There is no file of that name."""


def user_path(text: str | os.PathLike[str]) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's own raises for an unknown user)


@contextmanager
def naming(name: str | PurePath) -> Iterator[None]:
    """Start the text of any `FormatError` with `name`, and keep it to one line."""
    try:
        yield
    except FormatError as error:
        raise FormatError(printable(f"{name}: {error}")) from None


@contextmanager
def library_faults(cause: str) -> Iterator[None]:
    """Give `cause` for whatever a decoder raises. On damaged files, Pillow's raise all sorts."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except FormatError:
        raise
    except MemoryError:
        raise FormatError("there is not enough free memory to read it") from None
    except Exception as error:
        raise FormatError(cause) from error


def printable(text: str) -> str:
    """Text that is safe to show, though a name in it may hold line ends or terminal codes."""
    if text.isprintable():
        return text
    return "".join(character if character.isprintable() else "?" for character in text)


def read_file(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """The bytes of an ordinary file within the limit. A pipe or a device is never opened."""
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise FormatError("this is a folder, not a file")
        if not stat.S_ISREG(status.st_mode):
            raise FormatError("this is not an ordinary file")
        if status.st_size > limit:
            raise FormatError(f"the file is over the limit of {limit // MEGABYTE} MB")
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        raise NoSuchFileError("No such file or directory") from None
    except OSError as error:
        raise FormatError(error.strerror or "the file cannot be read") from None
    except ValueError:
        raise FormatError("no file can have this name") from None


def read_if_present(path: Path, limit: int = MAX_BYTES) -> bytes | None:
    """As `read_file`, but None if there is no such file. Any other error names the file."""
    with naming(path), suppress(NoSuchFileError):
        return read_file(path, limit)
    return None


def read_given_file(path: Path) -> bytes:
    """The bytes of a file that the player has named."""
    data = read_if_present(path)
    if data is None:
        raise NoSuchFileError(printable(f"{path}: no such file"))
    return data


def entries(folder: Path) -> list[Path]:
    """What a folder holds, by name; nothing if it cannot be listed."""
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def in_any_case(folder: Path, name: str) -> Path:
    """The file of that lower-case name as it is spelt in `folder`, since DOS wrote capitals."""
    matches = [path for path in entries(folder) if path.name.lower() == name]
    return matches[-1] if matches else folder / name
