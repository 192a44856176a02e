"""The 83-key US keyboard, and the BIOS's services for it, which int 16h dispatches to."""

from collections.abc import Iterator
from types import MappingProxyType

from retro.core.clock import Clock
from retro.core.keys import KeyBuffer, check_key
from retro.pc.speaker import OVERFLOW_SECONDS, Speaker

BUFFER_KEYS = 15
SHIFT_BITS = {"rightshift": 1, "shift": 2, "ctrl": 4, "alt": 8}

# The first scan code of a row of keys, its characters, and those with Shift.
_ROWS = (
    (0x02, "1234567890-=", "!@#$%^&*()_+"),
    (0x10, "qwertyuiop[]", "QWERTYUIOP{}"),
    (0x1E, "asdfghjkl;'`", 'ASDFGHJKL:"~'),
    (0x2B, "\\zxcvbnm,./", "|ZXCVBNM<>?"),
)
_CONTROL_CODES = {"2": 0x00, "[": 0x1B, "\\": 0x1C, "]": 0x1D, "6": 0x1E, "-": 0x1F}
_ALT_TOP_ROW_OFFSET = 0x76

_PREFIXES = ("", "shift+", "ctrl+", "alt+")
# AX for each of the prefixes; None where the BIOS ignores the combination.
_NAMED = {
    "escape": (0x011B, 0x011B, 0x011B, None),
    "backspace": (0x0E08, 0x0E08, 0x0E7F, None),
    "tab": (0x0F09, 0x0F00, None, None),
    "return": (0x1C0D, 0x1C0D, 0x1C0A, None),
    "space": (0x3920, 0x3920, 0x3920, 0x3920),
    "home": (0x4700, 0x4737, 0x7700, None),
    "up": (0x4800, 0x4838, None, None),
    "pageup": (0x4900, 0x4939, 0x8400, None),
    "left": (0x4B00, 0x4B34, 0x7300, None),
    "right": (0x4D00, 0x4D36, 0x7400, None),
    "end": (0x4F00, 0x4F31, 0x7500, None),
    "down": (0x5000, 0x5032, None, None),
    "pagedown": (0x5100, 0x5133, 0x7600, None),
    "insert": (0x5200, 0x5230, None, None),
    "delete": (0x5300, 0x532E, None, None),
}
_F1_SCAN_CODES = (0x3B, 0x54, 0x5E, 0x68)


def _character_key(scan: int, plain: str, shifted: str) -> Iterator[tuple[str, int]]:
    high = scan << 8
    yield plain, high | ord(plain)
    yield shifted, high | ord(shifted)
    for face in (plain, shifted):
        yield f"shift+{face}", high | ord(shifted)
        if plain.isalpha():
            yield f"ctrl+{face}", high | ord(plain) & 0x1F
            yield f"alt+{face}", high
        if plain in _CONTROL_CODES:
            yield f"ctrl+{face}", high | _CONTROL_CODES[plain]
        if plain in _ROWS[0][1]:
            yield f"alt+{face}", scan + _ALT_TOP_ROW_OFFSET << 8


def _all_keys() -> Iterator[tuple[str, int]]:
    for first, plain_row, shifted_row in _ROWS:
        for scan, faces in enumerate(zip(plain_row, shifted_row, strict=True), first):
            yield from _character_key(scan, *faces)
    for name, words in _NAMED.items():
        yield from ((p + name, word) for p, word in zip(_PREFIXES, words, strict=True) if word)
    for prefix, first in zip(_PREFIXES, _F1_SCAN_CODES, strict=True):
        yield from ((f"{prefix}f{n + 1}", first + n << 8) for n in range(10))
    # The rest of CP437 comes as if entered with Alt and the keypad, which has no scan code.
    yield from ((bytes([code]).decode("cp437"), code) for code in range(0x80, 0xFF))


KEY_WORDS = MappingProxyType(dict(_all_keys()))


class Keyboard:
    """Turns key names into the BIOS's words: a scan code above a character."""

    def __init__(self, clock: Clock, speaker: Speaker) -> None:
        self.buffer = KeyBuffer(BUFFER_KEYS)
        self.shift_state = 0  # what function 02h reports besides the held keys
        self._clock = clock
        self._speaker = speaker

    def press(self, key: str) -> None:
        if (key := check_key(key)) in KEY_WORDS and not self.buffer.put(key):
            self._speaker.beep(OVERFLOW_SECONDS)

    def read(self) -> int:
        """Function 00h: wait for a key and take it."""
        while not self.buffer:
            self._clock.wait_for_key()
        return KEY_WORDS[self.buffer.take()]

    def peek(self) -> int | None:
        """Function 01h: the next key, which stays in the buffer."""
        key = self.buffer.peek()
        return None if key is None else KEY_WORDS[key]
