"""The screen editor: prints PETSCII, and lets the user roam the page to type a line."""

from collections.abc import Callable

from retro.c128 import petscii
from retro.c128.cursor import Cursor
from retro.c128.keyboard import Keyboard
from retro.c128.memory import BASES_SHADOW, COLUMNS, LOWER_CASE
from retro.c128.page import LAST_COLUMN, LAST_ROW, NO_SCROLLING, Page
from retro.c128.petscii import COLOR_CODES, QUOTE, REVERSED, SHIFTED, Control
from retro.c128.sid import Sid
from retro.core.clock import Clock

DEFAULT_TAB_STOPS = frozenset(range(0, COLUMNS, 8))
MAX_INSERTS = 255

# The attribute that stands for each of the editor's variables.
_OF_PAGE = {235: "row", 236: "column", 241: "color", 248: "limits"}
_OF_EDITOR = {240: "_previous", 243: "_reverse", 244: "_quoted", 245: "_inserts", 246: "_inserting"}
VARIABLES = _OF_PAGE | _OF_EDITOR

_PAGE_CONTROLS: dict[int, Callable[[Page], None]] = {
    Control.UP: Page.up,
    Control.DOWN: Page.down,
    Control.LEFT: Page.left,
    Control.RIGHT: Page.right,
    Control.DELETE: Page.delete,
    Control.CLEAR: Page.clear,
    Control.LINE_FEED: Page.line_feed,
}
_PAGE_ESCAPES: dict[str, Callable[[Page], None]] = {
    "@": Page.erase_to_page_end,
    "D": Page.delete_line,
    "I": Page.insert_row,
    "J": Page.to_line_start,
    "K": Page.to_line_end,
    "P": Page.erase_to_line_start,
    "Q": Page.erase_to_line_end,
    "V": Page.scroll_up,
    "W": Page.scroll_down,
}


class Editor:
    """The 40-column editor, without windows."""

    def __init__(self, memory: bytearray, keyboard: Keyboard, sid: Sid, clock: Clock) -> None:
        self._memory = memory
        self._keyboard = keyboard
        self._sid = sid
        self._clock = clock
        self.page = Page(memory)
        self.cursor = Cursor(memory, self.page, clock)
        self.tab_stops = DEFAULT_TAB_STOPS
        self.bell_enabled = True
        self.switches_case = True  # whether the codes for the two character sets are obeyed
        self.switches_modes = True  # likewise ESC A and ESC M, which outlast a prompt
        self._reverse = self._quoted = self._previous = 0
        self._inserts = 0  # gaps opened by INST and not yet filled
        self._inserting = 0  # with its top bit set, each character opens its own gap

    def read(self, address: int) -> int:
        return int(getattr(self.page if address in _OF_PAGE else self, VARIABLES[address]))

    def write(self, address: int, value: int) -> None:
        """Set one of the `VARIABLES`. Unlike the real cursor, this one stays on the screen."""
        page = self.page
        if VARIABLES[address] == "row" and page.stale_row is None:
            page.stale_row = page.row
        setattr(page if address in _OF_PAGE else self, VARIABLES[address], value)
        page.row, page.column = min(page.row, LAST_ROW), min(page.column, LAST_COLUMN)

    def print(self, codes: bytes) -> None:
        for code in codes:
            previous, self._previous = self._previous, code
            if not petscii.is_control(code) and previous != Control.ESCAPE:
                self._quoted ^= code == QUOTE
                self._show(code)
            elif code in (Control.RETURN, Control.SHIFT_RETURN):
                self.page.new_line()
                self._cancel_modes()
            elif previous == Control.ESCAPE:
                self._escape(code)
            elif self._shows_as_glyph(code):
                self._previous = 0
                self._show(code)
            else:
                self._control(code, previous)
            if self._inserts:
                self._quoted >>= 1

    def read_line(self) -> bytes:
        """Echo keys until Return, then read the cursor's line back from the screen."""
        self.page.input_start = self.page.cell
        while (code := self._wait_for_code()) != Control.RETURN:
            self.print(bytes([code]))
        line = bytearray()
        quoted = False
        for glyph in self.page.typed():
            code = petscii.from_screen_code(glyph, quoted)
            if code == Control.RETURN:  # a reversed M in quotes
                break
            quoted ^= code == QUOTE
            line.append(code)
        return bytes(line)

    def _wait_for_code(self) -> int:
        while (code := self._keyboard.read()) is None:
            self.cursor.enable()
            self._clock.wait_for_key()
            self.cursor.disable()
        return code

    def _shows_as_glyph(self, control: int) -> bool:
        if control == Control.ESCAPE:
            return False
        if self._quoted:
            return control != Control.DELETE
        return self._inserts > 0 and control != Control.INSERT

    def _show(self, code: int) -> None:
        if self._inserting & 0x80:
            self.page.insert()
            self._inserts = 0
        elif self._inserts:
            self._inserts -= 1
        self.page.put(petscii.to_screen_code(code) | (REVERSED if self._reverse else 0))

    def _cancel_modes(self) -> None:
        self._reverse = self._quoted = self._inserts = 0
        self.page.color &= 0xCF  # the two bits are underlining and flashing in 80 columns

    def _control(self, code: int, previous: int) -> None:
        page = self.page
        match code:
            case _ if code in _PAGE_CONTROLS:
                _PAGE_CONTROLS[code](page)
            case _ if code in COLOR_CODES:
                page.color = COLOR_CODES.index(code)
            case Control.REVERSE_ON | Control.REVERSE_OFF:
                self._reverse = REVERSED if code == Control.REVERSE_ON else 0
            case Control.INSERT:
                self._inserts = min(self._inserts + page.insert(), MAX_INSERTS)
            case Control.HOME:
                if previous == Control.HOME:  # this resets the window, and the links go with it
                    page.unlink()
                page.home()
            case Control.TAB:
                ahead = (stop for stop in self.tab_stops if stop > page.column)
                page.column = min(ahead, default=LAST_COLUMN)
            case Control.TAB_STOP:
                self.tab_stops ^= {page.column}
            case Control.LOWER_CASE if self.switches_case:
                self._memory[BASES_SHADOW] |= LOWER_CASE
            case Control.UPPER_CASE if self.switches_case:
                self._memory[BASES_SHADOW] &= ~LOWER_CASE
            case Control.BELL if self.bell_enabled:
                self._sid.ring_bell()

    def _escape(self, code: int) -> None:
        match letter := chr(code & ~SHIFTED):
            case _ if code == Control.ESCAPE:
                self._previous = 0
                self._cancel_modes()
            case _ if letter in _PAGE_ESCAPES:
                _PAGE_ESCAPES[letter](self.page)
            case "O":
                self._cancel_modes()
            case "A" | "C" if self.switches_modes:
                self._inserting = 0xFF if letter == "A" else 0
            case "L" | "M" if self.switches_modes:
                self.page.limits = NO_SCROLLING if letter == "M" else 0
            case "E" | "F":
                self.cursor.steady = letter == "E"
            case "G" | "H":
                self.bell_enabled = letter == "G"
            case "Y" | "Z":
                self.tab_stops = DEFAULT_TAB_STOPS if letter == "Y" else frozenset()
