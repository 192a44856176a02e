"""Leaving a round before its end. The game has no key for that, so giving up plays it out."""

from retro.assist.mindmaster import picking
from retro.games.mindmaster import Mindmaster
from retro.views.menu import Area, Fit, Line, Menu

PLAY_ON, GIVE_UP, RESTART, STOP = "n", "g", "r", "y"
_LINES = (
    Line("No, play on", key=PLAY_ON),
    Line("Give up and see the secret", key=GIVE_UP),
    Line("Give up and start again", key=RESTART),
)
_STOP = Line("Yes, stop with BREAK", key=STOP)
_WIDTH = 36


def menu(*, stopping: bool) -> Menu:
    """With `stopping`, the player has pressed RUN/STOP."""
    lines = (*_LINES, _STOP) if stopping else _LINES
    title = "Stop the program?" if stopping else "Give up this round?"
    asking = Menu(title, lines, "Giving up counts as a loss", Area(0, 0, _WIDTH, len(lines)))
    asking.fit = Fit(_WIDTH)
    return asking


def answer(asking: Menu, key: str) -> str | None:
    """The key of the line that `key` chooses, if it does."""
    if key in ("return", "space"):
        return asking.lines[asking.selected].key
    if key in ("escape", "left"):
        return PLAY_ON
    asking.move(key)
    return next((line.key for line in asking.lines if line.key == key.lower()), None)


def keys_to_give_up(program: Mindmaster, *, restart: bool) -> list[str]:
    """They fill the rows that are left with a guess that is wrong."""
    view = program.view()
    assert view.options
    pegs = view.options.pegs
    color = 2 if program.is_secret((1,) * pegs) else 1
    keys = [
        *picking.keys_for_guess(view, (color,) * pegs),
        *["space"] * pegs * (view.rows_left - 1),
    ]
    # One Space leaves the board, and the next starts a round of the same size.
    return keys + ["space"] * 2 * restart
