"""The rows of the settings as lines of a menu."""

from collections.abc import Callable
from functools import partial

from retro.core.keys import key_label
from retro.desktop.labels import on_off
from retro.desktop.menu import Item
from retro.desktop.settings import ROWS, Section, Settings


def rows_in(section: Section, chip: str | None = None) -> list[str]:
    """The names of a section's settings, without those that are another video chip's."""
    return [
        name for name, row in ROWS.items() if row.section is section and row.chip in (None, chip)
    ]


def hotkey_label(settings: Settings, action: str) -> str:
    keys = settings.hotkeys.get(action)
    return key_label(keys[0]) if keys else ""


def switch_item(settings: Settings, name: str, toggle: Callable[[str], None]) -> Item:
    value, hotkey = on_off(getattr(settings, name)), hotkey_label(settings, name)
    return Item(ROWS[name].label, value, hotkey, turn=lambda _: toggle(name))


def choice_item(settings: Settings, name: str) -> Item:
    """An item that steps a setting through its choices. Numbers stop at their ends."""
    value, labels = getattr(settings, name), ROWS[name].choices or {}
    choices = list(labels)
    if isinstance(value, int):
        place = min(range(len(choices)), key=lambda number: abs(choices[number] - value))
    else:
        place = choices.index(value) if value in choices else 0

    def go_round(step: int) -> None:
        setattr(settings, name, choices[(place + step) % len(choices)])

    def turn(step: int) -> None:
        if not isinstance(value, int) or 0 <= place + step < len(choices):
            go_round(step)

    label = labels[choices[place]]
    if isinstance(value, int):  # the file may hold a number between two steps
        label = label.replace(str(choices[place]), str(value))
    return Item(ROWS[name].label, label, choose=partial(go_round, 1), turn=turn)
