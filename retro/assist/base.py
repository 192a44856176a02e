"""What a game's comforts are made of: a table of their keys and switches, and an assistant."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from retro.video.panels.panel import Panel
from retro.views import View


class ComfortKey(NamedTuple):
    """A key that the comforts take. It never repeats, since a second press may accept a risk."""

    key: str
    label: str = ""  # in menus
    words: str = ""  # more that a player might look for it by
    reminder: str = ""  # shown beside the key until it has been used


class Switch(NamedTuple):
    """A comfort that can be turned on and off."""

    name: str  # as the settings store it
    label: str = ""  # empty if the assistant sets it by itself, to remember something of the player
    in_window: bool = False  # whether it is on there until the player says no
    hotkeys: Sequence[str] = ()


class Comfort(NamedTuple):
    """How a `Switch` stands."""

    label: str
    on: bool

    @property
    def listed(self) -> bool:
        """Whether it belongs in a menu of settings."""
        return bool(self.label)


class Switches:
    """All are off at first. A change replaces `comforts`, and leaves the old one as it was."""

    def __init__(self, title: str, table: Sequence[Switch]) -> None:
        self._title = title
        self.comforts = {each.name: Comfort(each.label, False) for each in table}

    def __getitem__(self, name: str) -> bool:
        return self.comforts[name].on

    def set(self, name: str, on: bool) -> None:
        if name not in self.comforts:
            listed = ", ".join(name for name, each in self.comforts.items() if each.listed)
            raise ValueError(f"unknown comfort {name!r}: {self._title} has {listed}")
        self.comforts = self.comforts | {name: self.comforts[name]._replace(on=on)}


class Assistant:
    """Stands between the player and a program, which it reads but never runs.

    `key`, `click`, `right_click` and `step` are called only while the game waits for a key, and
    each returns the one key that the session is to press, or None. This class has no comforts.
    """

    # In seconds, set before each of those calls. A key or click may have been made long before.
    now = 0.0
    typed_at = math.inf
    successor: "Assistant | None" = None  # that has taken this one's place
    _on = Switches("", ())

    @property
    def busy(self) -> bool:
        """Whether an action is under way, so that `step` is to be called."""
        return False

    @property
    def hurries(self) -> bool:
        """Whether that action is to run without the machine's delays."""
        return False

    @property
    def comforts(self) -> Mapping[str, Comfort]:
        return self._on.comforts

    def set_comfort(self, name: str, on: bool) -> None:
        """Raises `ValueError` if the game has comforts, and none of that name."""
        if self.comforts:
            self._on.set(name, on)

    def key(self, key: str) -> str | None:
        """The player has typed `key`, perhaps while an action is under way."""
        return key

    def click(self, row: int, column: int) -> str | None:
        """The player has clicked a cell. One beside the picture lies outside the game's grid."""
        return None

    def right_click(self, row: int, column: int) -> str | None:
        """The same, with the right button."""
        return None

    def step(self) -> str | None:
        """Go on with the action. Every action must come to an end."""
        return None

    def hover(self, cell: tuple[int, int] | None) -> None:
        """The pointer has moved to a cell, or off the picture."""

    def scroll(self, steps: int) -> None:
        """The mouse wheel has turned, up if positive."""

    def views(self) -> Sequence[View]:
        """What to show over the game."""
        return ()

    def overlay(self) -> Sequence[Panel]:
        """The views, laid out. It is asked for on every frame."""
        return ()

    def after_key(self) -> None:
        """The game has started, or has answered a key and waits for the next or has ended.

        When a game is resumed, this is also called for each key after its snapshot, with no
        call of `key` or `step` before it; so it must not begin an action that would run again.
        """

    def snapshot(self) -> bytes:
        """What has been observed so far, to be stored with the game."""
        return b""

    def restore(self, snapshot: bytes) -> None:
        """Take on a snapshot, before any `after_key`. Raises `RetroError` if it is damaged."""

    def intent(self) -> bytes:
        """What watching the game's keys would not bring back, such as a warning that stands.

        It is asked for after every key, and stored whenever it has changed.
        """
        return b""

    def resume(self, intent: bytes) -> None:
        """Take on an intent, once the game has caught up. Raises `RetroError` if it is damaged."""
