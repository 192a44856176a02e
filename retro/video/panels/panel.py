"""What menus, notices and side panels are made of."""

from collections.abc import Sequence
from dataclasses import dataclass

from retro.video.charset import Charset
from retro.video.panels.lettering import Font


@dataclass(frozen=True)
class Panel:
    """A rectangle of text, with its corner at a cell of the game's screen or outside it.

    Short lines are padded with spaces. `ink` and `paper` are palette numbers. `font` is the
    built-in one, the game's, or a set such as `lettering.redrawn` makes, stretched to the cells.
    """

    row: int
    column: int
    lines: Sequence[str]
    ink: int
    paper: int
    font: Font | Charset = Font.BUILT_IN
    icon: str = ""  # with tiles on, this sprite is drawn in place of the text
    pin: tuple[int, int] | None = None  # the cell of the map that it marks; it moves with the tile
    by_code: bool = False  # each character's number is a code of the font, whatever that draws
    modal: bool = False  # while it shows, the mouse points at text, not at tiles
    inset: Sequence["Panel"] = ()  # shown in its place and counted from its corner, in lower rows

    @property
    def height(self) -> int:
        return len(self.lines)

    @property
    def width(self) -> int:
        return max(map(len, self.lines), default=0)

    def covers(self, row: int, column: int) -> bool:
        return 0 <= row - self.row < self.height and 0 <= column - self.column < self.width
