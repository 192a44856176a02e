"""Writing to the two video pages, as the original does it.

It keeps a shadow of each page's characters and writes only those that differ, so a character
that is already there keeps its old colour.
"""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.games.mag.build import Build
from retro.games.mag.options import ScreenMode
from retro.games.mag.screens.colors import GRAY
from retro.games.mag.world.geometry import CELLS, COLUMNS, ROWS, Cell
from retro.pc.video import Video

MAP_PAGE, SPARE_PAGE = 0, 1
SPACE = 0x20
HIDDEN_CURSOR = 32
SHADOW_SIZE = 2 * CELLS + 2 * COLUMNS  # a very long status line runs past the end of its row
VIDEO_MODES = {ScreenMode.COLOR: 3, ScreenMode.MONO_COLOR: 2, ScreenMode.MONOCHROME: 7}

Page = Annotated[int, range(2)]


class PageText(NamedTuple):
    """What a page says, for an onlooker who cannot tell its words from its picture."""

    title: str
    lines: tuple[str, ...] = ()  # none if the page is plain text, to be read off the screen


def fit_to_cp437(text: str) -> str:
    """Replace what the PC cannot show: an accent is dropped, anything else becomes `?`."""
    return "".join(map(_nearest_character, unicodedata.normalize("NFC", text)))


def _nearest_character(character: str) -> str:
    plain = {"’": "'", "‘": "'"}.get(character) or unicodedata.normalize("NFKD", character)[0]
    return next((c for c in (character, plain) if c.encode("cp437", "ignore")), "?")


@dataclass(slots=True)
class Display:
    """The game's own record of the screen, through which it calls the BIOS."""

    mode: ScreenMode = ScreenMode.COLOR
    shadow: bytearray = field(default_factory=lambda: bytearray([SPACE]) * SHADOW_SIZE)
    active: Page = MAP_PAGE  # written to
    visible: Page = MAP_PAGE
    attribute: int = 0
    row: int = 0  # where the next character goes; the column can pass 79
    column: int = 0
    dirty: dict[int, list[int]] = field(default_factory=dict)  # row: first and last column
    in_color: bool = field(init=False)
    page_text: PageText = field(init=False, compare=False)  # of the latest page
    video: Video = field(init=False)
    rewrites_above: int = field(init=False)  # such a code is written even if it is there

    def __post_init__(self) -> None:
        self.in_color = self.mode is ScreenMode.COLOR
        self.page_text = PageText("")

    def connect(self, video: Video, build: Build) -> None:
        self.video = video
        # GCC compares a signed with an unsigned char, so that codes above 127 never match.
        self.rewrites_above = 255 if build is Build.DOS else 127

    def set_mode(self, mode: ScreenMode) -> None:
        self.mode = mode
        self.in_color = mode is ScreenMode.COLOR
        if not self.in_color:
            self.attribute = GRAY
        self.video.set_mode(VIDEO_MODES[mode])
        self.show_cursor(False)

    def use_pages(self, *, active: int, visible: int) -> None:
        self.active = active
        self.visible = visible
        self.video.select_page(visible)

    def note_page(self, title: str, *lines: str) -> None:
        self.page_text = PageText(title, lines)

    def color(self, attribute: int) -> None:
        self.attribute = attribute if self.in_color else GRAY

    def move(self, row: int, column: int) -> None:
        self.row = row
        self.column = column

    def place_cursor(self, row: int, column: int) -> None:
        self.video.set_cursor(self.active, row, column)

    def fetch_cursor(self) -> None:
        """Bring the cursor to where the next character would go."""
        self.place_cursor(self.row, self.column)

    def show_cursor(self, shown: bool) -> None:
        start, end = (2, 12) if self.mode is ScreenMode.MONOCHROME else (0, 7)
        if shown:
            self.video.set_cursor_shape(start, end + 7)
        else:
            self.video.set_cursor_shape(start + HIDDEN_CURSOR, end + 12)

    def write(self, text: str) -> None:
        codes = text.encode("ascii") if text.isascii() else text.encode("cp437", "replace")
        start, length = self.active * CELLS + self.row * COLUMNS + self.column, len(codes)
        before = self.shadow[start : start + length]
        if before != codes:
            self.video.put_changes(
                self.active, self.row, self.column, before, codes, self.attribute
            )
            self.shadow[start : start + len(before)] = codes[: len(before)]
        self.column += length

    def write_at(self, row: int, column: int, text: str) -> None:
        self.row = row
        self.column = column
        self.write(text)

    def put(self, row: int, column: int, code: int) -> None:
        """Write one character without moving on."""
        self.row = row
        self.column = column
        page = self.active
        offset = page * CELLS + row * COLUMNS + column
        if code > self.rewrites_above or self.shadow[offset] != code:
            self.video.put(page, row, column, code, self.attribute)
            self.shadow[offset] = code

    def put_cell(self, cell: Cell, code: int) -> None:
        self.put(cell // COLUMNS, cell % COLUMNS, code)

    def put_many(
        self, cells: NDArray[np.intp], codes: NDArray[np.uint8], attributes: NDArray[np.uint8]
    ) -> None:
        """Write codes on a blank page. The writing position stays."""
        shown = attributes if self.in_color else np.full_like(attributes, GRAY)
        self.video.put_many(self.active, cells, codes, shown)
        np.frombuffer(self.shadow, np.uint8)[self.active * CELLS + cells] = codes

    def clear_to_line_end(self) -> None:
        start = self.active * CELLS + self.row * COLUMNS
        written = self.shadow[start + self.column : start + COLUMNS].rstrip(b" ")
        end = max(self.column, COLUMNS)
        if written:
            self.write(" " * len(written))
        self.column = end

    def clear(self) -> None:
        """Blank the page on display, but the shadow of the active one."""
        start = self.active * CELLS
        self.shadow[start : start + CELLS] = bytes([SPACE]) * CELLS
        self.video.scroll_up(0, GRAY, 0, 0, ROWS, COLUMNS - 1)
        self.place_cursor(0, 0)
        self.move(0, 0)

    def mark_dirty(self, row: int, first: int, last: int) -> None:
        """Widen the part of a row that the next redraw covers."""
        span = self.dirty.get(row)
        if span is None:
            self.dirty[row] = [first, last]
            return
        if first < span[0]:
            span[0] = first
        if last > span[1]:
            span[1] = last

    def mark_dirty_cell(self, cell: Cell) -> None:
        self.mark_dirty_cells((cell,))

    def mark_dirty_cells(self, cells: Iterable[Cell]) -> None:
        dirty = self.dirty
        for cell in cells:
            row, column = cell // COLUMNS, cell % COLUMNS
            if row not in dirty:
                dirty[row] = [column, column]
            elif column < (span := dirty[row])[0]:
                span[0] = column
            elif column > span[1]:
                span[1] = column

    def mark_dirty_around(self, cell: Cell) -> None:
        row, column = divmod(cell, COLUMNS)
        self.mark_dirty(row - 1, column - 1, column + 1)
        self.mark_dirty(row, column - 1, column + 1)
        self.mark_dirty(row + 1, column - 1, column + 1)
