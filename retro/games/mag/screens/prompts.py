"""Questions and their answers."""

import string

from retro.games.mag.arithmetic import leading_number
from retro.games.mag.game import Game
from retro.games.mag.items.pack import Place
from retro.games.mag.screens.keyboard import (
    BACKSPACE,
    DELETE,
    DIRECTION_KEYS,
    ESCAPE,
    RETURN,
    SPACE,
    Asking,
    ctrl,
    read_key_at_cursor,
)
from retro.games.mag.screens.top_line import erase
from retro.games.mag.topics import Topic
from retro.games.mag.world.geometry import Direction

LONGEST_ANSWER = 49
CANCELLED = "-1"  # what Escape answers; typing it has the same effect


def ask(game: Game, template: str, /, *, topic: Topic = Topic.QUESTION, **values: object) -> None:
    """Put a question on the top line, with the cursor after it."""
    game.say(template, overprint=True, topic=topic, **values)
    game.display.fetch_cursor()


def read_letter(game: Game) -> str | None:
    """Wait for a letter, and give it in lower case; None for Escape."""
    while (key := read_key_at_cursor(game)) != ESCAPE:
        if chr(key) in string.ascii_letters:
            return chr(key).lower()
    return None


def agrees(game: Game) -> bool:
    """Read the answer to a question. Any letter but `y` is a no, and wipes it."""
    if read_letter(game) == "y":
        return True
    erase(game)
    return False


def read_text(game: Game, *, hidden: bool = False) -> str:
    """Read a line. Backspace, Ctrl+W and Ctrl+U rub out a character, a word and all of it."""
    display = game.display
    typed: list[str] = []

    def rub_out() -> str:
        display.put(display.row, display.column - 1, SPACE)
        return typed.pop()

    while True:
        display.fetch_cursor()
        key = read_key_at_cursor(game, Asking.TEXT)
        if key == RETURN:
            return "".join(typed)
        if key == ESCAPE:
            return CANCELLED
        if key in (BACKSPACE, DELETE) and typed:
            rub_out()
        elif key == ctrl("u"):
            while typed:
                rub_out()
        elif key == ctrl("w"):
            while typed and rub_out().isalnum():
                pass
        elif SPACE <= key < DELETE and len(typed) < LONGEST_ANSWER:
            typed.append(chr(key))
            display.put(display.row, display.column, ord("?") if hidden else key)
            display.column += 1
        else:
            game.bell()


def read_number(game: Game) -> int:
    """Read a line as a number: 0 if it is none, -1 for Escape."""
    return leading_number(read_text(game))


def ask_direction(game: Game) -> Direction | None:
    ask(game, "Which way? ")
    return DIRECTION_KEYS.get(read_key_at_cursor(game, Asking.DIRECTION))


def ask_hand(game: Game, left: Place, right: Place) -> Place | None:
    left_busy, right_busy = left in game.pack.equipped, right in game.pack.equipped
    if left_busy and right_busy:
        ask(game, "Left or right (both are taken)? ")
    elif left_busy:
        ask(game, "Left or right (the left is taken)? ")
    elif right_busy:
        ask(game, "Left or right (the right is taken)? ")
    else:
        ask(game, "Left or right? ")

    while letter := read_letter(game):
        if letter in "lr":
            return left if letter == "l" else right
        ask(game, "Press l for left or r for right: ")
        game.bell()
    erase(game)
    return None
