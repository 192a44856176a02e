"""The hint, the legend and the help. Only the help lies where a board can reach."""

from retro.assist.base import covers as covers
from retro.assist.mindmaster.hints import Hint
from retro.assist.mindmaster.picking import COLOR_DIGITS
from retro.assist.mindmaster.symbols import EXACT_SYMBOL, MISPLACED_SYMBOL, PEG_SYMBOLS, SHAPES
from retro.games.mindmaster import layout
from retro.games.mindmaster.layout import BLACK, DARK_GREY, GREY, LIGHT_GREEN, LIGHT_GREY, WHITE
from retro.video.panels.lettering import Font
from retro.video.panels.overlay import boxed
from retro.video.panels.panel import Panel

# It goes on from the game's three lines of instructions.
INVITATION = Panel(19, 20, ["H FOR A HINT"], DARK_GREY, BLACK, Font.GAME)
FRAME = boxed([], GREY, BLACK, title="HINT", row=2, column=24, width=16, height=10)
LEGEND_ROW, COUNT_ROW, COLUMNS = 21, 24, 40
HELP = """FIND THE HIDDEN ROW OF COLOURS.
EACH GUESS EARNS PEGS ON ITS LEFT:

  DARK GREY: RIGHT COLOUR AND PLACE
  WHITE: RIGHT COLOUR, WRONG PLACE

THEY DO NOT SAY WHICH PEG IS MEANT.
DIGITS PICK COLOURS. H GIVES A HINT."""


def hint_card(hint: Hint, symbols: bool) -> list[Panel]:
    top, left = FRAME.row + 1, FRAME.column + 2
    panels = [
        FRAME,
        Panel(top, left, ["CODES LEFT:", "", "", "TRY:"], LIGHT_GREEN, BLACK),
        Panel(top + 1, left, [f"{hint.remaining:,}"], WHITE, BLACK),
        Panel(top + 6, left, ["RETURN TO", "PLAY IT"], GREY, BLACK),
    ]
    for column, color in enumerate(hint.guess, left):
        shade = layout.PEG_COLORS[color - 1]
        if symbols:
            panels.append(Panel(top + 4, column, [PEG_SYMBOLS[color - 1]], shade, BLACK, SHAPES))
        else:
            panels.append(Panel(top + 4, column, [layout.PEG], shade, BLACK, Font.GAME))
    return panels


def digits(colors: int) -> Panel:
    """The key for each colour, beside the list."""
    row, column = layout.picker_cell(1)
    return Panel(row, column - 2, list(COLOR_DIGITS[:colors]), DARK_GREY, BLACK, Font.GAME)


def legend(symbols: bool) -> list[Panel]:
    row, column = LEGEND_ROW, INVITATION.column
    words = Panel(
        row, column + 2, ["DARK: RIGHT PLACE", "WHITE: WRONG PLACE"], GREY, BLACK, Font.GAME
    )
    return [words, *_feedback_pegs(row, column, symbols)]


def codes_left(count: int) -> Panel:
    text = f"{count:,} CODE{'S' * (count != 1)} LEFT"
    column = min(INVITATION.column, COLUMNS - len(text))
    return Panel(COUNT_ROW, column, [text], GREY, BLACK, Font.GAME)


def help_card(symbols: bool) -> list[Panel]:
    box = boxed(HELP.splitlines(), LIGHT_GREY, BLACK, title="HELP", row=15, width=COLUMNS)
    return [box, *_feedback_pegs(box.row + 4, 2, symbols)]


def _feedback_pegs(top: int, column: int, symbols: bool) -> list[Panel]:
    """For a right place and a wrong one, as the board shows them."""
    pegs = (EXACT_SYMBOL, layout.EXACT_COLOR), (MISPLACED_SYMBOL, layout.MISPLACED_COLOR)
    font = SHAPES if symbols else Font.GAME
    return [
        Panel(row, column, [symbol if symbols else layout.PEG], color, BLACK, font)
        for row, (symbol, color) in enumerate(pegs, top)
    ]
