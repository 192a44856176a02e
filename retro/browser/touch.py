"""The buttons that a touch screen gets beside the picture. A game names its own."""

from typing import NamedTuple

from retro.ui.context import Context
from retro.ui.layer import Scene
from retro.ui.play import Play

KEYBOARD = "keyboard"  # not a key: it shows the device's own keyboard, or puts it away


class TouchButton(NamedTuple):
    label: str
    key: str
    name: str  # as a screen reader says it


class TouchButtons(NamedTuple):
    directions: list[TouchButton | None]  # three rows of three, with None for an empty place
    commands: list[TouchButton]


DIRECTIONS = (
    TouchButton("↖", "home", "Up and left"),
    TouchButton("↑", "up", "Up"),
    TouchButton("↗", "pageup", "Up and right"),
    TouchButton("←", "left", "Left"),
    TouchButton("·", ".", "Wait a turn"),
    TouchButton("→", "right", "Right"),
    TouchButton("↙", "end", "Down and left"),
    TouchButton("↓", "down", "Down"),
    TouchButton("↘", "pagedown", "Down and right"),
)
STRAIGHT = ("up", "left", "right", "down")


def buttons(context: Context, scene: Scene) -> TouchButtons:
    """They serve the scene's dialogs too, so that no button moves under a finger."""
    menu_key = context.settings.hotkeys["menu"][0]
    description = context.descriptions[scene.game]
    is_played = isinstance(scene, Play)
    diagonals = is_played and description.has_levels
    labels = dict(description.keys.touch if is_played else {})
    labels |= {"return": "Enter", "escape": "Esc", KEYBOARD: "Type", menu_key: "Menu"}
    return TouchButtons(
        [each if diagonals or each.key in STRAIGHT else None for each in DIRECTIONS],
        [TouchButton(label, key, label) for key, label in labels.items()],
    )
