"""The line of keys under the viewer's bar. A click on a word presses its key."""

from collections.abc import Sequence
from typing import NamedTuple

GAP = "  "


class Hint(NamedTuple):
    text: str
    key: str


ARROWS = {"←": "left", "→": "right", "↑": "up", "↓": "down"}
PAUSE, PLAY_ON, GIF = Hint("Space pause", "space"), Hint("P play on", "p"), Hint("G GIF", "g")
WITH_LEVELS = (
    PAUSE,
    Hint("←→ step", "right"),
    Hint("↑↓ speed", "up"),
    Hint("Tab level", "tab"),
    Hint("F fight", "f"),
    PLAY_ON,
    GIF,
    Hint("Esc leave", "escape"),
)
WITHOUT_LEVELS = (PAUSE, Hint("←→", "right"), Hint("↑↓", "up"), PLAY_ON, GIF)


def hint_line(hints: Sequence[Hint], columns: int) -> str:
    return GAP.join(hint.text for hint in hints).center(columns)


def key_at(hints: Sequence[Hint], columns: int, column: int) -> str | None:
    """The key that stands at a column of `hint_line`. Each arrow is a key of its own."""
    line = hint_line(hints, columns)
    for hint in hints:
        if 0 <= column - line.index(hint.text) < len(hint.text):
            return ARROWS.get(line[column], hint.key)
    return None
