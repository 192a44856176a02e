"""Menus and panels in the machine's own colours, laid over or beside its picture."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from retro.video.charset import Charset, Order
from retro.video.codepages import CODES
from retro.video.panels.lettering import Font, spaced_letters
from retro.video.panels.panel import Panel
from retro.video.screen import Inset, PanelFonts, Screen
from retro.video.tiles.view import TileView

_SPACE = 0x20
_TALL_DOTS = 0.6  # a dot's width over its height
_REVERSED = 0x80
_BUILT_IN = 1  # its number in `PanelFonts.cells`

# For a character that a set lacks: the stand-ins to try, best first.
_STAND_INS = {
    character: stand_ins
    for characters, stand_ins in {
        "═━": "─",
        "║┃|": "│",
        "╔╭": "┌",
        "╗╮": "┐",
        "╚╰": "└",
        "╝╯": "┘",
        "╠╞╟": "├",
        "╣╡╢": "┤",
        "╦╤╥": "┬",
        "╩╧╨": "┴",
        "╬╪╫": "┼",
        "░▓": "▒",
        "•●■": "•●",
        "·∙…": "·.",
        "►▶→»": "►>",
        "◄◀«": "◄<",
        "▲^": "↑",
        "▼↓": "V",
        "✓√": "√*",
        "×": "xX",
        "_": "▁",
        "~–—−": "-",
        "`‘’": "'",
        "“”": '"',
        "{": "(",
        "}": ")",
        "\\": "╲",
        "\t": " ",
    }.items()
    for character in characters
}
# Commodore's set has these only as the reverse of another glyph.
_REVERSE_OF = {"█": " ", "▀": "▄", "▐": "▌"}


def compose(screen: Screen, panels: Sequence[Panel]) -> Screen:
    """A new screen with the panels drawn in order. It grows to hold any that reach outside."""
    panels = _visible(panels)
    if not panels:
        return screen
    rows, columns = screen.codes.shape
    top, left = origin(panels)
    shape = (
        top + max(rows, *(panel.row + panel.height for panel in panels)),
        left + max(columns, *(panel.column + panel.width for panel in panels)),
    )

    tiles = screen.tiles and screen.tiles.under(panels, top, left)
    if tiles and tiles.map:  # the tile painter places these
        panels = [panel for panel in panels if panel.pin is None]

    def grown(cells: ArrayLike, fill: int) -> NDArray[np.uint8]:
        larger = np.full(shape, fill, np.uint8)
        larger[top : top + rows, left : left + columns] = cells
        return larger

    codes = grown(screen.codes, _SPACE)
    ink, paper = grown(screen.ink, screen.border), grown(screen.paper, screen.border)
    multicolor = screen.multicolor
    multicolor = multicolor and multicolor._replace(cells=grown(multicolor.cells, 0).view(np.bool_))
    earlier, sets = screen.fonts or (0, (_lettering(screen),))
    fonts = grown(earlier, _BUILT_IN)
    for panel in panels:
        if isinstance(panel.font, Charset):
            sets += () if panel.font in sets else (panel.font,)
            font, order = 1 + sets.index(panel.font), panel.font.order
        elif panel.font is Font.GAME:
            font, order = 0, screen.charset.order
        else:
            font, order = _BUILT_IN, Order.CP437
        row, column, width = top + panel.row, left + panel.column, panel.width
        area = np.s_[row : row + panel.height, column : column + width]
        lines = [line.ljust(width) for line in panel.lines]
        text = b"".join(
            each.encode("latin-1") if panel.by_code else encode(each, order) for each in lines
        )
        codes[area] = np.frombuffer(text, np.uint8).reshape(-1, width)
        ink[area], paper[area], fonts[area] = panel.ink, panel.paper, font
        if multicolor:
            multicolor.cells[area] = False

    inset = screen.inset
    inset = inset and inset._replace(row=top + inset.row, column=left + inset.column)
    for panel in panels:
        if panel.inset:
            inset = Inset(
                top + panel.row, left + panel.column, panel.height, _inside(panel, screen)
            )

    cursor = screen.cursor
    if cursor and not any(panel.covers(cursor.row, cursor.column) for panel in panels):
        cursor = cursor._replace(row=top + cursor.row, column=left + cursor.column)
    else:
        cursor = None
    return replace(
        screen,
        codes=codes,
        ink=ink,
        paper=paper,
        cursor=cursor,
        multicolor=multicolor,
        fonts=PanelFonts(fonts, sets),
        tiles=tiles,
        inset=inset,
    )


def _lettering(screen: Screen) -> Charset | None:
    """Lines that touch are hard to read, unless the dots are as tall as in a PC's 80 columns."""
    has_tall_dots = screen.display.pixel_aspect < _TALL_DOTS and not screen.charset.square_pixels
    return None if has_tall_dots else spaced_letters(*screen.panel_cell)


