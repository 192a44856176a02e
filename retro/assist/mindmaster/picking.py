"""The game's own keys for picking colours. They hold for a view with no key still unread."""

from collections.abc import Sequence

from retro.games.mindmaster import Phase, View, layout

COLOR_DIGITS = "1234567890"


def keys_for_click(view: View, row: int, column: int) -> tuple[str, ...]:
    """The keys that pick the colour at a cell; none if there is no colour, or no peg is wanted.

    A colour in the list takes clicks from the column before it to the arrow's. A peg of an
    earlier guess picks its colour too.
    """
    if view.options is None or not _wants_peg(view):
        return ()
    for color in range(1, view.options.colors + 1):
        picker_row, picker_column = layout.picker_cell(color)
        if row == picker_row and picker_column - 1 <= column <= layout.arrow_cell(color)[1]:
            return _pick(view, [color])
    for number, guess in enumerate(view.guesses):
        guess_row = layout.board_row(view.options.rows - number)
        for peg, color in enumerate(guess.pegs):
            if (row, column) == layout.peg_cell(guess_row, peg):
                return _pick(view, [color])
    return ()


def keys_for_digit(view: View, digit: str) -> tuple[str, ...]:
    """The keys that pick the colour with that digit; none if the board has no such colour."""
    return keys_for_click(view, *layout.picker_cell(COLOR_DIGITS.index(digit) + 1))


def keys_for_guess(view: View, guess: Sequence[int]) -> tuple[str, ...]:
    """The keys that take back the pegs picked so far and play `guess`."""
    if view.options is None or not _wants_peg(view):
        return ()
    _, pegs, colors = view.options
    if len(guess) != pegs or not all(1 <= color <= colors for color in guess):
        raise ValueError(f"{guess!r} is not {pegs} colours from 1 to {colors}")
    return ("left",) * len(view.entry) + _pick(view, guess)


def _wants_peg(view: View) -> bool:
    assert view.options is not None
    return view.phase is Phase.GUESSING and len(view.entry) < view.options.pegs


def _pick(view: View, colors: Sequence[int]) -> tuple[str, ...]:
    assert view.options is not None and view.arrow is not None
    keys: list[str] = []
    arrow, count = view.arrow, view.options.colors
    for color in colors:
        down, up = (color - arrow) % count, (arrow - color) % count
        keys += ["down"] * down if down <= up else ["up"] * up
        keys.append("space")
        arrow = color
    return tuple(keys)
