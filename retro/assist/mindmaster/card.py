"""The hint as it is shown, in the part of the screen that no board reaches."""

from retro.assist.mindmaster.hints import Hint
from retro.assist.mindmaster.picking import COLOR_DIGITS
from retro.assist.mindmaster.shapes import SHAPES
from retro.assist.mindmaster.symbols import PEG_SYMBOLS
from retro.games.mindmaster import layout
from retro.games.mindmaster.layout import BLACK, DARK_GREY, GREY, LIGHT_GREEN, WHITE
from retro.video.panels.lettering import Font
from retro.video.panels.overlay import boxed
from retro.video.panels.panel import Panel

# It goes on from the game's three lines of instructions.
INVITATION = Panel(19, 20, ["H FOR A HINT"], DARK_GREY, BLACK, Font.GAME)
FRAME = boxed([], GREY, BLACK, title="HINT", row=2, column=24, width=16, height=10)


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


def covers(panel: Panel, row: int, column: int) -> bool:
    return 0 <= row - panel.row < panel.height and 0 <= column - panel.column < panel.width
