"""Key names, and the type-ahead buffer that each machine has."""

import sys
from collections import deque
from collections.abc import Callable

NAMED_KEYS = frozenset(
    {"space", "return", "escape", "backspace", "tab", "insert", "delete"}
    | {"up", "down", "left", "right", "home", "end", "pageup", "pagedown"}
    | {f"f{number}" for number in range(1, 11)}
)
MODIFIERS = frozenset({"shift", "ctrl", "alt"})
_KEY_WORDS = {
    "alt": "Cmd" if sys.platform == "darwin" else "Alt",
    "return": "Enter",
    "escape": "Esc",
    "pageup": "PgUp",
    "pagedown": "PgDn",
}


def check_key(key: str) -> str:
    """Return `key` as machines spell it, or raise `ValueError` if it names no key.

    >>> check_key(" "), check_key("ctrl+k")
    ('space', 'ctrl+k')
    """
    if key == " ":
        return "space"
    modifier, _, rest = key.partition("+")
    base = rest if modifier in MODIFIERS else key
    if base in NAMED_KEYS or (len(base) == 1 and base.isprintable()):
        return key
    raise ValueError(f"unknown key {key!r}")


def key_label(key: str) -> str:
    """A key's name as it is printed on a keyboard.

    >>> key_label("shift+pageup"), key_label("ctrl+k"), key_label("k")
    ('Shift+PgUp', 'Ctrl+K', 'k')
    """
    if len(key) == 1:
        return key
    return "+".join(_KEY_WORDS.get(part, part.capitalize()) for part in key.split("+", 1))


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
        self.down: list[str] = []

    def hold(self, key: str) -> str | None:
        """Return the key that this types, if any."""
        key = check_key(key)
        self.down.append(key)
        return key

    def release(self, key: str) -> None:
        self.down = [each for each in self.down if each != check_key(key)]