def _inside(panel: Panel, like: Screen) -> Screen:
    """Its inset, as a screen that has the font and the tiles of another."""
    cell = np.full((1, 1), panel.paper, np.uint8)
    tiles = like.tiles and TileView(like.tiles.tiles, None)
    corner = Screen(cell, cell, cell, panel.paper, None, like.charset, like.display, tiles=tiles)
    return compose(corner, panel.inset)


def origin(panels: Sequence[Panel]) -> tuple[int, int]:
    """The row and column at which `compose` puts the game's first cell."""
    panels = _visible(panels)
    return -min([0, *(p.row for p in panels)]), -min([0, *(p.column for p in panels)])


def boxed(
    lines: Sequence[str],
    ink: int,
    paper: int,
    *,
    title: str = "",
    row: int = 0,
    column: int = 0,
    width: int | None = None,
    height: int | None = None,
) -> Panel:
    """Text in a frame, starting one row and two columns in. It is cut to a given outer size.

    >>> print(*boxed(["Resume", "Quit"], 7, 0, title="Menu").lines, sep="\\n")
    ┌─ Menu ─┐
    │ Resume │
    │ Quit   │
    └────────┘
    """
    room = max([len(title), *map(len, lines)]) if width is None else max(width - 4, 0)
    count = len(lines) if height is None else max(height - 2, 0)
    heading = f" {title[:room]} " if title else ""
    text = [*lines, *[""] * count][:count]
    framed = (
        f"┌{heading.center(room + 2, '─')}┐",
        *(f"│ {line[:room].ljust(room)} │" for line in text),
        f"└{'─' * (room + 2)}┘",
    )
    return Panel(row, column, framed, ink, paper)


def centered(panel: Panel, screen: Screen) -> Panel:
    """The panel moved to the middle of the screen."""
    rows, columns = screen.codes.shape
    return replace(panel, row=(rows - panel.height) // 2, column=(columns - panel.width) // 2)


def blank_screen(like: Screen, paper: int) -> Screen:
    """An empty screen of one colour, border included, with the grid and font of another."""
    colors = np.full_like(like.codes, paper)
    codes = np.full_like(like.codes, _SPACE)
    return Screen(codes, colors, colors.copy(), paper, None, like.charset, like.display)


@lru_cache(maxsize=512)
def encode(text: str, order: Order) -> bytes:
    """One code for each character: its own, else a look-alike's, else a question mark's."""
    return bytes(_code(character, order) for character in text)


@lru_cache(maxsize=512)
def _code(character: str, order: Order) -> int:
    codes = CODES[order]
    if order is Order.SCREEN_CODE and character in _REVERSE_OF:
        return codes[_REVERSE_OF[character]] | _REVERSED
    unaccented = unicodedata.normalize("NFKD", character)[0]
    choices = (character, *_STAND_INS.get(character, ""), unaccented, unaccented.upper(), "?")
    return next(codes[choice] for choice in choices if choice in codes)


def _visible(panels: Sequence[Panel]) -> list[Panel]:
    return [panel for panel in panels if panel.width]
