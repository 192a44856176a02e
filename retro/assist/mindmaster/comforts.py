"""The table of Mindmaster's comforts. The launcher reads it, so it imports nothing of the game."""

from retro.assist.base import ComfortKey, Switch

HINT_KEYS = ("h", "H", "?")
PLAY_KEY, HELP_KEY, GIVE_UP_KEY, STOP_KEY, UNDO_KEY = (
    "return",
    "f1",
    "escape",
    "ctrl+c",
    "backspace",
)
KEYS = tuple(map(ComfortKey, (*HINT_KEYS, PLAY_KEY, HELP_KEY, GIVE_UP_KEY, STOP_KEY)))
# Controller buttons, by their names in `ui.controller`, that act as other keys.
BUTTONS = {"escape": "left", "tab": HINT_KEYS[0], "shift+tab": PLAY_KEY, "]": GIVE_UP_KEY}
TOUCH = {HINT_KEYS[0]: "Hint", "backspace": "Undo", HELP_KEY: "Help", "space": "Space"}
SWITCHES = (
    Switch(SYMBOLS := "symbols", "Symbols on pegs", hotkeys=["alt+y"]),
    Switch(NUMBERS := "numbers", "Numbers beside colours", in_window=True),
    Switch(LEGEND := "legend", "Legend of the feedback", in_window=True),
    Switch(COUNT := "count", "Codes left", in_window=True),
    Switch(REMINDERS := "reminders", "Key reminders", in_window=True),
)
