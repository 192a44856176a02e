"""What the launcher shows of a game: two lines and a small picture."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from retro.video.panels.panel import Panel

PEG, HOLE = "⌠⌡", "≤≥"  # the launcher draws each pair as one round shape


class Card(NamedTuple):
    """Two lines of up to 36 characters, and a picture of up to 32 cells by 5."""

    about: str
    credit: str
    picture: Sequence[Panel] = ()  # in the colour numbers of the game's machine


def painted(
    lines: Sequence[str], colors: Mapping[str, int], shapes: Mapping[str, str] | None = None
) -> Iterator[Panel]:
    """Each run of a character in that character's colour, on black. `shapes` replace text."""
    for row, line in enumerate(lines):
        column = 0
        for character, run in itertools.groupby(line):
            text = "".join(run)
            for old, new in (shapes or {}).items():
                text = text.replace(old, new)
            if character in colors:
                yield Panel(row, column, [text], colors[character], 0)
            column += len(text)
