"""The table of Mindmaster's comforts. The launcher reads it, so it imports nothing of the game."""

from retro.assist.base import ComfortKey, Switch

HINT_KEYS = ("h", "H", "?")
KEYS = (*map(ComfortKey, HINT_KEYS), ComfortKey(PLAY_KEY := "return"))
SWITCHES = (
    Switch(SYMBOLS := "symbols", "Symbols on pegs", hotkeys=["alt+y"]),
    Switch(NUMBERS := "numbers", "Numbers beside colours", in_window=True),
)
