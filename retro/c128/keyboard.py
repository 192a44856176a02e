"""The keyboard: what each key sends, the ten-key buffer, and the keys that are down."""

from collections import deque
from string import ascii_lowercase

from retro.c128.petscii import COLOR_CODES, PI, SHIFTED, SPACE, Control
from retro.core.keys import HeldKeys, KeyBuffer, check_key

BUFFER_SIZE = 10
NO_KEY = 88
KEYS_WAITING, SHIFT_FLAGS, HELD_KEY, LAST_KEY = 208, 211, 212, 213
JOYSTICKS = {0xDC00: 0x7F, 0xDC01: 0xFF}  # at rest; the scan leaves one line of the first low
INPUTS = frozenset({KEYS_WAITING, SHIFT_FLAGS, HELD_KEY, LAST_KEY, *JOYSTICKS})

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

# Each key's number in the scan. A row of the matrix starts at a multiple of 8.
_ROWS = {8: "3wa4zse", 16: "5rd6cftx7yg8bhuv9ij0mkon+pl-.:@,£*;", 53: "=↑/1←", 59: "2", 62: "q"}
_NUMBERS = {key: n for first, keys in _ROWS.items() for n, key in enumerate(keys, first)}
_NUMBERS |= {"backspace": 0, "delete": 0, "insert": 0, "return": 1, "home": 51, "space": 60}
_NUMBERS |= {"tab": 67, "escape": 72, "up": 83, "down": 84, "left": 85, "right": 86}
_NUMBERS |= {f"f{n}": number for n, number in enumerate((4, 4, 5, 5, 6, 6, 3, 3), 1)}
_OTHER_FACES = str.maketrans("!\"#$%&'()<>?[]π\\^_", "123456789,./:;↑£↑←")
_SHIFT_BITS = {"shift": 1, "rightshift": 1, "alt": 2, "ctrl": 4}
_SWITCHES = {"up": 1, "down": 2, "left": 4, "right": 8, "space": 16}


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
        self.held = HeldKeys()

    def press(self, key: str) -> None:
        if (key := check_key(key)) in KEYS:
            self.buffer.put(key)

    def read(self) -> int | None:
        """The next code, or None if nothing has been typed."""
        if self.buffer and not self.rest_of_word:
            self.rest_of_word.extend(KEYS[self.buffer.take()])
        return self.rest_of_word.popleft() if self.rest_of_word else None

    def scan(self, address: int) -> int:
        """One of the `INPUTS`. The arrows and the space bar are both joysticks too."""
        if address == KEYS_WAITING:
            return len(self.buffer)
        if address == SHIFT_FLAGS:
            return self.held.bits(_SHIFT_BITS)
        if address in JOYSTICKS:
            return JOYSTICKS[address] & ~self.held.bits(_SWITCHES)
        keys = (key.translate(_OTHER_FACES) for key in self.held.down)
        return max((_NUMBERS[key] for key in keys if key in _NUMBERS), default=NO_KEY)
