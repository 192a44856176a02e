"""Standard output and standard error, which may be full, closed, or a pipe with no reader."""

import os
import sys
from contextlib import suppress
from typing import TextIO


def warn(text: str, end: str = "\n") -> None:
    """Write to standard error if that is possible. It never raises."""
    if stream := sys.stderr:
        try:
            stream.write(text + end)
            stream.flush()
        except (OSError, ValueError):
            discard_unwritten(stream)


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
