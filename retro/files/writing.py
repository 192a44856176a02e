"""Writing files so that a crash, a full disk or a second writer leaves them whole."""

import os
import re
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from retro.errors import RetroError
from retro.files.reading import read_if_present

if sys.platform != "win32":
    import fcntl

T = TypeVar("T")

RETRY_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3)  # seconds
ABANDONED_AFTER = 3600  # seconds; no writer is still busy with a draft as old as that
_DRAFT_END = re.compile(r"\.[0-9a-f]{8}\.part")


def cause(error: OSError) -> str:
    """The system's reason, to end a line with."""
    return (error.strerror or str(error)).lower()


def write_given_file(path: Path, data: bytes) -> None:
    """Write a file that the player has named."""
    try:
        if _is_special(path):
            path.write_bytes(data)  # a pipe or a device must not be replaced
        else:
            write_atomically(path, data)
    except OSError as error:
        raise RetroError(f"{path}: cannot be written ({cause(error)})") from error


def write_keeping_old(path: Path, data: bytes) -> Path | None:
    """As `write_given_file`, but a different file of that name is kept. Returns where."""
    before = read_if_present(path)
    if before == data:
        return None
    old = unused(path.with_name(f"{path.name}.old")) if before else None
    if old and before:
        write_given_file(old, before)
    write_given_file(path, data)
    return old


def is_old_copy(name: str) -> bool:
    """Whether `write_keeping_old` gives such a name."""
    return re.search(r"\.old(-[0-9]+)?$", name) is not None


def _is_special(path: Path) -> bool:
    try:
        return not stat.S_ISREG(path.stat().st_mode)
    except FileNotFoundError:
        return False


def write_atomically(path: Path, data: bytes, durably: bool = True) -> None:
    """Replace the file whole, or raise `OSError` and leave it as it was.

    Each call has a draft of its own, so of two writers at once the later wins whole. Unless
    `durably`, it does not wait for the disk, so a power cut may leave the file empty.
    """
    path = Path(os.path.realpath(path))  # a link to the file stays a link
    path.parent.mkdir(parents=True, exist_ok=True)
    stem = f".{path.name[:40]}"
    _remove_abandoned_drafts(path.parent, stem)
    draft = path.parent / f"{stem}.{os.urandom(4).hex()}.part"
    try:
        with draft.open("xb") as file:
            file.write(data)
            if durably:
                file.flush()
                sync_file(file.fileno())
        with_retries(lambda: draft.replace(path))
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    if durably:
        sync_folder(path.parent)


def _remove_abandoned_drafts(folder: Path, stem: str) -> None:
    with suppress(OSError), os.scandir(folder) as entries:
        for draft in entries:
            is_ours = draft.name.startswith(stem) and _DRAFT_END.fullmatch(draft.name, len(stem))
            if is_ours and time.time() - draft.stat().st_mtime > ABANDONED_AFTER:
                Path(draft).unlink()


def with_retries(change: Callable[[], T]) -> T:
    """Replace, rename or delete, which Windows refuses while a virus scanner has the file open."""
    for pause in RETRY_PAUSES:
        with suppress(PermissionError):
            return change()
        time.sleep(pause)
    return change()


def move(path: Path, target: Path) -> Path:
    """Rename a file or a folder to a name that is free, or raise `OSError`."""
    return with_retries(lambda: path.rename(target))


def remove(path: Path) -> None:
    """Delete a file if it is there, or raise `OSError`."""
    with_retries(lambda: path.unlink(missing_ok=True))


def overwrite(path: Path, text: bytes) -> None:
    """Write over a small text file that may be lost, padding with spaces, or raise `OSError`.

    Replacing or shortening a file makes some file systems start on the disk, which takes a
    millisecond.
    """
    if not path.is_file() or path.is_symlink():
        write_atomically(path, text, durably=False)
        return
    with path.open("r+b") as file:
        file.write(text.ljust(os.fstat(file.fileno()).st_size))


def write_new(path: Path, data: bytes) -> None:
    """Make a file where there is none, not even a link, or raise `OSError` and leave none."""
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except OSError:
        path.unlink()
        raise


def sync_file(descriptor: int) -> None:
    """Wait until a file is on the disk. On macOS, `fsync` leaves it in the drive's cache."""
    if sys.platform != "win32" and (full_sync := getattr(fcntl, "F_FULLFSYNC", None)):
        with suppress(OSError):  # network and FAT volumes lack it
            fcntl.fcntl(descriptor, full_sync)
            return
    os.fsync(descriptor)


def sync_folder(folder: Path) -> None:
    """Wait until the names in a folder are on the disk."""
    if sys.platform != "win32":
        with suppress(OSError):  # some file systems cannot
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                sync_file(descriptor)
            finally:
                os.close(descriptor)


def unused(path: Path) -> Path:
    """`path`, with a number after it if it is taken."""
    numbered = (path.with_name(f"{path.name}-{number}") for number in count(2))
    return next(p for p in numbered if not os.path.lexists(p)) if os.path.lexists(path) else path


def plain_name(label: str) -> str:
    """A label that came from a file, made fit to be a file's name."""
    return re.sub(r"[^0-9A-Za-z-]", "", label)[:60] or "game"


class WriteFaults:
    """Reports a file that cannot be written once, and not again until a write has worked."""

    def __init__(self, report: Callable[[str], None], then: str = "") -> None:
        self.failing: set[Path | str] = set()
        self._report, self._then = report, then

    def attempt(self, path: Path | str, write: Callable[..., object], *arguments: object) -> bool:
        """Call `write`, and say whether it worked. If not, try it again later."""
        try:
            write(*arguments)
        except OSError as error:
            if path not in self.failing:
                self._report(f"{path}: cannot be written ({cause(error)}){self._then}")
            self.failing.add(path)
            return False
        self.failing.discard(path)
        return True
