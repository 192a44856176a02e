"""What stands beside a board of pegs, in the VIC-II's colours. Only the help covers the board."""

from retro.core.keys import button_label
from retro.video.panels.lettering import Font
from retro.video.panels.overlay import boxed
from retro.video.panels.panel import Panel
from retro.views.data import BoardHelp, BoardNote, HintCard, Legend, Peg, PegMark
from retro.views.layout.canvas import BLACK, Canvas, panels_of

WHITE, DARK_GREY, GREY, LIGHT_GREEN, LIGHT_GREY = 1, 11, 12, 13, 15
LEGEND_ROW, LEGEND_COLUMN = 21, 20


@panels_of.register
def _note(note: BoardNote, canvas: Canvas) -> list[Panel]:
    return [Panel(*note.place, note.lines, DARK_GREY if note.faint else GREY, BLACK, Font.GAME)]


@panels_of.register
def _mark(mark: PegMark, canvas: Canvas) -> list[Panel]:
    return [_peg(mark.peg, *mark.place)]


@panels_of.register
def _hint(hint: HintCard, canvas: Canvas) -> list[Panel]:
    frame = boxed([], GREY, BLACK, title="HINT", row=2, column=24, width=16, height=10)
    top, left = frame.row + 1, frame.column + 2
    return [
        frame,
        Panel(top, left, ["CODES LEFT:", "", "", "TRY:"], LIGHT_GREEN, BLACK),
        Panel(top + 1, left, [f"{hint.codes_left:,}"], WHITE, BLACK),
        Panel(top + 6, left, [f"{button_label('return') or 'RETURN'} TO", "PLAY IT"], GREY, BLACK),
        *(_peg(peg, top + 4, column) for column, peg in enumerate(hint.guess, left)),
    ]


@panels_of.register
def _legend(legend: Legend, canvas: Canvas) -> list[Panel]:
    words = ["DARK: RIGHT PLACE", "WHITE: WRONG PLACE"]
    return [
        Panel(LEGEND_ROW, LEGEND_COLUMN + 2, words, GREY, BLACK, Font.GAME),
        *(_peg(peg, row, LEGEND_COLUMN) for row, peg in enumerate(legend, LEGEND_ROW)),
    ]


@panels_of.register
def _help(view: BoardHelp, canvas: Canvas) -> list[Panel]:
    top = canvas.rows - len(view.lines) - 2
    box = boxed(view.lines, LIGHT_GREY, BLACK, title="HELP", row=top, width=canvas.columns)
    return [box, *(_peg(peg, row, 2) for row, peg in enumerate(view.legend, top + 4))]


def _peg(peg: Peg, row: int, column: int) -> Panel:
    return Panel(row, column, [peg.symbol], peg.ink, BLACK, peg.font)
