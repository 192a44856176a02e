"""What a newcomer is told once: the goal, the main keys, and why a room is dark."""

from retro.core.keys import is_worth_a_hint, key_label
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
HOTKEYS = {"alt+p": "shows side panels", "alt+t": "draws the map in tiles"}
DARK_ROOM = Tip(
    "A dark room: you see only one step. Beside a wall torch, the I key lights it.", at_top=True
)


def card(on_left: bool, footer: str = "") -> KeyCard:
    hotkeys = {key_label(key): use for key, use in HOTKEYS.items() if is_worth_a_hint(key)}
    return KeyCard("MAG", GOAL, KEYS | hotkeys, on_left, footer)
