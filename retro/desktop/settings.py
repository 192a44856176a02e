"""The player's settings, and `settings.json`, where they are remembered."""

import itertools
import json
import os
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from retro.core.keys import check_key
from retro.video.palettes import TUBES

VERSION = 1
MAX_BYTES = 256 * 1024

HOTKEYS = {
    "menu": ["f12"],
    "crt": ["alt+c"],
    "fullscreen": ["f11", "alt+return"],
    "screenshot": ["alt+s"],
    "mute": ["alt+m"],
    "skip_delays": ["alt+w"],
    "panels": ["alt+p"],
    "symbols": ["alt+y"],
}
LAPTOP_DIAGONALS = {
    "shift+left": "home",
    "shift+right": "pageup",
    "ctrl+left": "end",
    "ctrl+right": "pagedown",
}


@dataclass
class GameSettings:
    """What is remembered for each game apart."""

    charset: str | None = None  # a built-in name or a path
    charset_options: dict[str, Any] = field(default_factory=dict)
    comforts: dict[str, bool] = field(default_factory=dict)
    keys: dict[str, str] = field(default_factory=dict)  # the key pressed -> the key the game gets


@dataclass
class Settings:
    """Every setting, with its default."""

    crt: bool = False
    tube: str = "color"
    palette: str | None = None
    border: bool = True
    fullscreen: bool = False
    window: list[int] | None = None
    mute: bool = False
    volume: int = 70
    skip_delays: bool = False
    repeat_delay: int = 300  # milliseconds, as is the interval
    repeat_interval: int = 50
    last_game: str | None = None
    recent_charsets: list[str] = field(default_factory=list)
    hotkeys: dict[str, list[str]] = field(
        default_factory=lambda: {action: list(keys) for action, keys in HOTKEYS.items()}
    )
    mindmaster: GameSettings = field(default_factory=GameSettings)
    mag: GameSettings = field(default_factory=lambda: GameSettings(keys=dict(LAPTOP_DIAGONALS)))

    def game(self, name: str) -> GameSettings:
        return {"mindmaster": self.mindmaster, "mag": self.mag}[name]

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


Check = Callable[[Any], bool]


def _flag(value: Any) -> bool:
    return isinstance(value, bool)


def _text(value: Any) -> bool:
    return isinstance(value, str) and "\0" not in value


def _between(low: int, high: int) -> Check:
    return lambda value: type(value) is int and low <= value <= high


def _optional(check: Check) -> Check:
    return lambda value: value is None or check(value)


def _list_of(check: Check) -> Check:
    return lambda value: isinstance(value, list) and all(map(check, value))


def _table_of(names: Check, values: Check) -> Check:
    return lambda value: (
        isinstance(value, dict) and all(map(names, value)) and all(map(values, value.values()))
    )


_GAME_CHECKS: dict[str, Check] = {
    "charset": _optional(_text),
    "charset_options": _table_of(_text, lambda value: isinstance(value, str | int)),
    "comforts": _table_of(_text, _flag),
    "keys": _table_of(is_game_key, is_game_key),
}
_CHECKS: dict[str, Check] = {
    "crt": _flag,
    "tube": lambda value: value in TUBES,
    "palette": _optional(_text),
    "border": _flag,
    "fullscreen": _flag,
    "window": _optional(lambda value: _list_of(_between(1, 32767))(value) and len(value) == 2),
    "mute": _flag,
    "volume": _between(0, 100),
    "skip_delays": _flag,
    "repeat_delay": _between(100, 2000),
    "repeat_interval": _between(15, 1000),
    "last_game": _optional(_text),
    "recent_charsets": _list_of(_text),
    **{f"hotkeys.{action}": _list_of(can_be_hotkey) for action in HOTKEYS},
    **{
        f"{game}.{name}": check
        for game in ("mindmaster", "mag")
        for name, check in _GAME_CHECKS.items()
    },
}
_SECTIONS = ("hotkeys", "mindmaster", "mag")


