"""What a session asks of a game's comforts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:
    from retro.video.overlay import Panel


class Comfort(NamedTuple):
    """A switch, which a window stores from game to game."""

    label: str  # empty if the assistant sets it by itself, to remember something of the player
    on: bool

    @property
    def listed(self) -> bool:
        """Whether it belongs in a menu of settings."""
        return bool(self.label)


class Assistant(Protocol):
    """Stands between the player and a game, which it reads through the `Runner` it was built on.

    It never runs the game itself. `key`, `click`, `right_click` and `step` are called only while
    the game waits for a key, and each returns the one key that the session is to press, or None.
    """

    @property
    def busy(self) -> bool:
        """Whether an action is under way, so that `step` is to be called."""

    @property
    def comforts(self) -> Mapping[str, Comfort]: ...

    def set_comfort(self, name: str, on: bool) -> None: ...

    def key(self, key: str) -> str | None:
        """The player has typed `key`, perhaps while an action is under way."""

    def click(self, row: int, column: int) -> str | None:
        """The player has clicked a cell. One beside the picture lies outside the game's grid."""

    def right_click(self, row: int, column: int) -> str | None:
        """The same, with the right button."""

    def step(self) -> str | None:
        """Go on with the action. Every action must come to an end."""

    def hover(self, cell: tuple[int, int] | None) -> None:
        """The pointer has moved to a cell, or off the picture."""

    def scroll(self, steps: int) -> None:
        """The mouse wheel has turned, up if positive."""

    def overlay(self) -> Sequence[Panel]:
        """What to draw over the game. It is asked for on every frame."""

    def observe(self) -> None:
        """The game has started, or has answered a key and waits for the next or has ended.

        When a game is resumed, this is also called for each key after its snapshot, with no
        call of `key` or `step` before it; so it must not begin an action that would run again.
        """

    def snapshot(self) -> bytes:
        """What has been observed so far, to be stored with the game."""

    def restore(self, snapshot: bytes) -> None:
        """Take on a snapshot, before the first `observe`. Raises `RetroError` if it is damaged."""


class PassThrough:
    """No comforts: every key goes straight to the game."""

    busy = False

    @property
    def comforts(self) -> Mapping[str, Comfort]:
        return {}

    def set_comfort(self, name: str, on: bool) -> None:
        pass

    def key(self, key: str) -> str | None:
        return key

    def click(self, row: int, column: int) -> str | None:
        return None

    def right_click(self, row: int, column: int) -> str | None:
        return None

    def step(self) -> str | None:
        return None

    def hover(self, cell: tuple[int, int] | None) -> None:
        pass

    def scroll(self, steps: int) -> None:
        pass

    def overlay(self) -> Sequence[Panel]:
        return ()

    def observe(self) -> None:
        pass

    def snapshot(self) -> bytes:
        return b""

    def restore(self, snapshot: bytes) -> None:
        pass
