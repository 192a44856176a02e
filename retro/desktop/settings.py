"""The player's settings. Each is one row of `Settings`, which the file, the menus, the hotkeys and
the picture all go by."""

# ruff: noqa: RUF009 (the calls make dataclass fields)

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from enum import Enum
from typing import Any, NamedTuple

from retro.catalog import DESCRIPTIONS
from retro.descriptions.base import Hotkey
from retro.desktop.value_checks import (
    Check,
    between,
    flag,
    is_game_key,
    list_of,
    optional,
    table_of,
    text,
)
from retro.video.monitor import Look
from retro.video.palettes import TUBES, palette_names


class Section(Enum):
    """Where the menus show a setting."""

    PICTURE = "Picture"
    SOUND = "Sound"
    PLAY = "Play"
    HELD_KEYS = "Held keys"


class Row(NamedTuple):
    """All that is known of one setting but its name and its default."""

    check: Check
    label: str = ""
    section: Section | None = None  # with None, it is only remembered
    choices: Mapping[Any, str] | None = None  # each with its label; None for a switch
    hotkeys: Sequence[str] = ()
    chip: str | None = None  # it is shown only with this video chip


def _row(default: Any, row: Row) -> Any:
    if isinstance(default, list | dict):
        return field(default_factory=default.copy, metadata={"row": row})
    return field(default=default, metadata={"row": row})


def _kept(default: Any, check: Check) -> Any:
    return _row(default, Row(check))


def _switch(on: bool, label: str, section: Section, *hotkeys: str, chip: str | None = None) -> Any:
    return _row(on, Row(flag, label, section, hotkeys=hotkeys, chip=chip))


def _number(
    default: int, label: str, section: Section, check: Check, steps: Sequence[int], unit: str
) -> Any:
    return _row(default, Row(check, label, section, {step: f"{step}{unit}" for step in steps}))


def _choice(
    default: str | None,
    label: str,
    choices: Sequence[str] | Mapping[str, str],
    chip: str | None = None,
) -> Any:
    labels = choices if isinstance(choices, Mapping) else {name: name for name in choices}
    values = (default, *labels)
    return _row(
        default, Row(lambda value: value in values, label, Section.PICTURE, labels, (), chip)
    )


def _is_size(value: Any) -> bool:
    return list_of(between(1, 32767))(value) and len(value) == 2


@dataclass
class GameSettings:
    """What is remembered for each game apart."""

    charset: str | None = _kept(None, optional(text))  # a built-in name or a path
    charset_options: dict[str, Any] = _kept({}, table_of(text, lambda v: isinstance(v, str | int)))
    comforts: dict[str, bool] = _kept({}, table_of(text, flag))
    keys: dict[str, str] = _kept({}, table_of(is_game_key, is_game_key))  # pressed -> given


_PICTURE, _SOUND, _PLAY, _HELD_KEYS = Section
_DELAYS = (150, 200, 250, 300, 400, 500, 750, 1000)
_INTERVALS = (20, 33, 50, 67, 100, 150, 250)


@dataclass
class Settings:
    """Every setting. One that has the name of a field of `Look` goes into the picture."""

    crt: bool = _switch(False, "CRT", _PICTURE, "alt+c")
    tube: str = _choice("color", "Monitor", TUBES)
    palette: str | None = _choice(None, "C128 palette", palette_names("vic-ii"), "vic-ii")
    border: bool = _switch(True, "Border", _PICTURE)
    fullscreen: bool = _switch(False, "Full screen", _PICTURE, "f11", "alt+return")
    window: list[int] | None = _kept(None, optional(_is_size))
    mute: bool = _switch(False, "Mute", _SOUND, "alt+m")
    volume: int = _number(70, "Volume", _SOUND, between(0, 100), range(0, 101, 10), "%")
    skip_delays: bool = _switch(False, "Skip delays", _PLAY, "alt+w")
    repeat_delay: int = _number(300, "Repeat after", _HELD_KEYS, between(100, 2000), _DELAYS, " ms")
    repeat_interval: int = _number(
        50, "Repeat every", _HELD_KEYS, between(15, 1000), _INTERVALS, " ms"
    )
    last_game: str | None = _kept(None, optional(text))
    recent_charsets: list[str] = _kept([], list_of(text))
    hotkeys: dict[str, list[str]] = field(
        default_factory=lambda: {action: list(keys) for action, keys in HOTKEYS.items()}
    )
    maximized: bool = _kept(False, flag)
    games: dict[str, GameSettings] = field(
        default_factory=lambda: {
            name: GameSettings(keys=dict(game.keys.bindings)) for name, game in DESCRIPTIONS.items()
        }
    )

    def game(self, name: str) -> GameSettings:
        return self.games[name]

    def __getattr__(self, name: str) -> GameSettings:
        """A game's settings are an attribute too, as they are a section of the file."""
        if name not in DESCRIPTIONS:
            raise AttributeError(name)
        return self.games[name]

    @property
    def look(self) -> Look:
        return Look(**{name: getattr(self, name) for name in _IN_LOOK})

    def action_of(self, key: str) -> str | None:
        """What `key` is the hotkey for."""
        return next((action for action, keys in self.hotkeys.items() if key in keys), None)

    def bind(self, action: str, keys: list[str]) -> None:
        """Make `keys` the hotkeys of `action`, and of nothing else."""
        for other, taken in self.hotkeys.items():
            self.hotkeys[other] = [key for key in taken if key not in keys]
        self.hotkeys[action] = list(keys)
        if not self.hotkeys["menu"]:  # it is the only way to the other settings
            self.bind("menu", HOTKEYS["menu"])


def _rows_of(table: type[Any]) -> dict[str, Row]:
    return {each.name: each.metadata["row"] for each in fields(table) if each.metadata}


ROWS, GAME_ROWS = _rows_of(Settings), _rows_of(GameSettings)
_IN_LOOK = [each.name for each in fields(Look) if each.name in ROWS]

# All that a hotkey can do: the window's own actions, the switches above, and the games' comforts.
ACTIONS = {
    "menu": Hotkey("This menu", ["f12"]),
    "screenshot": Hotkey("Screenshot", ["alt+s"]),
    **{name: Hotkey(row.label, row.hotkeys) for name, row in ROWS.items() if row.hotkeys},
    **{name: key for game in DESCRIPTIONS.values() for name, key in game.keys.comforts.items()},
}
HOTKEYS: dict[str, list[str]] = {action: list(hotkey.keys) for action, hotkey in ACTIONS.items()}
