"""The editor's page: 25 rows that link into logical lines, and a cursor among them."""

from retro.c128.memory import CELLS, COLOR_RAM, COLUMNS, ROWS, SCREEN_RAM
from retro.c128.petscii import SPACE

LAST_ROW = ROWS - 1
LAST_COLUMN = COLUMNS - 1
LIGHT_GREEN = 13
NO_SCROLLING, NO_LINKING = 0x80, 0x40


class Page:
    """Moves the cursor and the cells in screen and colour RAM. A cell is a number, 0 to 999."""

    def __init__(self, memory: bytearray) -> None:
        self._memory = memory
        self.row = self.column = 0
        self.color = LIGHT_GREEN
        # Whether a row continues the one above. The extra entry ends the last line.
        self.linked = [False] * (ROWS + 1)
        # Where typing began. Once the cursor has left that line, Return reads a whole line.
        self.input_start: int | None = None
        self.limits = 0  # NO_SCROLLING and NO_LINKING
        # After a poke to the row, the editor points at the old one until it next works that out.
        self.stale_row: int | None = None
        self.clear()

    @property
    def cell(self) -> int:
        return self.row * COLUMNS + self.column

    @cell.setter
    def cell(self, cell: int) -> None:
        self.row, self.column = divmod(cell, COLUMNS)
        self.stale_row = None

    def line_start(self) -> int:
        """The first cell of the cursor's logical line."""
        row = self.row
        while self.linked[row]:
            row -= 1
        return row * COLUMNS

    def line_stop(self) -> int:
        """The cell after the last of the cursor's logical line."""
        return self.linked.index(False, self.row + 1) * COLUMNS

    def text_end(self) -> int:
        """The line's last cell that is not blank, or its first cell."""
        start = self.line_start()
        text = self._memory[SCREEN_RAM + start : SCREEN_RAM + self.line_stop()].rstrip(b" ")
        return start + max(len(text) - 1, 0)

    def typed(self) -> bytes:
        """The screen codes that Return hands to the program."""
        start = max(self.line_start(), self.input_start or 0)
        return bytes(self._memory[SCREEN_RAM + start : SCREEN_RAM + self.text_end() + 1])

    def put(self, glyph: int) -> None:
        cell = (self.row if self.stale_row is None else self.stale_row) * COLUMNS + self.column
        self.stale_row = None
        self._memory[SCREEN_RAM + cell] = glyph
        self._memory[COLOR_RAM + cell] = self.color
        self._advance()

    def home(self) -> None:
        self.cell = self.input_start = 0

    def clear(self) -> None:
        self._blank(0, CELLS)
        self.unlink()
        self.home()

    def unlink(self) -> None:
        self.linked = [False] * (ROWS + 1)

    def up(self) -> None:
        if self.row > 0:
            self._cross_top_of_row()
            self.cell -= COLUMNS

    def down(self) -> None:
        self._next_row()
        self._cross_top_of_row()

    def left(self) -> None:
        if self.column > 0:
            self.column -= 1
        elif self.row > 0:
            self.up()
            self.column = LAST_COLUMN

    def right(self) -> None:
        if self.column < LAST_COLUMN:
            self.column += 1
        else:
            self.column = 0
            self.down()

    def to_line_start(self) -> None:
        self.cell = self.line_start()

    def to_line_end(self) -> None:
        self.cell = self.text_end()
        self._advance()

    def line_feed(self) -> None:
        self.row = self.text_end() // COLUMNS
        self._next_row()

    def new_line(self) -> None:
        """Go to the row after the line's text. Blank rows at its end become a line of their own."""
        self.row, self.column = self.text_end() // COLUMNS, 0
        self.linked[self.row + 1] = False
        self._next_row()

    def delete(self) -> None:
        """Pull the rest of the line over the cell to the left."""
        if self.cell > 0:
            self.left()
            stop = self.line_stop()
            self._move(self.cell + 1, stop, by=-1)
            self._blank(stop - 1, stop)

    def insert(self) -> bool:
        """Push the rest of the line to the right, onto a new row if need be and `limits` allow."""
        gap, end = self.cell, self.text_end()
        self.cell = end
        has_room = end < gap or self._advance()
        if end == CELLS - 1 and self.cell != end and gap >= COLUMNS:
            gap -= COLUMNS  # the page has scrolled
        if has_room and end >= gap:
            self._move(gap, self.cell, by=1)
            self._blank(gap, gap + 1)
        self.cell = gap
        return has_room

    def erase_to_line_start(self) -> None:
        self._blank(self.line_start(), self.cell + 1)

    def erase_to_line_end(self) -> None:
        self._blank(self.cell, self.line_stop())

    def erase_to_page_end(self) -> None:
        self._blank(self.cell, CELLS)

    def insert_row(self) -> None:
        linked = self.linked[self.row] and self.row < LAST_ROW
        self._open_row(self.row, linked)
        self.column = 0
        if linked and self.input_start is not None:
            self.input_start -= self.input_start % COLUMNS
        else:
            self.input_start = None

    def delete_line(self) -> None:
        self.to_line_start()
        for _ in range(self.row, self.line_stop() // COLUMNS):
            self._close_row(self.row)
        self.input_start = None

    def scroll_up(self) -> None:
        whole_line = self.limits & NO_SCROLLING and self.linked[1]
        self._close_row(0)
        if self.input_start is not None:
            self.input_start = self.input_start - COLUMNS if self.input_start >= COLUMNS else None
        if whole_line:
            self.scroll_up()

    def scroll_down(self) -> None:
        self._cross_top_of_row()
        self._open_row(0, linked=False)

    def _advance(self) -> bool:
        """Step past a character. A line that outgrows its rows gets another, or this is False."""
        if self.column < LAST_COLUMN:
            self.column += 1
            return True
        if self.row == LAST_ROW and self.limits & NO_SCROLLING:
            return False
        self.column = 0
        self._next_row()
        if not (self.linked[self.row] or self.limits & NO_LINKING):
            self._open_row(self.row, linked=True)
        return self.linked[self.row]

    def _next_row(self) -> None:
        self.stale_row = None
        if self.row < LAST_ROW or self.limits & NO_SCROLLING:
            self.row = (self.row + 1) % ROWS
        else:
            self.scroll_up()

    def _cross_top_of_row(self) -> None:
        if not self.linked[self.row]:
            self.input_start = None

    def _open_row(self, row: int, linked: bool) -> None:
        start = row * COLUMNS
        self._move(start, CELLS - COLUMNS, by=COLUMNS)
        self._blank(start, start + COLUMNS)
        self.linked[row:ROWS] = [linked, *self.linked[row:LAST_ROW]]
        if self.input_start is not None and self.input_start >= start:
            self.input_start += COLUMNS

    def _close_row(self, row: int) -> None:
        self._move((row + 1) * COLUMNS, CELLS, by=-COLUMNS)
        self._blank(CELLS - COLUMNS, CELLS)
        self.linked[row:] = [False, *self.linked[row + 2 :], False]

    def _move(self, start: int, stop: int, by: int) -> None:
        for base in SCREEN_RAM, COLOR_RAM:
            cells = self._memory[base + start : base + stop]
            self._memory[base + start + by : base + stop + by] = cells

    def _blank(self, start: int, stop: int) -> None:
        self.stale_row = None
        for base, value in (SCREEN_RAM, SPACE), (COLOR_RAM, self.color):
            self._memory[base + start : base + stop] = bytes([value]) * (stop - start)
