"""What a newcomer is told once: the goal, the main keys, and why a room is dark."""

from retro.assist.mag.panels.labels import BLACK
from retro.assist.mag.panels.menu import Menu
from retro.core.keys import key_label
from retro.games.mag.world.geometry import COLUMNS
from retro.video.panels.menu import Area, framed
from retro.video.panels.panel import Panel
from retro.video.panels.theme import Theme

GOAL = ("Find the Sapphire, far below,", "and carry it out alive.")
# Keys, and the words beside them.
MOVES = (
    ("y k u", "These or the arrows move."),
    ("h   l", "Walk into a monster"),
    ("b j n", "to strike it."),
)
KEYS = (
    ("Z", "explores"),
    ("tab", "fights"),
    (">", "goes down the stairs"),
    ("m", "looks around"),
    ("return", "lists every command"),
    ("alt+p", "shows side panels"),
    ("alt+t", "draws the map in tiles"),
)
TOP, WIDTH = 4, 33
DARK_ROOM = "A dark room: you see only one step. Beside a wall torch, the I key lights it."


def card(
    theme: Theme, *, on_left: bool, footer: str = "Any key · F1 brings it back"
) -> list[Panel]:
    left = 1 if on_left else COLUMNS - WIDTH - 1
    rows = [("", ""), *MOVES, ("", ""), *((key_label(key), words) for key, words in KEYS)]
    keys, words = zip(*rows, strict=True)
    return [
        *framed(Area(TOP, left, WIDTH, len(GOAL) + len(rows)), "MAG", footer, theme),
        Panel(TOP, left + 1, GOAL, theme.text, theme.paper),
        Panel(TOP + len(GOAL), left + 1, keys, theme.value, theme.paper),
        Panel(TOP + len(GOAL), left + 8, words, theme.text, theme.paper),
    ]


def beside_card(menu: Menu, theme: Theme) -> Menu:
    menu.beside = card(theme, on_left=True, footer="")
    return menu.open_at(TOP - 2, COLUMNS)


def dark_room_hint(theme: Theme) -> Panel:
    return Panel(1, 0, [f" {DARK_ROOM} "], BLACK, theme.warning)
