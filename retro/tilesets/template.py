"""The start of a set for some sheets of tiles: a table to fill in, and pictures of their places."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path

import numpy as np

from retro.errors import RetroError
from retro.files.picture import Pixels, encode_png
from retro.files.reading import FormatError, naming, read_file
from retro.files.writing import write_given_file
from retro.tilesets.finding import pictures_in
from retro.tilesets.folder import Folder
from retro.tilesets.grid import SIZES, Grid
from retro.tilesets.grid_finding import better_grid, shown_grid
from retro.tilesets.loading import known_names
from retro.tilesets.picture import PICTURE_ENDINGS, read_picture
from retro.tilesets.table import VERSION, is_table
from retro.tilesets.text import MAX_TEXT_BYTES
from retro.video.builtin import builtin_charset

MAX_TILES = 20_000  # on one sheet, so that its numbered picture can be made in 500 MB

_NUMBERED = "-numbered"
_USUAL_SIDE = 32  # pixels a tile in the numbered picture
_LETTER = 8
_SPACE = 6
_PAPER, _BEHIND_TILE, _INK = (24, 24, 24, 255), (88, 96, 112), (255, 255, 85, 255)
_ADVICE = (
    "# Give a name the column and row of its tile, as in: hero = 3,0",
    "# A name that is left blank is drawn as its sort, such as weapon, or else in retro's tiles.",
    "# A name that is left blank is drawn in retro's own tiles.",  # as version 1 had these two
    "# Give a name its column and row, as in: hero = 3,0",
)
_OTHER_PICTURES = "# For a tile of another picture, put that picture's name first: "
_UNTOUCHED = re.compile(
    rf"retro tiles \d|(picture|size|margin|gap) = .*|[a-z0-9 /-]+ =|{_OTHER_PICTURES}.*|"
)


def write_template(paths: Sequence[Path], given: Mapping[str, str]) -> Iterator[str]:
    """Write the files beside the sheets or in their folder, and say what they are.

    `given` has what the player says of the grid, by the names of its fields.
    """
    Grid().changed(given)  # a wrong number is told before any file is read
    sheets = _sheets(paths)
    grid = _grid(sheets, given)
    lines, usable = [], []
    for sheet in sheets:
        dots = read_picture(sheet)
        columns, rows = grid.places_in(dots)
        if 0 < columns * rows <= MAX_TILES:
            usable.append(sheet)
            lines.append(
                "{}: {} columns and {} rows of {}x{} dots".format(sheet, columns, rows, *grid.size)
            )
            lines += _doubt(dots, grid)
        else:
            lines.append(f"{sheet}: it has {columns * rows:,} such tiles, not 1 to {MAX_TILES:,}")
    if not usable:
        raise FormatError(lines[0])
    table = _table_path(usable)
    for sheet in usable:
        write_given_file(_numbered_path(sheet), _numbered(read_picture(sheet), grid))
    write_given_file(table, _blank_table(usable, grid).encode())
    yield from lines
    places = _numbered_path(usable[0]) if len(usable) == 1 else f"the *{_NUMBERED}.png beside it"
    yield f"Wrote {table}, with every name. Fill in their places from {places}."


def _sheets(paths: Sequence[Path]) -> list[Path]:
    """A folder stands for its pictures. Numbered ones from an earlier run are left out."""
    sheets = []
    for path in paths:
        is_folder = os.path.isdir(path)  # noqa: PTH112 (Path's own raises where it may not look)
        sheets += [path / name for name in pictures_in(Folder(path))] if is_folder else [path]
    numbered = set(map(_numbered_path, sheets))
    sheets = [sheet for sheet in dict.fromkeys(sheets) if sheet not in numbered]
    if not sheets:
        raise FormatError(f"{paths[0]}: there is no PNG or BMP in this folder")
    for sheet in sheets:
        with naming(sheet):
            if sheet.suffix.lower() not in PICTURE_ENDINGS:
                raise FormatError("a sheet's name must end in .png or .bmp")
            if sheet.absolute().parent != sheets[0].absolute().parent:
                raise FormatError("the sheets of one set must be in one folder")
    return sheets


def _grid(sheets: Sequence[Path], given: Mapping[str, str]) -> Grid:
    """What the player says; for the rest, what most of the sheets show, or else their name."""
    shown = Counter(filter(None, (shown_grid(read_picture(sheet)) for sheet in sheets)))
    for grid, _ in shown.most_common():
        if grid.changed(given) == grid:
            return grid
    pairs = re.findall(r"([0-9]{1,9})x([0-9]{1,9})", sheets[0].stem.lower())
    sizes = [(int(x), int(y)) for x, y in pairs if int(x) in SIZES and int(y) in SIZES]
    return Grid(*sizes[:1]).changed(given)  # larger numbers are those of the whole picture


def _doubt(dots: Pixels, grid: Grid) -> Iterator[str]:
    if shown := better_grid(dots, grid):
        options = " ".join("--" + setting.replace(" = ", " ") for setting in shown.settings())
        yield f"That grid looks wrong. The sheet shows {options}."
    elif not grid.fills(dots):
        yield "That leaves dots over, so --size, --margin or --gap may be wrong."


def _table_path(sheets: Sequence[Path]) -> Path:
    """Named after a single sheet, or else their folder. A pack's own text keeps its name."""
    folder = Folder(sheets[0].parent)
    stem = sheets[0].stem if len(sheets) == 1 else Path(os.path.abspath(folder.path)).name  # noqa: PTH100
    for name in (f"{stem or 'tiles'}.txt", f"{stem}-tiles.txt"):
        path = folder.path / folder.find(name)
        if not os.path.lexists(path):
            return path
        with suppress(RetroError):
            if is_table(data := read_file(path, MAX_TEXT_BYTES)):
                if _is_blank(data):
                    return path
                break
    raise RetroError(f"{path}: this file is there already; move it away to start again")


