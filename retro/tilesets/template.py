"""The start of a set for a sheet of tiles: a table to fill in, and a picture of its places."""

import os
import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from retro.errors import RetroError
from retro.files.picture import encode_png
from retro.files.reading import FormatError, naming, read_file
from retro.files.writing import write_given_file
from retro.tilesets.loading import beside, builtin_tiles
from retro.tilesets.picture import SIZES, Grid, read_picture
from retro.tilesets.table import VERSION, read_table
from retro.tilesets.text import MAX_TEXT_BYTES
from retro.video.builtin import builtin_charset

MAX_TILES = 10_000

_LEAST_SIDE = 32  # pixels a tile in the numbered picture
_LETTER = 8
_SPACE = 6
_PAPER, _BEHIND_TILE, _INK = (24, 24, 24), (88, 96, 112), (255, 255, 85)


def size_in_name(sheet: Path) -> str | None:
    """Of a tile, as in `cave_8x16.png`. Larger numbers are the whole picture's."""
    pairs = re.findall(r"([0-9]+)x([0-9]+)", sheet.stem.lower())
    return next(("x".join(pair) for pair in pairs if all(int(n) in SIZES for n in pair)), None)


def write_template(sheet: Path, grid: Grid) -> Iterator[str]:
    """Write the two files beside `sheet`, and say what they are."""
    dots = read_picture(sheet)
    columns, rows = grid.places_in(dots)
    with naming(sheet):
        if sheet.suffix.lower() != ".png":
            raise FormatError("a sheet's name must end in .png")
        if not 0 < columns * rows <= MAX_TILES:
            raise FormatError(f"it has {columns * rows:,} such tiles, not 1 to {MAX_TILES:,}")
    table, numbered = beside(sheet, f"{sheet.stem}.txt"), sheet.with_stem(f"{sheet.stem}-numbered")
    if os.path.lexists(table) and not _is_blank(table):
        raise RetroError(f"{table}: this file is there already; move it away to start again")
    write_given_file(numbered, _numbered(dots, grid))
    write_given_file(table, _blank_table(grid).encode())
    yield "{}: {} columns and {} rows of {}x{} dots".format(sheet, columns, rows, *grid.size)
    if not grid.fills(dots):
        yield "That leaves dots over, so --size, --margin or --gap may be wrong."
    yield f"Wrote {table}, with every name. Fill in their places from {numbered}."


def _is_blank(table: Path) -> bool:
    """Whether it is as we wrote it, so that another grid can be tried."""
    try:
        data = read_file(table, MAX_TEXT_BYTES)
        return data == _blank_table(read_table(data).grid).encode()
    except RetroError:
        return False


def _blank_table(grid: Grid) -> str:
    lines = [
        f"retro tiles {VERSION}",
        "# Give a name its column and row, as in: hero = 3,0",
        "# A name that is left blank is drawn in retro's own tiles.",
        *(f"{name} = {across}x{down}" for name, (across, down) in grid._asdict().items()),
        "",
        *(f"{name} =" for name in builtin_tiles().sprites),
    ]
    return "\n".join([*lines, ""])


def _numbered(dots: NDArray[np.uint8], grid: Grid) -> bytes:
    """Each tile as the game would show it, over its column and row."""
    (columns, rows), letters = grid.places_in(dots), builtin_charset("cga").glyphs
    side = max(grid.size) * -(-_LEAST_SIDE // max(grid.size))
    width = max(side, len(f"{columns - 1},{rows - 1}") * _LETTER) + _SPACE
    height = side + _LETTER + 2 * _SPACE
    picture = np.full((rows * height + _SPACE, columns * width + _SPACE, 3), _PAPER, np.uint8)
    scale = side // max(grid.size)
    for column, row in product(range(columns), range(rows)):
        cell = picture[row * height + _SPACE :, column * width + _SPACE :]
        tile = grid.tile(dots, column, row)
        alpha = tile[..., 3:] / 255
        shown = (tile[..., :3] * alpha + _BEHIND_TILE * (1 - alpha)).round()
        cell[:side, :side] = shown.repeat(scale, 0).repeat(scale, 1)
        label = np.hstack(list(letters[list(f"{column},{row}".encode())]))
        cell[side + 2 :][:_LETTER, : label.shape[1]][label] = _INK
    return encode_png(picture)
