"""`settings.json`, where the settings are remembered."""

import itertools
import json
from collections.abc import Callable
from copy import deepcopy
from dataclasses import asdict
from pathlib import Path
from typing import Any

from retro.catalog import DESCRIPTIONS
from retro.decoding import decode, encoding_fault
from retro.files.writing import WriteFaults, write_atomically
from retro.ui.settings.rows import (
    GAME_ROWS,
    HOTKEYS,
    ROWS,
    Settings,
    between,
    can_be_hotkey,
    list_of,
)

VERSION = 4
_BINDINGS_SINCE_2 = ("alt+left", "alt+right")
MAX_BYTES = 256 * 1024


def _as_table(settings: Settings) -> dict[str, Any]:
    table = asdict(settings)
    games = table.pop("games")
    return table | {name: games[name] for name in DESCRIPTIONS}


def _flatten(table: dict[str, Any]) -> dict[str, Any]:
    """One entry a setting, with names such as "hotkeys.crt"."""
    flat: dict[str, Any] = {}
    for name, value in table.items():
        if name in ("hotkeys", *DESCRIPTIONS) and isinstance(value, dict):
            flat |= {f"{name}.{inner}": each for inner, each in value.items()}
        else:
            flat[name] = value
    return flat


def _is_valid(path: str, value: Any) -> bool:
    section, _, name = path.rpartition(".")
    if section == "hotkeys":
        return name in HOTKEYS and list_of(can_be_hotkey)(value)
    row = GAME_ROWS.get(name) if section in DESCRIPTIONS else ROWS.get(path)
    return row is not None and row.check(value)


def _upgrade(flat: dict[str, Any]) -> None:
    """Version 1 stored a game's default bindings too. If they are unchanged, today's apply."""
    for name, game in DESCRIPTIONS.items():
        old = {key: to for key, to in game.keys.bindings.items() if key not in _BINDINGS_SINCE_2}
        if flat.get(f"{name}.keys") == old:
            del flat[f"{name}.keys"]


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
        self._faults = WriteFaults(report, "; the settings could not be saved")
        self._known: dict[str, Any] = {}
        self._saved: Settings | None = None

    def load(self, **overrides: Any) -> Settings:
        """The settings. `overrides` hold for this run, and are not written unless they change."""
        settings = _build(self._read() | overrides)
        self._known = _flatten(_as_table(settings))
        return settings

    def save(self, settings: Settings) -> None:
        """Write what has changed, over the file as it is now: another window may share it.

        What could not be written is tried again at the next call.
        """
        if settings == self._saved:  # it is asked every second, and this is far the quicker
            return
        now = _flatten(_as_table(settings))
        changes = {name: value for name, value in now.items() if value != self._known.get(name)}
        if not (changes and self._writable) or self._write(self._read() | changes):
            self._known, self._saved = now, deepcopy(settings)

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
        if fault := encoding_fault(decode(data)):
            self._report(f"{self.path}: {fault}")
        if (version := table.pop("version")) > VERSION:
            return self._leave_alone("is from a newer release")
        flat = _flatten(table)
        if version == 1:
            _upgrade(flat)
        good = {name: value for name, value in flat.items() if _is_valid(name, value)}
        if bad := [name for name in flat if name not in good]:
            self._set_aside(f"{bad[0][:40]!r} cannot be understood")
            self._write(good)
        return good

    def _write(self, flat: dict[str, Any]) -> bool:
        if not self._writable:
            return False
        text = json.dumps({"version": VERSION} | _as_table(_build(flat)), indent=2) + "\n"
        return self._faults.attempt(self.path, write_atomically, self.path, text.encode())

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
    """The file's table. Raises `ValueError` with the cause."""
    if len(data) > MAX_BYTES:
        raise ValueError(f"larger than {MAX_BYTES // 1024} KB")
    try:
        table = json.loads(decode(data).rstrip("\x1a\r\n"))
    except json.JSONDecodeError as error:
        raise ValueError(f"line {error.lineno} is not valid JSON") from None
    except (ValueError, RecursionError):
        raise ValueError("not valid JSON") from None
    if not isinstance(table, dict) or not between(1, 2**31)(table.setdefault("version", VERSION)):
        raise ValueError("not a table of settings")
    return table