def _flatten(table: dict[str, Any]) -> dict[str, Any]:
    """One entry a setting, with names such as "mag.charset"."""
    flat: dict[str, Any] = {}
    for name, value in table.items():
        if name in _SECTIONS and isinstance(value, dict):
            flat |= {f"{name}.{inner}": each for inner, each in value.items()}
        else:
            flat[name] = value
    return flat


def _build(flat: dict[str, Any]) -> Settings:
    settings = Settings()
    for path, value in flat.items():
        section, _, name = path.rpartition(".")
        if section == "hotkeys":
            settings.bind(name, value)
        else:
            setattr(settings.game(section) if section else settings, name, value)
    return settings


class SettingsFile:
    """`settings.json` in a home folder. Trouble never stops play: it is told to `report`."""

    def __init__(self, home: Path, report: Callable[[str], None]) -> None:
        self.path = home / "settings.json"
        self._report = report
        self._writable = True
        self._known: dict[str, Any] = {}

    def load(self, **overrides: Any) -> Settings:
        """The settings. `overrides` hold for this run, and are not written unless they change."""
        settings = _build(self._read() | overrides)
        self._known = _flatten(asdict(settings))
        return settings

    def save(self, settings: Settings) -> None:
        """Write what has changed, over the file as it is now: another window may share it."""
        now = _flatten(asdict(settings))
        changes = {name: value for name, value in now.items() if value != self._known.get(name)}
        self._known = now
        if changes and self._writable:
            self._write(self._read() | changes)

    def _read(self) -> dict[str, Any]:
        try:
            with self.path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            return self._leave_alone(f"cannot be read ({error.strerror})")
        try:
            table = _parse(data)
        except ValueError as error:
            self._set_aside(str(error))
            return {}
        if table.pop("version") > VERSION:
            return self._leave_alone("is from a newer release")
        flat = _flatten(table)
        good = {
            name: value for name, value in flat.items() if name in _CHECKS and _CHECKS[name](value)
        }
        if bad := [name for name in flat if name not in good]:
            self._set_aside(f"{bad[0][:40]!r} cannot be understood")
            self._write(good)
        return good

    def _write(self, flat: dict[str, Any]) -> None:
        if not self._writable:
            return
        text = json.dumps({"version": VERSION} | asdict(_build(flat)), indent=2) + "\n"
        draft = self.path.with_suffix(f".{os.getpid()}.tmp")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            try:
                draft.write_text(text, encoding="utf-8")
                draft.replace(self.path)
            finally:
                draft.unlink(missing_ok=True)
        except OSError as error:
            self._report(f"{self.path}: the settings could not be saved ({error.strerror})")

    def _set_aside(self, cause: str) -> None:
        names = (self.path.with_suffix(f".damaged-{number}.json") for number in itertools.count(1))
        aside = next(name for name in names if not name.exists())
        try:
            self.path.rename(aside)
        except OSError:
            self._leave_alone(f"is damaged ({cause})")
        else:
            self._report(f"{self.path}: {cause}; set aside as {aside.name}")

    def _leave_alone(self, why: str) -> dict[str, Any]:
        self._writable = False
        self._report(f"{self.path}: {why}; it is left as it is, and no setting will be saved")
        return {}


def _parse(data: bytes) -> dict[str, Any]:
    """The file's table, however an editor encoded it. Raises `ValueError` with the cause."""
    if len(data) > MAX_BYTES:
        raise ValueError(f"larger than {MAX_BYTES // 1024} KB")
    try:
        table = json.loads(data.decode(json.detect_encoding(data)).rstrip("\x1a\r\n"))
    except json.JSONDecodeError as error:
        raise ValueError(f"line {error.lineno} is not valid JSON") from None
    except (ValueError, RecursionError):
        raise ValueError("not valid JSON") from None
    if not isinstance(table, dict) or not _between(1, 2**31)(table.setdefault("version", VERSION)):
        raise ValueError("not a table of settings")
    return table
