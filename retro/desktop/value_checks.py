"""Whether a value from the settings file is of the right kind."""

from collections.abc import Callable, Sequence
from typing import Any

from retro.core.keys import check_key

Check = Callable[[Any], bool]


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
