"""The hint, the legend and the help, as views."""

from retro.assist.mindmaster.hints import Hint
from retro.assist.mindmaster.picking import COLOR_DIGITS
from retro.assist.mindmaster.symbols import (
    COLOR_NAMES,
    EXACT_SYMBOL,
    MISPLACED_SYMBOL,
    PEG_SYMBOLS,
    SHAPES,
)
from retro.games.mindmaster import layout
from retro.video.panels.lettering import Font
from retro.views.data import BoardHelp, BoardNote, HintCard, Legend, Peg

NOTE_COLUMN, COUNT_ROW, COLUMNS = 20, 24, 40
# It goes on from the game's three lines of instructions.
INVITATION = BoardNote((19, NOTE_COLUMN), ["H FOR A HINT"], faint=True)
HELP = """FIND THE HIDDEN ROW OF COLOURS.
EACH GUESS EARNS PEGS ON ITS LEFT:

  DARK GREY: RIGHT COLOUR AND PLACE
  WHITE: RIGHT COLOUR, WRONG PLACE

THEY DO NOT SAY WHICH PEG IS MEANT.
DIGITS PICK COLOURS. H GIVES A HINT."""


def hint_card(hint: Hint, symbols: bool) -> HintCard:
    pegs = [
        _peg(layout.PEG_COLORS[color - 1], PEG_SYMBOLS[color - 1], symbols) for color in hint.guess
    ]
    return HintCard(hint.remaining, pegs, [COLOR_NAMES[color - 1] for color in hint.guess])


def digits(colors: int) -> BoardNote:
    """The key for each colour, beside the list."""
    row, column = layout.picker_cell(1)
    return BoardNote((row, column - 2), list(COLOR_DIGITS[:colors]), faint=True)


def legend(symbols: bool) -> Legend:
    return Legend(
        _peg(layout.EXACT_COLOR, EXACT_SYMBOL, symbols),
        _peg(layout.MISPLACED_COLOR, MISPLACED_SYMBOL, symbols),
    )


def codes_left(count: int) -> BoardNote:
    text = f"{count:,} CODE{'S' * (count != 1)} LEFT"
    return BoardNote((COUNT_ROW, min(NOTE_COLUMN, COLUMNS - len(text))), [text])


def help_card(symbols: bool) -> BoardHelp:
    return BoardHelp(HELP.splitlines(), legend(symbols))


def _peg(ink: int, symbol: str, symbols: bool) -> Peg:
    return Peg(ink, symbol, SHAPES) if symbols else Peg(ink, layout.PEG, Font.GAME)
