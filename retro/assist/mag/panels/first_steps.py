"""What a newcomer is told once: the goal, the main keys, and why a room is dark."""

from retro.core.keys import key_label
from retro.games.mag.world.geometry import COLUMNS
from retro.video.panels.menu import Area, framed
from retro.video.panels.panel import Panel
from retro.video.panels.theme import Theme

GOAL = ("Find the Sapphire, far below,", "and carry it out alive.", "")
KEYS = {
    "y k u": "Move with these or the",
    "h   l": "arrows. Walk into a",
    "b j n": "monster to strike it.",
    "Z": "explores",
    "Tab": "fights",
    "m": "looks around",
    "Enter": "lists every command",
    key_label("alt+p"): "shows side panels",
    key_label("alt+t"): "draws the map in tiles",
}
TOP, WIDTH = 4, 33
DARK_ROOM = " A dark room: you see only one step. Beside a wall torch, the I key lights it. "


def card(theme: Theme, on_left: bool, footer: str = "") -> list[Panel]:
    left = 1 if on_left else COLUMNS - WIDTH - 1
    return [
        *framed(Area(TOP, left, WIDTH, len(GOAL) + len(KEYS)), "MAG", footer, theme),
        Panel(TOP, left + 1, GOAL, theme.text, theme.paper),
        Panel(TOP + len(GOAL), left + 1, [*KEYS], theme.value, theme.paper),
        Panel(TOP + len(GOAL), left + 8, [*KEYS.values()], theme.text, theme.paper),
    ]
