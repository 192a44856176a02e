"""Mindmaster's comforts. They work from the game's `View`, which never holds the secret."""

from retro.assist.mindmaster.hints import Hint, hint
from retro.assist.mindmaster.picking import keys_for_click, keys_for_guess
from retro.assist.mindmaster.symbols import (
    COLOR_NAMES,
    EXACT_SYMBOL,
    MISPLACED_SYMBOL,
    PEG_SYMBOLS,
    Mark,
    marks,
)

__all__ = [
    "COLOR_NAMES",
    "EXACT_SYMBOL",
    "MISPLACED_SYMBOL",
    "PEG_SYMBOLS",
    "Hint",
    "Mark",
    "hint",
    "keys_for_click",
    "keys_for_guess",
    "marks",
]
