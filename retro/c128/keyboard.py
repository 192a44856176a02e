"""The keyboard: what each key sends, and the ten-key buffer."""

from collections import deque
from string import ascii_lowercase

from retro.c128.petscii import COLOR_CODES, PI, SHIFTED, SPACE, Control
from retro.core.keys import KeyBuffer, check_key

BUFFER_SIZE = 10

# Each key's code alone and with Shift.
_NAMED = {
    "space": (SPACE, SPACE | SHIFTED),
    "return": (Control.RETURN, Control.SHIFT_RETURN),
    "escape": (Control.ESCAPE, Control.ESCAPE),
    "tab": (Control.TAB, Control.TAB_STOP),
    "backspace": (Control.DELETE, Control.INSERT),
    "delete": (Control.DELETE, Control.INSERT),
    "insert": (Control.INSERT, Control.INSERT),
    "home": (Control.HOME, Control.CLEAR),
    "down": (Control.DOWN, Control.UP),
    "right": (Control.RIGHT, Control.LEFT),
    "up": (Control.UP, Control.UP),
    "left": (Control.LEFT, Control.LEFT),
}
_FUNCTION_KEYS = (
    *(b"GRAPHIC", b'DLOAD"', b"DIRECTORY\r", b"SCNCLR\r"),
    *(b'DSAVE"', b"RUN\r", b"LIST\r", b"MONITOR\r"),
)
_COMMODORE_LETTERS = bytes.fromhex("b0bfbcacb1bba5b4a2b5a1b6a7aab9afabb2aea3b8beb3bdb7ad")


def _key_table() -> dict[str, bytes]:
    # The pound sign and the two arrows stand where ASCII has \ ^ and _.
    codes = {chr(code): code for code in range(0x21, 0x60)}
    codes |= {"£": 0x5C, "↑": 0x5E, "←": 0x5F, "π": PI}
    for name, (plain, shifted) in _NAMED.items():
        codes |= {name: plain, f"shift+{name}": shifted}
    for letter, graphic in zip(ascii_lowercase, _COMMODORE_LETTERS, strict=True):
        code = ord(letter.upper())
        codes |= {letter: code, letter.upper(): code | SHIFTED, f"shift+{letter}": code | SHIFTED}
        codes |= {f"ctrl+{letter}": code & 0x1F, f"alt+{letter}": graphic}
    for digit in range(1, 10):
        codes[f"shift+{digit}"] = SPACE + digit
    for color in range(8):
        codes[f"ctrl+{color + 1}"] = COLOR_CODES[color]
        codes[f"alt+{color + 1}"] = COLOR_CODES[color + 8]
    codes |= {"shift+0": ord("0"), "ctrl+9": Control.REVERSE_ON, "ctrl+0": Control.REVERSE_OFF}
    del codes["ctrl+s"]  # the keyboard scan keeps it, to pause output

    table = {key: bytes([code]) for key, code in codes.items()}
    table |= {f"f{number}": text for number, text in enumerate(_FUNCTION_KEYS, 1)}
    return table | {f"shift+f{number}": _FUNCTION_KEYS[number] for number in (1, 3, 5, 7)}


KEYS = _key_table()
"""The codes that each key sends. Alt is the Commodore key, and Ctrl+C is RUN/STOP."""


class Keyboard:
    """Hands out typed codes one at a time. A function key types a whole word."""

    def __init__(self) -> None:
        self.buffer = KeyBuffer(BUFFER_SIZE)
        self.rest_of_word: deque[int] = deque()

    def press(self, key: str) -> None:
        key = check_key(key)
        if key in KEYS:
            self.buffer.put(key)

    def read(self) -> int | None:
        """The next code, or None if nothing has been typed."""
        if self.buffer and not self.rest_of_word:
            self.rest_of_word.extend(KEYS[self.buffer.take()])
        return self.rest_of_word.popleft() if self.rest_of_word else None
