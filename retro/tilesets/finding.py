"""Which table or atlas a file leads to, and what to tell the player if it leads to none."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from html import unescape
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from retro.errors import RetroError
from retro.files.archive import ZIP_SIGNATURES
from retro.files.picture import picture_format
from retro.files.reading import FormatError, naming, printable, read_file
from retro.tilesets.folder import Folder, zipped_folders
from retro.tilesets.picture import MAX_PICTURE_BYTES, PICTURE_ENDINGS, decode_sheet
from retro.tilesets.table import is_table, read_table
from retro.tilesets.text import MAX_TEXT_BYTES, text_of

ATLAS_ENDINGS = (".atlas", ".atlas.txt")

_MOST_TRIED = 100  # text files in a folder, for one that is a table
_TILED = re.compile(r"<tileset\s([^<>]*)>")
_TILED_PICTURE = re.compile(r'<image\s[^<>]*?\bsource="([^"]*)"')


class Index(NamedTuple):
    """The file that names a set's sprites: a table or an atlas."""

    folder: Folder
    name: str

    @property
    def path(self) -> Path:
        return self.folder.path / self.name

    @property
    def is_atlas(self) -> bool:
        return self.name.lower().endswith(ATLAS_ENDINGS)


def is_tile_set(path: Path, data: bytes | None = None) -> bool:
    """Whether a file or a folder is meant as a tile set or part of one, sound or not.

    `data` is its contents, if they have been read already.
    """
    if os.path.isdir(path):  # noqa: PTH112 (Path's own raises where it may not look)
        return bool(_indexes(Folder(path)))
    try:
        data = read_file(path, MAX_PICTURE_BYTES) if data is None else data
        return _index(Folder(path.parent), path, data) is not None
    except RetroError:
        return path.name.lower().endswith(ATLAS_ENDINGS)


def find_index(path: Path, on_file: Callable[[Path], object]) -> Index:
    """Any file that is no picture, zip or Tiled tileset is taken for the table itself."""
    if os.path.isdir(path) and (indexes := _indexes(Folder(path))):  # noqa: PTH112
        return Index(Folder(path, on_file), indexes[0].name)
    folder = Folder(path.parent, on_file)
    on_file(path)
    with naming(path):
        data = read_file(path, MAX_PICTURE_BYTES)
        index = _index(folder, path, data)
    if index is None:
        refuse_unnamed_tiles(path, data)
    return index or Index(folder, path.name)


def refuse_unnamed_tiles(path: Path, data: bytes | None) -> None:
    """Raise `RetroError` with the next step, if a file holds tiles but no names for them.

    With no `data`, it is a folder.
    """
    with naming(path):
        step = f'`retro tiles new "{path}"` writes one to fill in'
        if data is None:
            if not pictures_in(Folder(path)):
                return
        elif picture_format(data):
            decode_sheet(data)  # damage is the more useful thing to tell
        elif tiled := _tiled_picture(path, data):
            step = f'`retro tiles new "{tiled}"{_tiled_grid(data)}` writes one to fill in'
        elif data.startswith(ZIP_SIGNATURES) and any(map(pictures_in, zipped_folders(path, data))):
            step = "unpack it, and `retro tiles new FOLDER` writes one to fill in"
        elif _is_tiled(data):
            raise FormatError("retro takes tiles from sheets, and this Tiled tileset names none")
        else:
            return
    raise FormatError(printable(f"{path}: as tiles, it needs a table of names; {step}"))


def _is_tiled(data: bytes) -> bool:
    """Whether it is a tileset of the map editor Tiled."""
    return _TILED.search(text_of(data[:4096])) is not None


def pictures_in(folder: Folder) -> list[str]:
    return [name for name in folder.names() if name.lower().endswith(PICTURE_ENDINGS)]


def _index(folder: Folder, path: Path, data: bytes) -> Index | None:
    if data.startswith(ZIP_SIGNATURES):
        indexes = (_indexes(each) for each in zipped_folders(path, data))
        return next((found[0] for found in indexes if found), None)
    if picture_format(data) or path.name.lower().endswith(PICTURE_ENDINGS):
        return _index_of_picture(folder, path.name)
    if tiled := _tiled_picture(path, data):
        return _index_of_picture(folder, tiled.name)
    index = Index(folder, path.name)
    return index if index.is_atlas or is_table(data[:MAX_TEXT_BYTES]) else None


def _index_of_picture(folder: Folder, picture: str) -> Index | None:
    """One of the picture's own name, or else a table that uses it."""
    stem = Path(picture).stem.lower()
    indexes = _indexes(Folder(folder.path), first=stem)  # no file that is only tried is watched
    for ending in (".txt", *ATLAS_ENDINGS):
        if name := next(
            (each.name for each in indexes if each.name.lower() == stem + ending), None
        ):
            return Index(folder, name)
    for index in indexes:
        with suppress(RetroError):
            used = read_table(index.folder.text(index.name)).pictures()
            if picture in map(folder.find_picture, used):
                return Index(folder, index.name)
    return None


def _indexes(folder: Folder, first: str = "") -> list[Index]:
    """A folder's tables and atlases. Those whose names start with `first` are sure to be tried."""
    names = [name for name in folder.names() if name.lower().endswith((".txt", *ATLAS_ENDINGS))]
    names.sort(key=lambda name: not name.lower().startswith(first))
    found = []
    for index in (Index(folder, name) for name in names[:_MOST_TRIED]):
        with suppress(RetroError):
            if index.is_atlas or is_table(folder.text(index.name)):
                found.append(index)
    return found


def _tiled_picture(path: Path, data: bytes) -> Path | None:
    """The one sheet of a Tiled tileset."""
    sources = _TILED_PICTURE.findall(text_of(data[:MAX_TEXT_BYTES])) if _is_tiled(data) else []
    return (
        path.parent.joinpath(*PureWindowsPath(unescape(sources[0])).parts)
        if len(sources) == 1
        else None
    )


def _tiled_grid(data: bytes) -> str:
    """As the options of `retro tiles new`."""
    given = dict(re.findall(r'(\w{1,20})="([0-9]{1,4})"', _TILED.findall(text_of(data[:4096]))[0]))
    size = f"{given.get('tilewidth', 16)}x{given.get('tileheight', 16)}"
    return f" --size {size} --margin {given.get('margin', 0)} --gap {given.get('spacing', 0)}"
