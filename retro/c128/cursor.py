"""The screen editor's blinking cursor."""

from retro.c128.memory import COLOR_RAM, SCREEN_RAM
from retro.c128.page import Page
from retro.c128.petscii import REVERSED
from retro.core.clock import Clock

FIRST_BLINK = 2
BLINK_FRAMES = 20


class Cursor:
    """It blinks by reversing the page's current cell in screen RAM, in the current colour."""

    def __init__(self, memory: bytearray, page: Page, clock: Clock) -> None:
        self._memory = memory
        self._page = page
        self._clock = clock
        self.steady = False
        self._lit_from: float | None = None
        self._covered_color: int | None = None

    @property
    def enabled(self) -> bool:
        return self._lit_from is not None

    def enable(self) -> None:
        self._lit_from = self._clock.now + FIRST_BLINK

    def disable(self) -> None:
        self._lit_from = None
        self._draw(lit=False)

    def blink(self) -> None:
        """Bring the cell up to the present frame."""
        if self._lit_from is not None:
            blinks = (self._clock.now - self._lit_from) // BLINK_FRAMES
            self._draw(lit=blinks >= 0 and (self.steady or blinks % 2 == 0))

    def _draw(self, lit: bool) -> None:
        cell = self._page.cell
        if lit and self._covered_color is None:
            self._covered_color = self._memory[COLOR_RAM + cell]
            self._memory[COLOR_RAM + cell] = self._page.color
            self._memory[SCREEN_RAM + cell] ^= REVERSED
        elif not lit and self._covered_color is not None:
            self._memory[COLOR_RAM + cell] = self._covered_color
            self._memory[SCREEN_RAM + cell] ^= REVERSED
            self._covered_color = None
