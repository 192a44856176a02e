"""Reading keys, from the BIOS or from the macro.

A key is its character code, or 128 plus its scan code if it has no character.
"""

from enum import Enum, auto
from typing import Protocol

from retro.games.mag.screens.display import Display
from retro.games.mag.state import MACRO_LENGTH, Macro
from retro.pc import Bios

BACKSPACE, TAB, RETURN, ESCAPE, SPACE, DELETE = 0x08, 0x09, 0x0D, 0x1B, 0x20, 0x7F
F1, F2, F3, F4, F5, F6, F7, F8, F9, F10 = range(187, 197)
HOME, UP, PAGE_UP, LEFT, RIGHT, END, DOWN, PAGE_DOWN = 199, 200, 201, 203, 205, 207, 208, 209

# Clockwise from north, as directions are numbered.
WALKING_LETTERS = "kulnjbhy"
KEYPAD = (UP, PAGE_UP, RIGHT, PAGE_DOWN, DOWN, END, LEFT, HOME)
DIRECTION_KEYS = {
    key: direction
    for keys in (KEYPAD, WALKING_LETTERS.encode(), WALKING_LETTERS.upper().encode())
    for direction, key in enumerate(keys)
}

MOST_REWINDS = 100


class Asking(Enum):
    """What the key that the game is waiting for will mean."""

    COMMAND = auto()
    MORE = auto()  # the prompt after a message
    LAST_MORE = auto()  # the prompt after the message that the hero has died
    PAGE = auto()  # leaving a list or another page of text
    LOOK = auto()  # the next thing that `v` points out
    ITEM = auto()
    DIRECTION = auto()
    TEXT = auto()
    ANSWER = auto()  # any other question of one key


class KeyReader(Protocol):
    """What reading a key needs of a game."""

    bios: Bios
    display: Display
    macro: Macro
    asking: Asking | None
    keys_read: int

    def bell(self) -> None: ...


def ctrl(letter: str) -> int:
    return ord(letter) & 0x1F


def read_key(game: KeyReader, asking: Asking) -> int:
    macro = game.macro
    if macro.playing:
        if key := macro.keys[macro.position]:
            macro.position += 1
            return key
        macro.playing = False
    macro.rewinds = 0

    game.asking = asking
    scan_code, character = divmod(game.bios.keyboard.read(), 256)
    game.asking = None
    game.keys_read += 1
    key = character or 128 + scan_code

    if macro.recording:
        if macro.position < MACRO_LENGTH:
            macro.keys[macro.position] = key
            macro.position += 1
        if macro.position == MACRO_LENGTH:
            macro.recording = False
            game.bell()
    return key


def read_key_at_cursor(game: KeyReader, asking: Asking = Asking.ANSWER) -> int:
    game.display.show_cursor(True)
    key = read_key(game, asking)
    game.display.show_cursor(False)
    return key


def unrecord_key(game: KeyReader) -> None:
    """Leave the key just read out of the macro being recorded."""
    macro = game.macro
    if macro.recording and macro.position:
        macro.position -= 1
        macro.keys[macro.position] = 0


def rewind_macro(game: KeyReader) -> None:
    """A macro can come to hold its own start key. The original then never reads a key again."""
    macro = game.macro
    macro.rewinds += macro.position > 0  # a count before the key rewinds it with nothing played
    macro.position = 0
    if macro.rewinds >= MOST_REWINDS:
        macro.playing = False
