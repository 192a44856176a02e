"""Works out what to send so that the terminal shows a screen: only the cells that have changed."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from retro.terminal.device import Terminal
from retro.terminal.glyphs import SPACE, Cells, cells_of
from retro.terminal.runs import Run, runs_of
from retro.terminal.styles import Style, Styles
from retro.ui.layer import Cell
from retro.video.picture_options import PictureOptions
from retro.video.screen import Screen

Number = TypeVar("Number", bound=np.generic)
UNKNOWN_STYLE = Style("?", "?")
WORTH_ERASING = 6  # spaces, which take more bytes than the code that erases them


class Painter:
    """It remembers what the terminal shows, and where its cursor is and in what style."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._styles: Styles | None = None
        self._drawn_for: object = None
        self.forget()

    def forget(self) -> None:
        """Send every cell the next time."""
        self._shown: Cells | None = None
        self._place: Cell | None = None
        self._style = UNKNOWN_STYLE
        self._cursor_shows: bool | None = None

    def paint(self, screen: Screen, look: PictureOptions, size: tuple[int, int]) -> str:
        """The picture stands at the top left, and its border fills the rest of `size`."""
        drawn_for = (screen.display, look.palette, look.bright_blue, size)
        if self._styles is None or drawn_for != self._drawn_for:
            self._styles, self._drawn_for = Styles(self._terminal, screen.display, look), drawn_for
            self.forget()
        cells = _filling(cells_of(screen), screen.border, size)
        changed = np.ones(size, np.bool_)
        if self._shown is not None:
            changed = np.any([new != old for new, old in zip(cells, self._shown, strict=True)], 0)
        self._shown = cells
        parts = [self._show_cursor(False)] if changed.sum() > size[1] else []  # or it would flit
        # A colour takes more bytes than a move, so each is set only once.
        for run in sorted(runs_of(cells, changed), key=_colors):
            style = self._styles.of(run.paper if run.ink is None else run.ink, run.paper)
            if run.ink is None:
                style = style._replace(ink=self._style.ink)
            parts += self._move_to((run.row, run.column)), self._set(style), self._write(run, size)
        cursor = screen.cursor
        if cursor:
            parts.append(self._move_to((cursor.row, cursor.column)))
        return "".join([*parts, self._show_cursor(cursor is not None)])

    def _move_to(self, cell: Cell) -> str:
        before, self._place = self._place, cell
        if before == cell:
            return ""
        if before and before[0] == cell[0] and before[1] < cell[1]:
            return f"\x1b[{cell[1] - before[1]}C"  # so many to the right
        return str(self._terminal.move_yx(*cell))

    def _write(self, run: Run, size: tuple[int, int]) -> str:
        text = run.text.rstrip(" ")
        spaces = len(run.text) - len(text)
        if spaces >= WORTH_ERASING and self._terminal.erases_in_color:
            self._place = (run.row, run.column + len(text))
            return text + f"\x1b[{spaces}X"  # so many erased, and no move
        self._place = (run.row, run.end) if run.end < size[1] else None
        return run.text

    def _set(self, style: Style) -> str:
        before, self._style = self._style, style
        return "".join(new for new, old in zip(style, before, strict=True) if new != old)

    def _show_cursor(self, shows: bool) -> str:
        before, self._cursor_shows = self._cursor_shows, shows
        if before == shows:
            return ""
        return str(self._terminal.normal_cursor if shows else self._terminal.hide_cursor)


def _colors(run: Run) -> tuple[int, int]:
    return run.paper, -1 if run.ink is None else run.ink


def _filling(cells: Cells, border: int, size: tuple[int, int]) -> Cells:
    rows, columns = np.minimum(size, cells.ink.shape)

    def filled(part: NDArray[Number], rest: int) -> NDArray[Number]:
        whole = np.full(size, rest, part.dtype)
        whole[:rows, :columns] = part[:rows, :columns]
        return whole

    characters, ink, paper = cells
    return Cells(filled(characters, SPACE), filled(ink, border), filled(paper, border))
