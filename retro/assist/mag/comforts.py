"""The table of MAG's comforts. Menus, reminders, defaults, repeats and hotkeys all go by it.

The launcher reads it, so it imports nothing of the game.
"""

from retro.assist.base import ComfortKey, Switch, Switches

# In the order of the reminders. What each does is in `MagAssistant._command`.
KEYS = (
    ComfortKey(EXPLORE_KEY := "Z", "Explore", "auto", "explore"),
    ComfortKey(FIGHT_KEY := "tab", "Fight the nearest foe", "attack hit strike", "fight"),
    ComfortKey(FIRE_KEY := "ctrl+f", "Fire at the nearest foe in line", "shoot arrow bow", "fire"),
    ComfortKey(REST_KEY := "ctrl+z", "Rest until healed", "wait sleep heal", "rest"),
    ComfortKey(">", "Go down the stairs", "descend travel", "stairs"),
    ComfortKey("<", "Go up the stairs", "ascend climb travel"),
    ComfortKey(FLEE_KEY := "_", "Run from a foe to the stairs", "flee escape retreat"),
    ComfortKey(PACK_KEY := "i", "Inventory", "pack items"),
    ComfortKey(CURSOR_KEY := "m", "Look around, or go to a place", "examine cursor travel"),
    ComfortKey(DROP_KEY := "D", "Drop several things", "many pack full"),
    ComfortKey(FETCH_KEY := "O", "Choose what Z fetches", "pick up sorts items"),
    ComfortKey(BESTIARY_KEY := "&", "Bestiary: the monsters you have met", "foes recall"),
    ComfortKey(HISTORY_KEY := "ctrl+p", "Message history", "log"),
    ComfortKey(COMMANDS_KEY := "return", "List every command", reminder="menu"),
    ComfortKey(HELP_KEY := "f1", "The game's own help pages", reminder="help"),
)
MENU_KEYS = sorted(KEYS, key=lambda each: len(each.key) > 1)  # characters before named keys
LABEL_OF = {each.key: each.label for each in MENU_KEYS}
REMINDERS = {each.key: each.reminder for each in KEYS if each.reminder}

# Controller buttons, by their names in `gamepad`, that act as other keys.
BUTTONS: dict[str, str] | None = {
    "space": COMMANDS_KEY,
    "1": EXPLORE_KEY,
    "2": CURSOR_KEY,
    "shift+tab": FIRE_KEY,
    "[": REST_KEY,
    "]": PACK_KEY,
}

# In the order of the game's categories.
SORTS = (
    "food",
    "potions",
    "scrolls",
    "wands, staffs and rods",
    "rings",
    "weapons",
    "armor",
    "shields",
    "keys",
    "tools",
    "gems",
    "coins",
)
SKIP_SWITCHES = [f"skip:{sort.partition(',')[0]}" for sort in SORTS]

SWITCHES = (
    Switch("panels", "Side panels", hotkeys=["alt+p"]),
    Switch("small_panels", "Small text in side panels"),
    Switch("more", "Pass More prompts", in_window=True),
    Switch("lists", "Open item lists", in_window=True),
    Switch("alerts", "Health alerts", in_window=True),
    Switch("reminders", "Key reminders", in_window=True),
    *(Switch(f"used:{key}") for key in REMINDERS),
    *map(Switch, (SEEN_CARD := "seen:card", SEEN_DARK := "seen:dark room", *SKIP_SWITCHES)),
)


class MagSwitches(Switches):
    def __init__(self) -> None:
        super().__init__("MAG", SWITCHES)

    def note_use(self, key: str) -> None:
        if self["reminders"] and key in REMINDERS:
            self.set(f"used:{key}", True)

    def is_due(self, tip: str) -> bool:
        return self["reminders"] and not self[tip]

    def unused_keys(self) -> dict[str, str]:
        shown = REMINDERS if self["reminders"] else {}
        return {key: label for key, label in shown.items() if not self[f"used:{key}"]}
