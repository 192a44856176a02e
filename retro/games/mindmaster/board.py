"""One game, from the empty board to the verdict."""

from retro.c128.basic import Basic, Source
from retro.c128.petscii import SPACE, Control
from retro.games.mindmaster import layout, timing
from retro.games.mindmaster.layout import ARROW, HOLE, PEG, PEG_COLORS, Cell
from retro.games.mindmaster.state import Shimmer
from retro.games.mindmaster.view import Code, Guess, Options, Result

EXACT_PITCH = 3000
MISPLACED_PITCH = 2700
# Voice, frequency, jiffies. Each note waits for the last one on its voice.
WINNING_TUNE = (
    *((2, 2000, 3), (1, 3000, 14)),
    *((2, 2000, 3), (1, 3300, 7)),
    *((2, 2000, 20), (1, 4000, 20)),
)


class Board:
    """`arrow` and `entry` change as soon as a key is read, a few frames before the picture."""

    def __init__(self, basic: Basic, shimmer: Shimmer, options: Options, secret: Code) -> None:
        self._basic = basic
        self._shimmer = shimmer
        self._secret = secret
        self.options = options
        self.guesses: tuple[Guess, ...] = ()
        self.entry: Code = ()
        self.arrow = 1

    def play(self) -> Result:
        """Take guesses until one is right or the rows run out."""
        self._draw()
        self._draw_instructions()
        for rows_left in range(self.options.rows, 0, -1):
            self._read_guess()
            guess = self._submit(layout.board_row(rows_left))
            self.guesses, self.entry = (*self.guesses, guess), ()
            if guess.exact == self.options.pegs:
                return Result(self.options, True, len(self.guesses))
        return Result(self.options, False, len(self.guesses))

    def is_secret(self, code: Code) -> bool:
        return code == self._secret

    def show_win(self) -> None:
        self._reveal((23, 12), "*** YOU WIN! ***")
        for note in WINNING_TUNE:
            self._basic.sound(*note)

    def show_loss(self) -> None:
        self._reveal((23, 11), "*** YOU LOSE!! ***")
        self._basic.sound(2, 500, 60)
        self._basic.sound(1, 2000, 30, minimum=20, fall=50)
        self._basic.sound(1, 1000, 30)

    def _draw(self) -> None:
        rows, pegs, colors = self.options
        self._basic.work(timing.BOARD)
        self._basic.scnclr()
        self._basic.work(timing.SECRET_PEG * pegs)
        self._write((0, 0), "SOLUTION:" + "?" * pegs, layout.LIGHT_GREEN)
        for row in range(1, rows + 1):
            self._basic.work(timing.HOLE_ROW)
            self._write(layout.peg_cell(layout.board_row(row), 0), HOLE * pegs, layout.GREY)
        for color in range(1, colors + 1):
            self._draw_peg(layout.picker_cell(color), color)

    def _draw_instructions(self) -> None:
        self._basic.work(timing.INSTRUCTIONS)
        for row, text in enumerate(("UP/DOWN TO MOVE", "SPACE TO SELECT", "LEFT TO UNDO"), 16):
            self._write((row, 20), text, layout.DARK_GREY)

    def _read_guess(self) -> None:
        self._basic.work(timing.NEW_GUESS)
        self._write((0, 20), "GUESS:" + " " * 8, layout.LIGHT_GREEN)
        self._shimmer.step = 0
        while len(self.entry) < self.options.pegs:
            self._flash_arrow()
            while (key := self._basic.get(line=550)) == Control.LEFT and self.entry:
                self._undo()
            if key == Control.UP:
                self._move_arrow(-1)
            elif key == Control.DOWN:
                self._move_arrow(+1)
            elif key == SPACE:
                self._pick()

    def _flash_arrow(self) -> None:
        self._basic.work(timing.ARROW_STEP / 2)
        self._write(layout.arrow_cell(self.arrow), ARROW, self._shimmer.next_color())
        self._basic.work(timing.ARROW_STEP / 2)

    def _move_arrow(self, step: int) -> None:
        old = layout.arrow_cell(self.arrow)
        self.arrow = (self.arrow - 1 + step) % self.options.colors + 1
        self._basic.work(timing.MOVE)
        self._write(old, " ")

    def _pick(self) -> None:
        self.entry += (self.arrow,)
        self._basic.work(timing.PICK)
        self._write(layout.entry_cell(len(self.entry) - 1), PEG, PEG_COLORS[self.arrow - 1])

    def _undo(self) -> None:
        self.entry = self.entry[:-1]
        self._basic.work(timing.UNDO)
        self._write(layout.entry_cell(len(self.entry)), " ")

    def _submit(self, row: int) -> Guess:
        self._basic.work(timing.SUBMIT)
        self._write(layout.arrow_cell(self.arrow), " ")
        for peg, color in enumerate(self.entry):
            self._draw_peg(layout.peg_cell(row, peg), color)
        exact = self._mark_exact(row)
        won = len(exact) == self.options.pegs
        return Guess(self.entry, len(exact), 0 if won else self._mark_misplaced(row, exact))

    def _mark_exact(self, row: int) -> set[int]:
        """Give a dark grey peg for each peg in its right place, and return those places."""
        self._basic.work(timing.RESET_PEG * self.options.pegs)
        exact: set[int] = set()
        for place, color in enumerate(self.entry):
            self._basic.work(timing.CHECK_PLACE)
            if color == self._secret[place]:
                self._basic.work(timing.EXACT_FOUND)
                self._write(layout.feedback_cell(row, len(exact)), PEG, layout.EXACT_COLOR)
                self._basic.sound(1, EXACT_PITCH, 1)
                exact.add(place)
        return exact

    def _mark_misplaced(self, row: int, exact: set[int]) -> int:
        """Give a white peg for each other peg whose colour is still to be found, and count them."""
        self._basic.work(timing.START_SEARCH)
        matched = set(exact)
        for place in range(self.options.pegs):
            self._basic.work(timing.SEARCH_PEG)
            if place not in exact and (found := self._search(place, matched)) is not None:
                self._basic.work(timing.MISPLACED_FOUND)
                self._write(layout.feedback_cell(row, len(matched)), PEG, layout.MISPLACED_COLOR)
                self._basic.sound(1, MISPLACED_PITCH, 1)
                matched.add(found)
        return len(matched) - len(exact)

    def _search(self, place: int, matched: set[int]) -> int | None:
        """The first unmatched peg of the secret with the colour guessed at `place`."""
        for candidate, color in enumerate(self._secret):
            if candidate == place or candidate in matched:
                self._basic.work(timing.SKIP_CANDIDATE)
                continue
            self._basic.work(timing.COMPARE_CANDIDATE)
            if color == self.entry[place]:
                return candidate
        return None

    def _reveal(self, cell: Cell, verdict: str) -> None:
        for peg, color in enumerate(self._secret):
            self._draw_peg(layout.solution_cell(peg), color)
        self._basic.work(timing.VERDICT)
        self._write(cell, verdict, layout.WHITE)
        self._write((24, 13), "(PRESS SPACE)")

    def _draw_peg(self, cell: Cell, color: int) -> None:
        self._basic.work(timing.DRAW_PEG)
        self._write(cell, PEG, PEG_COLORS[color - 1])

    def _write(self, cell: Cell, text: str, color: int | None = None) -> None:
        if color is not None:
            self._basic.color(Source.TEXT, color)
        row, column = cell
        self._basic.char(column, row, text)
