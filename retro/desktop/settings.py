"""The player's settings. Each is one row of `Settings`, which the file, the menus, the hotkeys and
the picture all go by."""

# ruff: noqa: RUF009 (the calls make dataclass fields)

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, fields
from enum import Enum
from functools import partial
from typing import Any, NamedTuple

from retro.catalog import DESCRIPTIONS
from retro.descriptions.base import Hotkey
from retro.desktop.value_checks import (
    Check,
    between,
    flag,
    is_game_key,
    list_of,
    one_of,
    optional,
    table_of,
    text,
)
from retro.video.monitor import STRENGTHS, Look
from retro.video.palettes import palette_names
from retro.video.tile_set import BUILTIN
from retro.video.tile_view import USUAL_ZOOM, WHOLE_MAP, ZOOMS
from retro.video.tubes import TUBES, tubes_for

Choices = Callable[[str], Mapping[Any, str]]  # for a video chip, the values with their labels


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
    choices: Choices | None = None  # None for a switch
    hotkeys: Sequence[str] = ()
    chip: str | None = None  # it is shown only with this video chip
    needs_crt: bool = False  # changing it in the menu turns the CRT on


def _row(default: Any, check: Check, *details: Any, **more: Any) -> Any:
    """A field of a dataclass that carries its `Row`."""
    row = Row(check, *details, **more)
    return field(default_factory=partial(copy, default), metadata={"row": row})


def _steps(numbers: Sequence[int], unit: str) -> Choices:
    return lambda _chip: {number: f"{number}{unit}" for number in numbers}


def _palettes(chip: str) -> dict[str, str]:
    return {name: name for name in palette_names(chip)}


def _is_size(value: Any) -> bool:
    return list_of(between(1, 32767))(value) and len(value) == 2


def _is_zoom(value: Any) -> bool:
    return type(value) is int and value in ZOOMS


@dataclass
class GameSettings:
    """What is remembered for each game apart."""

    charset: str | None = _row(None, optional(text))  # a built-in name or a path
    charset_options: dict[str, Any] = _row({}, table_of(text, lambda v: isinstance(v, str | int)))
    comforts: dict[str, bool] = _row({}, table_of(text, flag))
    keys: dict[str, str] = _row({}, table_of(is_game_key, is_game_key))  # pressed -> given


_PICTURE, _SOUND, _PLAY, _HELD_KEYS = Section
_DELAYS = _steps((150, 200, 250, 300, 400, 500, 750, 1000), " ms")
_INTERVALS = _steps((20, 33, 50, 67, 100, 150, 250), " ms")
_STRENGTHS = _steps(STRENGTHS, "%")
ZOOM_LABELS = {zoom: "whole level" if zoom == WHOLE_MAP else f"{zoom} pixels" for zoom in ZOOMS}
_PALETTE = optional(one_of(palette_names("vic-ii") + palette_names("cga")))


@dataclass
class Settings:
    """Every setting. One that has the name of a field of `Look` goes into the picture."""

    crt: bool = _row(False, flag, "CRT", _PICTURE, hotkeys=["alt+c"])
    tube: str = _row("color", one_of(TUBES), "Monitor", _PICTURE, tubes_for, needs_crt=True)
    palette: str | None = _row(None, _PALETTE, "C128 palette", _PICTURE, _palettes, chip="vic-ii")
    border: bool = _row(True, flag, "Border", _PICTURE)
    fullscreen: bool = _row(False, flag, "Full screen", _PICTURE, hotkeys=["f11", "alt+return"])
    window: list[int] | None = _row(None, optional(_is_size))
    mute: bool = _row(False, flag, "Mute", _SOUND, hotkeys=["alt+m"])
    volume: int = _row(70, between(0, 100), "Volume", _SOUND, _steps(range(0, 101, 10), "%"))
    skip_delays: bool = _row(False, flag, "Skip delays", _PLAY, hotkeys=["alt+w"])
    repeat_delay: int = _row(300, between(100, 2000), "Repeat after", _HELD_KEYS, _DELAYS)
    repeat_interval: int = _row(50, between(15, 1000), "Repeat every", _HELD_KEYS, _INTERVALS)
    last_game: str | None = _row(None, optional(text))
    recent_charsets: list[str] = _row([], list_of(text))
    hotkeys: dict[str, list[str]] = field(
        default_factory=lambda: {action: list(keys) for action, keys in HOTKEYS.items()}
    )
    maximized: bool = _row(False, flag)
    strength: int = _row(100, between(0, 150), "CRT strength", _PICTURE, _STRENGTHS, needs_crt=True)
    curved: bool = _row(False, flag, "Curved tube", _PICTURE, needs_crt=True)
    bright_blue: bool = _row(False, flag, "Brighter dark blue", _PICTURE, chip="cga")
    tiles: bool = _row(False, flag, "Tiles", hotkeys=["alt+t"])  # these are in the tile menu
    tile_set: str = _row(BUILTIN, text)  # or a path
    tile_zoom: int = _row(USUAL_ZOOM, _is_zoom, "Zoom", choices=lambda _chip: ZOOM_LABELS)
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
    "zoom_in": Hotkey("Zoom in", ["alt+=", "alt++"]),
    "zoom_out": Hotkey("Zoom out", ["alt+-"]),
    **{name: Hotkey(row.label, row.hotkeys) for name, row in ROWS.items() if row.hotkeys},
    **{name: key for game in DESCRIPTIONS.values() for name, key in game.keys.comforts.items()},
}
HOTKEYS: dict[str, list[str]] = {action: list(hotkey.keys) for action, hotkey in ACTIONS.items()}
