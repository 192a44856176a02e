"""Key names, and the type-ahead buffer that each machine has."""

import re
import string
from collections import deque
from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

NAMED_KEYS = frozenset(
    {"space", "return", "escape", "backspace", "tab", "insert", "delete"}
    | {"up", "down", "left", "right", "home", "end", "pageup", "pagedown"}
    | {f"f{number}" for number in range(1, 11)}
)
OTHER_NAMES = {" ": "space", "enter": "return", "esc": "escape"}
TYPED_CONTROLS = {"\n": "return", "\t": "tab", "\b": "backspace", "\x1b": "escape"}
MODIFIERS = frozenset({"shift", "ctrl", "alt"})
SHIFT_KEYS = {"alt": "alt", "ctrl": "ctrl", "shift": "shift", "rightshift": "shift"}  # only held
# For text that comes without its key's place: the usual Russian and Greek layouts.
US_BY_LETTER = str.maketrans(
    "фисвуапршолдьтщзйкыегмцчняФИСВУАПРШОЛДЬТЩЗЙКЫЕГМЦЧНЯбюБЮ"
    "αβψδεφγηιξκλμνοπρστθωςχυζΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠΡΣΤΘΩΧΥΖ",
    string.ascii_letters + ",.<>" + "abcdefghijklmnoprstuvwxyzABCDEFGHIJKLMNOPRSTUVXYZ",
)
_KEY_WORDS = {
    "return": "Enter",
    "escape": "Esc",
    "pageup": "PgUp",
    "pagedown": "PgDn",
}


class KeyHints(NamedTuple):
    """How hints speak of keys on the player's keyboard."""

    stand_ins: Mapping[str, str] = MappingProxyType({})  # to be named in place of other keys
    words: Mapping[str, str] = MappingProxyType({})  # for keys and modifiers
    useless: Collection[str] = ()  # hotkeys for what cannot be done here
    menu_key: str = "f12"
    buttons: Mapping[str, str] = MappingProxyType({})  # by key, while a controller is in use


_hints = KeyHints()  # a process has one keyboard, and hints are worded in many places


@lru_cache(1024)
def check_key(key: str) -> str:
    """Return `key` as machines spell it, or raise `ValueError` if it names no key.

    >>> check_key(" "), check_key("ctrl+k"), check_key("esc"), check_key("alt+enter")
    ('space', 'ctrl+k', 'escape', 'alt+return')
    """
    modifier, _, rest = key.partition("+")
    base = rest if modifier in MODIFIERS else key
    if base in OTHER_NAMES:
        return key.removesuffix(base) + OTHER_NAMES[base]
    if base in NAMED_KEYS or (len(base) == 1 and base.isprintable()):
        return key
    raise ValueError(f"unknown key {key!r}")


def use_key_hints(hints: KeyHints) -> None:
    global _hints
    _hints = hints


def is_worth_a_hint(key: str) -> bool:
    return key not in _hints.useless


def keys_for_text(text: str) -> list[str]:
    r"""The keys that type `text`. A line may end in any system's way.

    >>> keys_for_text("a b\r\n")
    ['a', 'space', 'b', 'return']
    """
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return [check_key(TYPED_CONTROLS.get(character, character)) for character in text]


def controller_in_use() -> bool:
    return bool(_hints.buttons)


def button_label(key: str) -> str:
    """The button that gives `key`, if a controller is in use and has one."""
    return _hints.buttons.get(key, "")


def control_label(key: str) -> str:
    """What the player presses for `key`, on the controller or the keyboard."""
    return button_label(key) or key_label(key)


def menu_label() -> str:
    """What the player presses for retro's own menu."""
    return control_label(_hints.menu_key)


def key_label(key: str) -> str:
    """A key's name as it is printed on the player's keyboard.

    >>> key_label("shift+pageup"), key_label("ctrl+k"), key_label("k")
    ('Shift+PgUp', 'Ctrl+K', 'k')
    """
    key, words = _hints.stand_ins.get(key, key), {**_KEY_WORDS, **_hints.words}
    if len(key) == 1 or key in words:
        return words.get(key, key)
    return "+".join(words.get(part, part.capitalize()) for part in re.split(r"\+(?=.)", key))


class KeyBuffer:
    """Keys typed but not yet read, by name."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.on_take: Callable[[str], None] | None = None
        self._keys: deque[str] = deque()

    def __len__(self) -> int:
        return len(self._keys)

    def put(self, key: str) -> bool:
        """Add a key; return False if the buffer is full and it was dropped."""
        if len(self._keys) >= self.capacity:
            return False
        self._keys.append(key)
        return True

    def peek(self) -> str | None:
        return self._keys[0] if self._keys else None

    def take(self) -> str:
        """Give the oldest key to the program. `on_take` hears of it before the program acts."""
        key = self._keys.popleft()
        if self.on_take:
            self.on_take(key)
        return key

    def clear(self) -> None:
        """Drop type-ahead. These keys never reach the program, so `on_take` hears nothing."""
        self._keys.clear()


class HeldKeys:
    """The keys that are down. No game reads them, since a journal has only the keys typed."""

    def __init__(self) -> None:
        self.down: list[str] = []  # "ctrl+k" and "K" are two keys each

    def hold(self, key: str) -> str | None:
        """Put a key down. Return what that types, with the shift keys that are down already."""
        keys = _keys_in(key)
        prefixes = (f"{name}+" for each, name in SHIFT_KEYS.items() if each in self.down)
        typed = key if len(keys) > 1 else next(prefixes, "") + keys[0]
        self.down += (new := [each for each in keys if each not in self.down])
        return typed if keys[-1] in new and key not in SHIFT_KEYS else None

    def release(self, key: str) -> None:
        self.down = sorted({*self.down} - {*_keys_in(key)})

    def bits(self, values: Mapping[str, int]) -> int:
        """A bit for each of these keys that is down."""
        return sum({values.get(key, 0) for key in self.down})


def _keys_in(key: str) -> list[str]:
    if key in SHIFT_KEYS:
        return [key]
    modifier, _, rest = (key := check_key(key)).partition("+")
    if modifier in MODIFIERS:
        return [modifier, rest.lower()]
    return ["shift", key.lower()] if "A" <= key <= "Z" else [key]