def _is_blank(table: bytes) -> bool:
    """Whether it has nothing of the player's, so that another grid can be tried."""
    lines = table.decode(errors="replace").splitlines()
    return all(line in _ADVICE or _UNTOUCHED.fullmatch(line) for line in lines)


def _blank_table(sheets: Sequence[Path], grid: Grid) -> str:
    lines = [
        f"retro tiles {VERSION}",
        *_ADVICE[:2],
        *[f"{_OTHER_PICTURES}hero = {sheets[-1].stem} 3,0"] * (len(sheets) > 1),
        f"picture = {sheets[0].name}",
        *grid.settings(),
        "",
        *(f"{name} =" for name in known_names()),
    ]
    return "\n".join([*lines, ""])


def _numbered_path(sheet: Path) -> Path:
    return sheet.parent / f"{sheet.stem}{_NUMBERED}.png"


def _numbered(dots: Pixels, grid: Grid) -> bytes:
    """Each tile as the game would show it, over its column and row."""
    (columns, rows), letters = grid.places_in(dots), builtin_charset("cga").glyphs
    scale = max(round(_USUAL_SIDE / max(grid.size)), 1)
    side = max(grid.size) * scale
    width = max(side, len(f"{columns - 1},{rows - 1}") * _LETTER) + _SPACE
    height = side + _LETTER + 2 * _SPACE
    picture = np.full((rows * height + _SPACE, columns * width + _SPACE, 4), _PAPER, np.uint8)
    for column, row in product(range(columns), range(rows)):
        cell = picture[row * height + _SPACE :, column * width + _SPACE :]
        tile = grid.tile(dots, column, row)
        alpha = tile[..., 3:] / 255
        shown = (tile[..., :3] * alpha + _BEHIND_TILE * (1 - alpha)).round()
        cell[:side, :side, :3] = shown.repeat(scale, 0).repeat(scale, 1)
        label = np.hstack(list(letters[list(f"{column},{row}".encode())]))
        cell[side + 2 :][:_LETTER, : label.shape[1]][label] = _INK
    return encode_png(picture)
