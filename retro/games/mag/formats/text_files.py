"""The small text files of MAG: `options.mag` and `heroes.mag`."""

import re

MAX_BYTES = 1 << 16
CTRL_Z = "\x1a"


def split_lines(text: str) -> list[str]:
    """The lines before any Ctrl-Z, whatever their line ends."""
    return re.split(r"\r\n|\r|\n", text.partition(CTRL_Z)[0])
