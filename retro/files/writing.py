"""Reading and writing files so that a crash or a full disk leaves them whole."""

import os
import re
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

from retro.errors import RetroError

MAX_BYTES = 64 << 20
MAX_JOURNAL_BYTES = 1 << 30


def cause(error: OSError) -> str:
    """The system's reason, to end a line with."""
    return (error.strerror or str(error)).lower()


def read_file(path: Path, limit: int = MAX_BYTES) -> bytes | None:
    """The file's bytes, or None if there is none. Raises `RetroError` if it cannot be read."""
    try:
        if not path.exists():
            return None
        if not path.is_file():
            raise RetroError(f"{path}: not a file")
        if path.stat().st_size > limit:
            raise RetroError(f"{path}: larger than {limit >> 20} MB")
        return path.read_bytes()
    except OSError as error:
        raise RetroError(f"{path}: cannot be read ({cause(error)})") from error


def read_given_file(path: Path) -> bytes:
    """The bytes of a file that the player has named."""
    data = read_file(path)
    if data is None:
        raise RetroError(f"{path}: no such file")
    return data


def write_given_file(path: Path, data: bytes) -> None:
    """Write a file that the player has named."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a pipe or a device must not be replaced
        else:
            write_atomically(path, data)
    except OSError as error:
        raise RetroError(f"{path}: cannot be written ({cause(error)})") from error


def write_atomically(path: Path, data: bytes, durably: bool = True) -> None:
    """Replace the file whole, or raise `OSError` and leave it as it was.

    Unless `durably`, it does not wait for the disk, so a power cut may leave the file empty.
    """
    path = Path(os.path.realpath(path))  # a link to the file stays a link
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.parent / f".{path.name}.part"
    try:
        with draft.open("wb") as file:
            file.write(data)
            if durably:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    if durably:
        sync_folder(path.parent)


def write_new(path: Path, data: bytes) -> None:
    """Make a file where there is none, not even a link, or raise `OSError` and leave none."""
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except OSError:
        path.unlink()
        raise


def sync_folder(folder: Path) -> None:
    """Wait until the names in a folder are on the disk."""
    if sys.platform != "win32":
        with suppress(OSError):  # some file systems cannot
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)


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


def unused(path: Path) -> Path:
    """`path`, with a number after it if it is taken."""
    numbered = (path.with_name(f"{path.name}-{number}") for number in count(2))
    return next(p for p in numbered if not os.path.lexists(p)) if os.path.lexists(path) else path


def plain_name(label: str) -> str:
    """A label that came from a file, made fit to be a file's name."""
    return re.sub(r"[^0-9A-Za-z-]", "", label)[:60] or "game"
