"""Settings and hotkeys as lines of a menu."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from retro.core.keys import key_label
from retro.files.reading import printable
from retro.ui.context import Context
from retro.ui.dialogs.menu import Item, on_off
from retro.ui.settings.rows import (
    ROWS,
    Section,
    Settings,
)


def rows_in(context: Context, section: Section, chip: str | None = None) -> list[str]:
    """The names of a section's settings, without another video chip's or another host's."""
    return [
        name
        for name, row in ROWS.items()
        if row.section is section and row.chip in (None, chip) and context.offers(name)
    ]


def headed(section: Section, items: Sequence[Item]) -> list[Item]:
    """An empty section has no heading."""
    return [Item(section.value), *items] if items else []


def hotkey_label(settings: Settings, action: str) -> str:
    return next(iter(hotkey_labels(settings.hotkeys.get(action, ()))), "")


def hotkey_labels(keys: Sequence[str]) -> list[str]:
    """A key's stand-in may be among the others."""
    return list(dict.fromkeys(map(key_label, keys)))


def setting_item(
    settings: Settings, name: str, chip: str = "", toggle: Callable[[str], None] | None = None
) -> Item:
    """`toggle` does what a switch's hotkey does."""
    row, value = ROWS[name], getattr(settings, name)

    def change(new: object) -> None:
        setattr(settings, name, new)
        settings.crt |= row.needs_crt

    if row.choices:
        return _choice_item(row.label, value, row.choices(chip), change)
    flip = partial(toggle, name) if toggle and row.hotkeys else partial(change, not value)
    return Item(row.label, on_off(value), hotkey_label(settings, name), turn=lambda _: flip())


def _choice_item(
    label: str, value: Any, labels: Mapping[Any, str], change: Callable[[Any], None]
) -> Item:
    """Left and right step through the choices, and stop at the ends of numbers."""
    choices, is_number = list(labels), isinstance(value, int)
    if is_number:  # the file may hold one between two steps
        place = min(range(len(choices)), key=lambda number: abs(choices[number] - value))
        shown = labels[choices[place]].replace(str(choices[place]), str(value))
    else:
        place = choices.index(value) if value in choices else 0
        shown = labels[choices[place]]

    def go_round(step: int) -> None:
        change(choices[(place + step) % len(choices)])

    def turn(step: int) -> None:
        if not is_number or 0 <= place + step < len(choices):
            go_round(step)

    return Item(label, shown, choose=partial(go_round, 1), turn=turn)


def file_label(source: str, listed: Iterable[str]) -> str:
    """A file's name, with its folder's if another in the list has the same name."""
    path = Path(source)
    has_namesake = any(each != source and Path(each).name == path.name for each in listed)
    return printable(f"{path.parent.name}/{path.name}" if has_namesake else path.name)
