"""The table of Mindmaster's comforts. The launcher reads it, so it imports nothing of the game."""

from retro.assist.base import ComfortKey, Switch

HINT_KEYS = ("h", "H", "?")
KEYS = (*map(ComfortKey, HINT_KEYS), ComfortKey(PLAY_KEY := "return"), ComfortKey(HELP_KEY := "f1"))
TOUCH = {HINT_KEYS[0]: "Hint", "backspace": "Undo", HELP_KEY: "Help", "space": "Space"}
SWITCHES = (
    Switch(SYMBOLS := "symbols", "Symbols on pegs", hotkeys=["alt+y"]),
    Switch(NUMBERS := "numbers", "Numbers beside colours", in_window=True),
    Switch(LEGEND := "legend", "Legend of the feedback", in_window=True),
    Switch(COUNT := "count", "Codes left", in_window=True),
)
