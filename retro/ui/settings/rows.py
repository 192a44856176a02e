"""The player's settings. Each is one row of `Settings`, which the file, the menus, the hotkeys and
the picture all go by."""

# ruff: noqa: RUF009 (the calls make dataclass fields)

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, fields
from enum import Enum
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from retro.catalog import DESCRIPTIONS
from retro.core.keys import check_key
from retro.descriptions.base import Hotkey
from retro.ui.host import Ability
from retro.video.crt.tubes import TUBES, tubes_for
from retro.video.palettes import palette_names
from retro.video.picture_options import STRENGTHS, PictureOptions
from retro.video.tiles.view import BUILTIN, USUAL_ZOOM, WHOLE_MAP, ZOOMS

Check = Callable[[Any], bool]  # whether a value from the file is of the right kind
Choices = Callable[[str], Mapping[Any, str]]  # for a video chip, the values with their labels


def flag(value: Any) -> bool:
    return isinstance(value, bool)


def text(value: Any) -> bool:
    return isinstance(value, str) and "\0" not in value


def between(low: int, high: int) -> Check:
    return lambda value: type(value) is int and low <= value <= high


def one_of(values: Sequence[str]) -> Check:
    return lambda value: value in values


def optional(check: Check) -> Check:
    return lambda value: value is None or check(value)


def list_of(check: Check) -> Check:
    return lambda value: isinstance(value, list) and all(map(check, value))


def table_of(names: Check, values: Check) -> Check:
    return lambda value: (
        isinstance(value, dict) and all(map(names, value)) and all(map(values, value.values()))
    )


def is_game_key(key: object) -> bool:
    """Whether `key` is the name of a key that a machine could have."""
    try:
        return isinstance(key, str) and check_key(key) == key
    except ValueError:
        return False


def can_be_hotkey(key: object) -> bool:
    """Whether the games can spare `key`: Alt with another key, or F11 or F12."""
    if not isinstance(key, str):
        return False
    modifier, _, base = key.rpartition("+")
    if base in ("f11", "f12"):
        return modifier in ("", "shift", "ctrl", "alt")
    return key.startswith("alt+") and key == key.lower() and is_game_key(key)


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


def _is_place(value: Any) -> bool:
    return list_of(between(-32767, 32767))(value) and len(value) == 2


def _is_name(value: Any) -> bool:
    return isinstance(value, str) and len(value) <= 40 and value.isprintable()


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
    """Every setting. One that has the name of a field of `PictureOptions` goes into the picture."""

    crt: bool = _row(False, flag, "CRT", _PICTURE, hotkeys=["alt+c"])
    tube: str = _row("color", one_of(TUBES), "Monitor", _PICTURE, tubes_for, needs_crt=True)
    palette: str | None = _row(None, _PALETTE, "C128 palette", _PICTURE, _palettes, chip="vic-ii")
    border: bool = _row(True, flag, "Border", _PICTURE)
    fullscreen: bool = _row(False, flag, "Full screen", _PICTURE, hotkeys=["f11", "alt+return"])
    window: list[int] | None = _row(None, optional(_is_size))
    window_place: list[int] | None = _row(None, optional(_is_place))  # which tells its monitor
    mute: bool = _row(False, flag, "Mute", _SOUND, hotkeys=["alt+m"])
    volume: int = _row(70, between(0, 100), "Volume", _SOUND, _steps(range(0, 101, 10), "%"))
    skip_delays: bool = _row(False, flag, "Skip delays", _PLAY, hotkeys=["alt+w"])
    speech_keys: bool = _row(False, flag, "Play by ear", _PLAY, hotkeys=["alt+a"])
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
    bright_blue: bool = _row(True, flag, "Brighter dark blue", _PICTURE, chip="cga")
    tiles: bool = _row(False, flag, "Tiles", hotkeys=["alt+t"])  # these are in the tile menu
    tile_set: str = _row(BUILTIN, text)  # or a path
    tile_zoom: int = _row(USUAL_ZOOM, _is_zoom, "Zoom", choices=lambda _chip: ZOOM_LABELS)
    games: dict[str, GameSettings] = field(
        default_factory=lambda: {
            name: GameSettings(keys=dict(game.keys.bindings)) for name, game in DESCRIPTIONS.items()
        }
    )
    last_name: str = _row("", _is_name)  # of the hero
    knows_second_chances: bool = _row(False, flag)  # whether their cost has been told

    def game(self, name: str) -> GameSettings:
        return self.games[name]

    if not TYPE_CHECKING:  # or a misspelt setting would pass for a game's name

        def __getattr__(self, name):
            """A game's settings are an attribute too, as they are a section of the file."""
            if name not in DESCRIPTIONS:
                raise AttributeError(name)
            return self.games[name]

    @property
    def look(self) -> PictureOptions:
        return _picture_options(**{name: getattr(self, name) for name in _IN_LOOK})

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
_IN_LOOK = [each.name for each in fields(PictureOptions) if each.name in ROWS]
_picture_options = lru_cache(maxsize=1)(PictureOptions)  # they are asked for in every frame

# All that a hotkey can do: the window's own actions, the switches above, and the games' comforts.
ACTIONS = {
    "menu": Hotkey("This menu", ["f12"]),
    "take_back": Hotkey("Take back a command", ["alt+z"]),
    "screenshot": Hotkey("Screenshot", ["alt+s"]),
    "zoom_in": Hotkey("Zoom in", ["alt+=", "alt++"]),
    "zoom_out": Hotkey("Zoom out", ["alt+-"]),
    **{name: Hotkey(row.label, row.hotkeys) for name, row in ROWS.items() if row.hotkeys},
    **{name: key for game in DESCRIPTIONS.values() for name, key in game.keys.comforts.items()},
}
HOTKEYS: dict[str, list[str]] = {action: list(hotkey.keys) for action, hotkey in ACTIONS.items()}

# What a host must be able to do for a setting or an action to be offered. The rest need nothing.
NEEDS = {
    **dict.fromkeys(("crt", "tube", "strength", "curved", "border"), Ability.PICTURES),
    **dict.fromkeys(("tiles", "zoom_in", "zoom_out", "small_panels"), Ability.PICTURES),
    **dict.fromkeys(("mute", "volume"), Ability.SOUND),
    **dict.fromkeys(("repeat_delay", "repeat_interval"), Ability.KEY_RELEASES),
    "speech_keys": Ability.SPEECH,
    "fullscreen": Ability.FULL_SCREEN,
    "screenshot": Ability.PICTURES,
}
