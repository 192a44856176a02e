"""Where things are on the board, and their colours. A cell is (row, column); pegs count from 0."""

Cell = tuple[int, int]

# The VIC-II's colour numbers.
BLACK, WHITE, RED, CYAN, PURPLE, GREEN, BLUE, YELLOW = range(8)
ORANGE, BROWN, LIGHT_RED, DARK_GREY, GREY, LIGHT_GREEN, LIGHT_BLUE, LIGHT_GREY = range(8, 16)

PEG_COLORS = (
    *(WHITE, RED, YELLOW, PURPLE, GREEN, BLUE, CYAN),
    *(ORANGE, LIGHT_RED, BROWN, LIGHT_BLUE, LIGHT_GREY, LIGHT_GREEN),
)
EXACT_COLOR = DARK_GREY
MISPLACED_COLOR = WHITE
SHIMMER = (DARK_GREY, GREY, LIGHT_GREY, WHITE, LIGHT_GREY, GREY, DARK_GREY)

PEG = "●"
HOLE = "○"
ARROW = "←"


def board_row(rows_left: int) -> int:
    """The screen row of a guess: the board fills from the bottom up."""
    return 1 + rows_left


def peg_cell(row: int, peg: int) -> Cell:
    return row, 9 + peg


def feedback_cell(row: int, number: int) -> Cell:
    return row, number


def solution_cell(peg: int) -> Cell:
    return peg_cell(0, peg)


def entry_cell(peg: int) -> Cell:
    return 0, 26 + peg


def picker_cell(color: int) -> Cell:
    return 1 + color, 20


def arrow_cell(color: int) -> Cell:
    return 1 + color, 22
