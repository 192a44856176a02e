"""The lines of a table or an atlas, however an editor has saved them."""

import re

from retro.decoding import decode
from retro.files.reading import MEGABYTE, FormatError

MAX_TEXT_BYTES = 2 * MEGABYTE
MAX_LINES = 100_000


def text_of(data: bytes) -> str:
    """Up to any Ctrl-Z or padding."""
    return decode(data).partition("\x1a")[0].rstrip("\0")


def lines_of(data: bytes) -> list[str]:
    """Without the spaces round them."""
    lines = re.split(r"\r{0,2}\n|\r", text_of(data), maxsplit=MAX_LINES)
    if len(lines) > MAX_LINES:
        raise FormatError(f"more than {MAX_LINES:,} lines, the limit")
    return [line.strip() for line in lines]


def plain(name: str) -> str:
    """Letter case and spacing make no difference to a name.

    >>> plain(" Monster / Giant   Rat")
    'monster/giant rat'
    """
    return re.sub(" ?([-/,>]) ?", r"\1", " ".join(name.lower().split()))


def fault(number: int, problem: str, text: str = "") -> FormatError:
    """An error for a line, which quotes no more than the start of `text`."""
    return FormatError(f"line {number}: {problem}" + (f", not {text[:30]!r}" if text else ""))
