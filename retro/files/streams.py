"""Standard output and standard error, which may be full, closed, or a pipe with no reader."""

import errno
import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any, TextIO, cast

from retro.errors import RetroError
from retro.files.writing import cause

# A hero's or a file's name may hold codes that a terminal would obey. Lines and tabs are our own.
CONTROL_CODES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def warn(text: str, end: str = "\n") -> None:
    """Write to standard error if that is possible. It never raises."""
    if stream := sys.stderr:
        try:
            stream.write(CONTROL_CODES.sub("?", text) + end)
            stream.flush()
        except (OSError, ValueError):
            discard_unwritten(stream)


@contextmanager
def checked_output() -> Iterator[None]:
    """In this block, printing raises `BrokenPipeError` if nobody reads, or else `RetroError`."""
    if not sys.stdout:
        yield
        return
    if isinstance(sys.stdout, io.TextIOWrapper):  # its encoding may lack a letter of a file's name
        sys.stdout.reconfigure(errors="replace")
    with redirect_stdout(cast(TextIO, _Output(sys.stdout))) as output:
        try:
            yield
        finally:
            output.flush()


class _Output:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._explaining():
            return self._stream.write(CONTROL_CODES.sub("?", text))

    def flush(self) -> None:
        with self._explaining():
            self._stream.flush()

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            discard_unwritten(self._stream)
            if error.errno in (errno.EPIPE, errno.EINVAL):  # the second is how Windows says it
                raise BrokenPipeError from error
            raise RetroError(f"standard output: cannot be written ({cause(error)})") from error


def discard_unwritten(stream: TextIO) -> None:
    """Empty the buffer of a stream that failed, or Python would fail on it again when it exits."""
    with suppress(OSError, ValueError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        descriptor = stream.fileno()
        original = os.dup(descriptor)
        try:
            os.dup2(nowhere.fileno(), descriptor)
            stream.flush()
        finally:
            os.dup2(original, descriptor)
            os.close(original)


def occupy_closed_streams() -> None:
    """Keep descriptors 0 to 2 taken. A journal that got one would receive libraries' warnings."""
    with suppress(OSError):
        while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
            pass
        os.close(descriptor)
