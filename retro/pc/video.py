"""The BIOS's video services, which int 10h dispatches to."""

import numpy as np
from numpy.typing import NDArray

from retro.pc.cga import MEMORY_SIZE, MODE_PORT, ROWS, Cga
from retro.pc.speaker import Speaker

PAGES = 8  # the BIOS keeps eight cursors in every mode
ADDRESS_MASK = MEMORY_SIZE - 1
SPACE = 0x20
BELL, BACKSPACE, LINE_FEED, CARRIAGE_RETURN = 0x07, 0x08, 0x0A, 0x0D
MONOCHROME_MODE, GRAY_80_MODE, COLOR_80_MODE = 7, 2, 3
COLUMNS_BY_MODE = (40, 40, 80, 80)
_PORT_BY_MODE = (0x2C, 0x28, 0x2D, 0x29)


class Video:
    """Text output as IBM's BIOS does it. A position past the last column is in the next row."""

    def __init__(self, cga: Cga, speaker: Speaker) -> None:
        self._cga = cga
        self._memory = cga.memory
        self._speaker = speaker
        self.set_mode(COLOR_80_MODE)

    def set_mode(self, mode: int) -> None:
        """Function 00h: choose a text mode, blank every page and home every cursor."""
        if mode == MONOCHROME_MODE:
            mode = GRAY_80_MODE
        if not 0 <= mode < len(COLUMNS_BY_MODE):
            raise ValueError(f"video mode {mode} is not a text mode of the CGA")
        self.mode = mode
        self.columns = COLUMNS_BY_MODE[mode]
        self._cga.write_port(MODE_PORT, _PORT_BY_MODE[mode])
        self._page_size = 4096 if self.columns == 80 else 2048
        self._memory[:] = b" \x07" * (MEMORY_SIZE // 2)
        self.cursors = [(0, 0)] * PAGES
        self.select_page(0)
        self.set_cursor_shape(6, 7)
        self.set_border(0)

    def set_cursor_shape(self, start: int, end: int) -> None:
        """Function 01h. A start of 32 hides the cursor."""
        self.cursor_shape = start & 0xFF, end & 0xFF
        self._cga.cursor_start, self._cga.cursor_end = self.cursor_shape

    def set_cursor(self, page: int, row: int, column: int) -> None:
        """Function 02h."""
        page %= PAGES
        self.cursors[page] = (row & 0xFF, column & 0xFF)
        if page == self.page:
            self._cga.cursor_address = self._cursor_address(page)

    def select_page(self, page: int) -> None:
        """Function 05h: display another page."""
        self.page = page % PAGES
        # The BIOS goes by its own record, whatever a program has since told the 6845.
        self._page_start = self._cga.start_address = self.page * self._page_size & ADDRESS_MASK
        self._cga.cursor_address = self._cursor_address(self.page)

    def scroll_up(
        self, lines: int, attribute: int, top: int, left: int, bottom: int, right: int
    ) -> None:
        """Function 06h, on the displayed page. Scrolling by 0 lines clears the window."""
        self._scroll(range(top, min(bottom, ROWS - 1) + 1), lines, attribute, left, right)

    def scroll_down(
        self, lines: int, attribute: int, top: int, left: int, bottom: int, right: int
    ) -> None:
        """Function 07h."""
        self._scroll(range(min(bottom, ROWS - 1), top - 1, -1), lines, attribute, left, right)

    def read_cell(self, page: int) -> tuple[int, int]:
        """Function 08h: the code and attribute at the page's cursor."""
        address = self._cursor_address(page % PAGES)
        return self._memory[address], self._memory[address + 1]

    def write_cell(self, page: int, code: int, attribute: int, count: int = 1) -> None:
        """Function 09h: write at the page's cursor, which stays where it is."""
        memory = self._memory
        address = self._cursor_address(page % PAGES)
        while count > 0:
            memory[address] = code & 0xFF
            memory[address + 1] = attribute & 0xFF
            address = address + 2 & ADDRESS_MASK
            count -= 1

    def put(self, page: int, row: int, column: int, code: int, attribute: int) -> None:
        """Functions 02h and 09h in one call, for a program that draws cell by cell."""
        self.cursors[page] = (row, column)
        address = page * self._page_size + 2 * (row * self.columns + column) & ADDRESS_MASK
        if page == self.page:
            self._cga.cursor_address = address
        self._memory[address] = code
        self._memory[address + 1] = attribute

    def put_changes(
        self, page: int, row: int, column: int, old: bytearray, new: bytes, attribute: int
    ) -> None:
        """`put` each code of `new` that differs from its counterpart in `old`, left to right."""
        memory, last = self._memory, None
        address = start = page * self._page_size + 2 * (row * self.columns + column)
        for was, code in zip(old, new, strict=False):
            if was != code:
                memory[address] = code
                memory[address + 1] = attribute
                last = address
            address += 2
        if last is not None:
            self.put(page, row, column + (last - start) // 2, memory[last], attribute)

    def put_many(
        self,
        page: int,
        cells: NDArray[np.intp],
        codes: NDArray[np.uint8],
        attributes: NDArray[np.uint8],
    ) -> None:
        """`put` to each of `cells`, which count from the top left, but leave the cursor alone."""
        addresses = page * self._page_size + 2 * cells
        self._cga.vram[addresses] = codes
        self._cga.vram[addresses + 1] = attributes

    def write_code(self, page: int, code: int, count: int = 1) -> None:
        """Function 0Ah: like `write_cell`, but the cells keep their attributes."""
        first = self._cursor_address(page % PAGES)
        for address in range(first, first + 2 * count, 2):
            self._memory[address & ADDRESS_MASK] = code & 0xFF

    def set_border(self, color: int) -> None:
        """Function 0Bh."""
        self._cga.border = color & 0x0F

    def teletype(self, code: int) -> None:
        """Function 0Eh: print on the displayed page, obeying BEL, BS, LF and CR."""
        page = self.page
        row, column = self.cursors[page]
        if code == BELL:
            self._speaker.beep()
        elif code == BACKSPACE:
            self.set_cursor(page, row, max(column - 1, 0))
        elif code == CARRIAGE_RETURN:
            self.set_cursor(page, row, 0)
        elif code == LINE_FEED:
            self._next_row(row, column)
        else:
            self._memory[self._cursor_address(page)] = code & 0xFF
            if column + 1 == self.columns:
                self._next_row(row, 0)
            else:
                self.set_cursor(page, row, column + 1)

    def _next_row(self, row: int, column: int) -> None:
        if row != ROWS - 1:
            self.set_cursor(self.page, row + 1, column)
            return
        self.set_cursor(self.page, row, column)
        _, attribute = self.read_cell(self.page)
        self.scroll_up(1, attribute, 0, 0, ROWS - 1, self.columns - 1)

    def _scroll(self, rows: range, lines: int, attribute: int, left: int, right: int) -> None:
        """Move each of `rows` towards the first, and blank those left over."""
        width = min(right, self.columns - 1) - left + 1
        if width <= 0:
            return
        memory = self._memory
        blank = bytes((SPACE, attribute & 0xFF)) * width
        size = len(blank)
        if not lines and rows and width == self.columns:  # whole rows lie end to end
            start = self._page_start + min(rows[0], rows[-1]) * size
            memory[start : start + size * len(rows)] = blank * len(rows)
            return
        starts = [self._page_start + 2 * (row * self.columns + left) for row in rows]
        sources = starts[lines:] if lines else []
        for target, source in zip(starts, sources, strict=False):
            memory[target : target + size] = memory[source : source + size]
        for target in starts[len(sources) :]:
            memory[target : target + size] = blank

    def _cursor_address(self, page: int) -> int:
        row, column = self.cursors[page]
        return page * self._page_size + 2 * (row * self.columns + column) & ADDRESS_MASK
