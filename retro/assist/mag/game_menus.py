"""The menus of commands, of the pack and of past messages."""

from collections.abc import Iterable

from retro.assist.mag.menu import Entry, FilteredMenu, Menu, Order
from retro.games.mag.game import Game
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import SYMBOLS
from retro.games.mag.items.naming import describe_slot
from retro.games.mag.screens.keyboard import WALKING_LETTERS
from retro.games.mag.world.geometry import DIRECTION_NAMES

EXPLORE_KEY = "Z"
PACK_KEY = "i"
HISTORY_KEY = "ctrl+p"

_SORTS = (
    *("food", "potions", "scrolls", "wands, staffs and rods", "rings", "weapons"),
    *("armor", "shields", "keys", "tools", "gems", "coins"),
)
_ARROWS = ("Up", "PgUp", "Right", "PgDn", "Down", "End", "Left", "Home")
_WAYS = tuple(zip(WALKING_LETTERS, DIRECTION_NAMES, _ARROWS, strict=True))

# Key, label, other keys that do the same, and other words that a player might look for.
COMMANDS = (
    (EXPLORE_KEY, "Explore", "", "auto"),
    (">", "Go down the stairs", "", "descend travel"),
    ("<", "Go up the stairs", "", "ascend climb travel"),
    (PACK_KEY, "Inventory", "", "pack items"),
    ("s", "Search for doors and traps", "", "secret hidden"),
    (";", "Search for a while", "F7", "secret hidden"),
    (".", "Rest for a turn", "", "wait sleep"),
    (":", "Rest for a while", "F8", "wait sleep"),
    ("g", "Get what lies here", "", "pick up take"),
    ("v", "View what is around you", "F6", "look"),
    ("e", "Eat", "", "food"),
    ("q", "Quaff a potion", "", "drink"),
    ("r", "Read a scroll", "", ""),
    ("z", "Zap a wand, staff or rod", "", ""),
    ("t", "Throw or shoot", "", "fire arrow bow"),
    ("w", "Wield or put away a weapon", "", "equip"),
    ("x", "Exchange weapons", "", "swap secondary"),
    ("X", "Choose a secondary weapon", "", ""),
    ("W", "Wear or take off armor", "", "equip armour"),
    ("S", "Strap on or unstrap a shield", "", "equip"),
    ("p", "Put on or remove a ring", "", "equip"),
    ("ctrl+u", "Use a tool", "", "apply"),
    ("ctrl+k", "Unlock a door with a key", "", "open"),
    ("I", "Ignite a wall torch", "", "light"),
    ("E", "Extinguish a wall torch", "", ""),
    ("d", "Drop", "", ""),
    ("c", "Call an item by a name", "", "label"),
    (HISTORY_KEY, "Message history", "", "log"),
    ("ctrl+r", "Recall the last message", "", ""),
    ("a", "List the magic you have met", "F5", "discoveries"),
    ("C", "Tell your load", "P", "weight carrying"),
    ("F", "Tell how full you are", "", "hunger food"),
    ("T", "Tell your title", "", "rank"),
    ("A", "Tell the time spent", "", "age"),
    ("G", "List the species wiped out", "", "genocide"),
    ("f1", "Help with commands", "Del", ""),
    ("f2", "Help with symbols", "Backspace", "identify"),
    ("o", "Options", "F4", "settings"),
    ("R", "Save and stop", "", "exit"),
    ("Q", "Quit, and give up this game", "Ctrl+C", "abandon"),
    ("{", "Record a macro", "", ""),
    ("}", "Stop recording the macro", "", ""),
    ("f9", "Play the macro", "Ctrl+E", ""),
    ("1", "Count, to repeat a command", "0-9", "number"),
    ("escape", "Cancel a count", "", ""),
    ("f", "Follow a corridor or direction", "", "run move"),
    *((key, f"Walk {name}", arrow, "move step fight") for key, name, arrow in _WAYS),
    *((key.upper(), f"Run {name}", "", "move") for key, name, _ in _WAYS),
    ("f3", "List everything you carry", "", "inventory pack"),
    *(
        (key, f"List your {sort}", "", "inventory")
        for key, sort in zip(SYMBOLS, _SORTS, strict=True)
    ),
    ("ctrl+l", "Redraw the screen", "", ""),
    ("V", "Tell the version", "", ""),
    ("ctrl+b", "Report a bug", "", ""),
    ("~", "Look for DOS", "F10", "shell"),
    ("ctrl+w", "Wizard mode", "", "password"),
)

# The game has one verb for both ways of these: with the item free, and with it in use.
_TOGGLES = {
    "p": ("Put on", "Remove"),
    "w": ("Wield", "Put away"),
    "W": ("Wear", "Take off"),
    "S": ("Strap on", "Unstrap"),
}
_VERBS = {"ctrl+k": "Unlock a door", "I": "Ignite a wall torch", "c": "Call by a name"}


def command_menu() -> Menu:
    entries = [Entry(key, label, Order(key), words, also) for key, label, also, words in COMMANDS]
    return FilteredMenu("Commands", entries, "Type to filter · Enter does it · Esc")


def pack_menu(game: Game) -> Menu:
    entries = []
    for slot, item in enumerate(game.pack):
        letter = game.pack.letter(slot)
        entries.append(Entry(letter, describe_slot(game, slot), _item_menu(item, letter)))
    return Menu("Inventory", entries, "Enter or a letter picks · Esc")


def history_menu(messages: Iterable[str]) -> Menu:
    menu = Menu("Messages", [Entry("", text) for text in messages], "PgUp PgDn · Esc")
    menu.key("end")
    return menu


def _item_menu(item: Item, letter: str) -> Menu:
    # The table brings in all the rules, which the title screen does not wait for.
    from retro.games.mag.commands.table import ITEM_ACTIONS

    entries = []
    for action in ITEM_ACTIONS:
        if item.allows(action.needs):
            key = action.key if action.key.isprintable() else f"ctrl+{chr(ord(action.key) + 96)}"
            verb = _VERBS.get(key, action.verb.capitalize())
            if key in _TOGGLES:
                verb = _TOGGLES[key][Mark.IN_USE in item.marks]
            entries.append(Entry(key, verb, Order(key, letter)))
    return Menu(f"Item {letter}", entries, "Esc goes back")
