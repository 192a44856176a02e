"""What a newcomer is told once: the goal, the main keys, and why a room is dark."""

from retro.assist.mag import comforts
from retro.core.keys import button_label, controller_in_use, is_worth_a_hint, key_label, menu_label
from retro.views.data import KeyCard, Tip

GOAL = ("Find the Sapphire, far below,", "and carry it out alive.")
KEYS = {
    "y k u": "Move with these or the",
    "h   l": "arrows. Walk into a",
    "b j n": "monster to strike it.",
    "Z": "explores",
    "Tab": "fights",
    "m": "looks around",
    "Enter": "lists every command",
}
STICK = {"Stick": "or pad: move. Walk into", "": "a monster to strike it."}
ON_BUTTONS = {
    comforts.EXPLORE_KEY: "explores",
    comforts.FIGHT_KEY: "fights",
    comforts.FIRE_KEY: "fires",
    comforts.REST_KEY: "rests",
    comforts.CURSOR_KEY: "looks around",
    comforts.PACK_KEY: "opens the pack",
    comforts.COMMANDS_KEY: "lists every command",
    "escape": "goes back",
}
HOTKEYS = {"alt+p": "shows side panels", "alt+t": "draws the map in tiles"}
DARK_ROOM = Tip(
    "A dark room: you see only one step. Beside a wall torch, the I key lights it.", at_top=True
)


def card(on_left: bool, footer: str = "") -> KeyCard:
    if controller_in_use():
        buttons = {button_label(key): use for key, use in ON_BUTTONS.items()}
        return KeyCard("MAG", GOAL, STICK | buttons | {menu_label(): "settings"}, on_left, footer)
    hotkeys = {key_label(key): use for key, use in HOTKEYS.items() if is_worth_a_hint(key)}
    return KeyCard("MAG", GOAL, KEYS | hotkeys, on_left, footer)
