"""Pictures of a whole set, as Dwarf Fortress, libtcod and REXPaint use."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np

from retro.files.picture import encode_png, picture_format, png_text
from retro.files.reading import FormatError
from retro.fonts.font import REVERSED, SET_SIZE, SPACE, Font, Glyphs, Source, choose_set
from retro.fonts.glyph_evidence import CLEAR, FAINT, LEGIBLE, variety
from retro.fonts.lines import SINGLE, are_plain_lines, has_cp437_lines, without_margins
from retro.fonts.options import CharsetOptions
from retro.fonts.orders import (
    detect_order,
    from_space,
    has_own_order,
    in_order,
    legibility,
    legibility_from_space,
    one_of_sets,
)
from retro.fonts.sheet_ink import MAX_PICTURE_SIDE, Pixels, decode, ink_of, paper_of, without_filler
from retro.video.charset import Order
from retro.video.codepages import CODES
from retro.video.textfont import MAX_SIDE

ACROSS = 16
LABEL = "retro sheet 2"  # the keyword of a PNG text

_FIRST_LABEL = "retro sheet 1"  # which has only the order and the shape
_LABEL = re.compile(
    r"(?P<order>cp437|screencode) (?P<shape>square|machine)"
    r"( (?P<width>[1-9][0-9]?)x(?P<height>[1-9][0-9]?) count (?P<count>[1-9][0-9]{0,4}))?"
    r"( address \$(?P<address>[0-9A-F]{4}))?"
)
_BLACK_AND_WHITE = (0xFF000000, 0xFFFFFFFF)
_COLUMNS = (ACROSS, 32, 8, 64, 128, 256, 4, 2, 1)
_STRIPS = (95, 96, 224)  # cells in one row, from the space on
_MIN_SIDE = 3
_LARGEST_CELL = MAX_PICTURE_SIDE // ACROSS
_FEWEST_CELLS = 64
_WIDEST_RULE = 2
_GLANCE = 9  # dots each way, at least, in a cell
_USUAL = 0.1  # the lead in legibility that an unusual grid needs
# libtcod's own layout, 32 cells across. Spaces mark those that neither machine uses.
_TCOD_ROWS = (
    " !\"#$%&'()*+,-./0123456789:;<=>?",
    "@[\\]^_`{|}~░▒▓│─┼┤┴├┬└┌┐┘",
    "↑↓←→▲▼◄►↕↔    ║═╬╣╩╠╦╚╔╗╝",
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "abcdefghijklmnopqrstuvwxyz",
)


class _Grid(NamedTuple):
    """One way to cut a picture into cells."""

    rows: int
    columns: int
    spare: int = 0  # pixels each way beyond the cells; negative if the last lacks its grid line

    def cell_size(self, pixels: Pixels) -> tuple[int, int] | None:
        height, odd_rows = divmod(pixels.shape[0] - self.spare, self.rows)
        width, odd_columns = divmod(pixels.shape[1] - self.spare, self.columns)
        fits = min(height, width) >= _MIN_SIDE and max(height, width) <= _LARGEST_CELL
        likely = self == _USUAL_GRID or width / 2 <= height <= width * 3
        return (height, width) if fits and likely and not odd_rows + odd_columns else None


_USUAL_GRID = _Grid(ACROSS, ACROSS)


class _Reading(NamedTuple):
    layout: str  # in words
    glyphs: Glyphs
    legibility: float
    starts_at_space: bool = False


def read_sheet(data: bytes, options: CharsetOptions) -> Font:
    pixels = decode(data)
    label = _LABEL.fullmatch(png_text(data, LABEL) or png_text(data, _FIRST_LABEL))
    if label:
        return _read_labelled(pixels, label, options)
    choose_set(1, options.index)
    best = _best_reading(pixels, told=bool(options.order))
    kind, glyphs = f"{picture_format(data)} sheet{best.layout}", best.glyphs
    if best.starts_at_space:
        return replace(from_space(kind, glyphs), square_pixels=True, source=Source.PICTURE)
    order = options.order or detect_order(glyphs) or Order.CP437
    if not options.order:
        if has_own_order(glyphs, order):
            raise FormatError("the sheet has an order of its own, which retro cannot follow")
        if order is Order.SCREEN_CODE and len(glyphs) % REVERSED:
            glyphs = _without_rearranged_graphics(glyphs)
    # Screen codes are drawn for a Commodore's dots, even if an editor has dropped the label.
    font = in_order(kind, glyphs, order, square_pixels=order is Order.CP437)
    return replace(font, source=Source.PICTURE)


def write_sheet(font: Font) -> bytes:
    """A PNG, white on black, labelled with all that the dots do not tell."""
    assert font.order
    count, height, width = font.glyphs.shape
    cells = np.pad(font.glyphs, ((0, -count % ACROSS), (0, 0), (0, 0)))
    dots = cells.reshape(-1, ACROSS, height, width).swapaxes(1, 2).reshape(-1, ACROSS * width)
    label = f"{font.order.value} {'square' if font.square_pixels else 'machine'}"
    label += f" {width}x{height} count {count}"
    label += "" if font.address is None else f" address ${font.address:04X}"
    return encode_png(np.dstack([dots * np.uint8(255)] * 3), {LABEL: label})


def _read_labelled(pixels: Pixels, label: re.Match[str], options: CharsetOptions) -> Font:
    """A sheet that retro wrote. Unless an editor has changed its layout, nothing is guessed."""
    glyphs = _as_labelled(pixels, label) if label["count"] else None
    if glyphs is None:
        glyphs = _best_reading(pixels, told=True).glyphs
    order = options.order or Order(label["order"])
    return replace(
        one_of_sets("PNG sheet", glyphs, order, options.index, order),
        square_pixels=label["shape"] == "square",
        source=Source.PICTURE,
        address=int(label["address"], 16) if label["address"] else None,
    )


def _as_labelled(pixels: Pixels, label: re.Match[str]) -> Glyphs | None:
    """None if it has been scaled or coloured. Rows may have been added, or spare cells drawn in."""
    width, height, count = map(int, label.group("width", "height", "count"))
    is_on_grid = pixels.shape[1] == ACROSS * width and not len(pixels) % height
    is_plain = np.isin(pixels.view("<u4"), _BLACK_AND_WHITE).all()
    if not (is_on_grid and is_plain and max(width, height) <= MAX_SIDE):
        return None
    cells = pixels[..., 0].reshape(-1, height, ACROSS, width).swapaxes(1, 2)
    glyphs: Glyphs = cells.reshape(-1, height, width) > 0
    return glyphs if glyphs[count:].any() else glyphs[:count]


def _best_reading(pixels: Pixels, told: bool) -> _Reading:
    """The way to read a picture in which its letters are clearest."""
    readings: list[_Reading] = []
    for grid in _grids():
        size = grid.cell_size(pixels)
        cells = _cut(pixels, grid, *size) if size else None
        if cells is not None and (grid == _USUAL_GRID or _may_have_letters(cells, grid)):
            readings += _readings(_glyphs(cells), grid)
            if grid == _USUAL_GRID and readings[0].legibility >= CLEAR + _USUAL:
                break
    usual = next((each for each in readings if not each.layout), None)
    best = max(readings, key=lambda each: each.legibility + _USUAL * (each is usual), default=None)
    # A blank first cell is evidence too, which a cursive font needs.
    is_likely = best is usual or (best and best.starts_at_space and not best.glyphs[0].any())
    if best and best.legibility >= (LEGIBLE if is_likely else LEGIBLE + _USUAL):
        return best
    if usual and (told or _looks_ruled(usual.glyphs)):
        return usual
    height, width, _ = pixels.shape
    raise FormatError(f"a picture of {width}x{height} is not a grid of glyphs")


def _grids() -> Iterator[_Grid]:
    """The usual one comes first."""
    spares = sorted(range(-_WIDEST_RULE, _WIDEST_RULE + 1), key=abs)
    for spare, columns in product(spares, _COLUMNS):
        most = SET_SIZE if columns < ACROSS else 4 * SET_SIZE
        counts = range(-(-_FEWEST_CELLS // columns), most // columns + 1)
        for rows in sorted(counts, key=lambda rows: rows * columns != SET_SIZE):
            yield _Grid(rows, columns, spare)
    yield from (_Grid(1, columns, spare) for spare, columns in product(spares, _STRIPS))


def _cut(pixels: Pixels, grid: _Grid, height: int, width: int) -> Pixels:
    """The first 256 cells, without the grid lines that the picture's size shows."""
    rows = min(grid.rows, SET_SIZE // grid.columns)
    if grid.spare < 0:
        pixels = np.pad(pixels, ((0, -grid.spare), (0, -grid.spare), (0, 0)), "edge")
    cells = pixels[: rows * height, : grid.columns * width]
    cells = cells.reshape(rows, height, grid.columns, width, 4).swapaxes(1, 2)
    cells = cells.reshape(-1, height, width, 4)
    if grid.spare:
        rule = abs(grid.spare)
        cells = cells[:, rule:, rule:] if grid.spare > 0 else cells[:, :-rule, :-rule]
    return without_filler(cells)


def _may_have_letters(cells: Pixels, grid: _Grid) -> bool:
    """A glance at some of the dots, so that a photograph is refused promptly."""
    down, across = (max(1, side // _GLANCE) for side in cells.shape[1:3])
    few = cells[:, ::down, ::across]
    return any(each.legibility >= FAINT for each in _readings(ink_of(few, paper_of(few)), grid))


def _glyphs(cells: Pixels) -> Glyphs:
    """The ink of each cell, halved if it is too large to use."""
    if max(cells.shape[1:3]) > MAX_SIDE:
        even = cells[:, : cells.shape[1] & ~1, : cells.shape[2] & ~1].astype(np.uint16)
        quarters = (even[:, y::2, x::2] for y, x in product((0, 1), repeat=2))
        cells = (np.sum(list(quarters), axis=0) // 4).astype(np.uint8)
    paper = paper_of(cells)
    return _without_rules(ink_of(cells, paper), cells != paper)


def _without_rules(glyphs: Glyphs, not_paper: Glyphs) -> Glyphs:
    """Take off grid lines that are drawn inside the cells, in any colour or in none."""
    always = not_paper.max(axis=3).min(axis=0)
    rows, columns = np.flatnonzero(~always.all(axis=1)), np.flatnonzero(~always.all(axis=0))
    if min(len(rows), len(columns)) >= _MIN_SIDE:
        glyphs = glyphs[:, rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    trimmed = without_margins(glyphs)
    has_gaps = np.less(trimmed.shape, glyphs.shape)[1:].all() and has_cp437_lines(trimmed)
    # In a narrow font the gap is also what keeps the letters apart.
    letters_touch = trimmed[ord("a") : ord("z") + 1].any(axis=(0, 1)).all() and trimmed.shape[2] < 8
    return trimmed if has_gaps and not letters_touch else glyphs


def _readings(cells: Glyphs, grid: _Grid) -> Iterator[_Reading]:
    """Each order in which the cells of a grid may stand."""

    def reading(layout: str, glyphs: Glyphs) -> _Reading:
        return _Reading(shape + layout, glyphs, max(legibility(glyphs, order) for order in Order))

    shape = "" if grid[:2] == _USUAL_GRID[:2] else f" of {grid.columns}x{grid.rows} cells"
    shape += " with grid lines" if grid.spare else ""
    yield reading("", cells)
    yield _Reading(f"{shape} from the space on", cells, legibility_from_space(cells), True)
    if len(cells) == SET_SIZE and grid.columns == ACROSS:
        yield reading(" in columns", cells[np.arange(SET_SIZE).reshape(ACROSS, ACROSS).T.ravel()])
    if len(cells) >= grid.columns * len(_TCOD_ROWS) and grid.columns == len(_TCOD_ROWS[0]):
        glyphs = np.zeros((SET_SIZE, *cells.shape[1:]), np.bool_)
        for row, characters in enumerate(_TCOD_ROWS):
            for column, character in enumerate(characters):
                if character != " ":
                    glyphs[CODES[Order.CP437][character]] = cells[row * grid.columns + column]
        yield reading(" in libtcod's layout", glyphs)


def _without_rearranged_graphics(glyphs: Glyphs) -> Glyphs:
    """A sheet of an odd length seldom keeps Commodore's order beyond the letters and digits."""
    codes = {piece: CODES[Order.SCREEN_CODE][piece] for piece in SINGLE}
    in_place = len(glyphs) > REVERSED and are_plain_lines(
        {piece: glyphs[code] for piece, code in codes.items()}
    )
    return glyphs[: REVERSED if in_place else REVERSED // 2]


def _looks_ruled(glyphs: Glyphs) -> bool:
    """For sheets with no readable letters: the shapes keep clear of the lines between cells."""
    if has_cp437_lines(glyphs):
        return True
    if glyphs[SPACE].any() or variety(glyphs) < SET_SIZE // 8:
        return False
    text = glyphs[SPACE + 1 : SET_SIZE // 2]
    rows, columns = text.mean(axis=(0, 2)), text.mean(axis=(0, 1))
    return all(min(lines[0], lines[-1]) < lines.max() / 4 for lines in (rows, columns))
