"""Finding a set's files, and making a `TileSet` of them."""

import os
import re
from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.errors import RetroError
from retro.files.reading import FormatError, in_any_case, naming, read_file
from retro.tilesets.atlas import MAX_PAGES, cut_sprite, read_atlas
from retro.tilesets.picture import read_picture
from retro.tilesets.table import MAX_FRAMES, Layer, Table, build_sprites, is_table, read_table
from retro.tilesets.text import MAX_TEXT_BYTES, fault
from retro.video.builtin import builtin_folder
from retro.video.tiles.view import BUILTIN, Sprite, TileSet, TileSource

_ATLAS_ENDINGS = (".atlas", ".atlas.txt")
_PLACE = re.compile(r"([0-9]{1,9}),([0-9]{1,9})")


class _Found(NamedTuple):
    size: int
    sprites: dict[str, Sprite]


@cache
def builtin_tiles() -> TileSet:
    """Our own set."""
    return TileSet(BUILTIN, *_from_table(builtin_folder() / "tiles.txt", lambda _: None))


def load_tiles(source: TileSource, on_file: Callable[[Path], object] = lambda _: None) -> TileSet:
    """`"builtin"`, a table, an atlas, or the PNG of either. What the set lacks comes from ours.

    `on_file` hears of each file before it is read.

    >>> load_tiles("builtin").sprites["hero"].shape
    (1, 16, 16, 4)
    """
    if isinstance(source, TileSet):
        return source
    if source == BUILTIN:
        return builtin_tiles()
    path = Path(source)
    on_file(path)
    if path.suffix.lower() == ".png":
        path = _names_for(path) or _refuse_lone_picture(path)
        on_file(path)
    found = (_from_atlas if _is_atlas(path) else _from_table)(path, on_file)
    if builtin_tiles().sprites.keys().isdisjoint(found.sprites):
        with naming(path):
            raise FormatError("it has no sprite with a name that retro knows")
    return TileSet(path.name, *found, fallback=builtin_tiles())


def is_tile_set(path: Path) -> bool:
    """Whether a file is meant as part of a tile set, sound or not. It might be a font instead."""
    if path.suffix.lower() == ".png":
        return _names_for(path) is not None
    try:
        return _is_atlas(path) or is_table(read_file(path, MAX_TEXT_BYTES))
    except RetroError:
        return False


def _is_atlas(path: Path) -> bool:
    return path.name.lower().endswith(_ATLAS_ENDINGS)


def _beside(path: Path, name: str) -> Path:
    exact = path.parent / name
    return exact if os.path.lexists(exact) else in_any_case(path.parent, name.lower())


def _names_for(picture: Path) -> Path | None:
    beside = (_beside(picture, picture.stem + ending) for ending in (".txt", *_ATLAS_ENDINGS))
    return next((path for path in beside if os.path.lexists(path) and is_tile_set(path)), None)


def _refuse_lone_picture(path: Path) -> Path:
    with naming(path):
        read_file(path)
        raise FormatError(f"it needs a table of names beside it, {path.stem}.txt, or an atlas")


def _read_table(path: Path) -> Table:
    with naming(path):
        return read_table(read_file(path, MAX_TEXT_BYTES))


def _from_table(path: Path, on_file: Callable[[Path], object]) -> _Found:
    table = _read_table(path)
    on_file(picture_path := _beside(path, f"{path.stem}.png"))
    picture = read_picture(picture_path)
    with naming(path):
        return _Found(table.size, build_sprites(table, partial(_cut_places, picture, table.size)))


def _cut_places(picture: NDArray[np.uint8], size: int, layer: Layer) -> Sprite:
    words = re.sub(" ?, ?", ",", layer.source).split(maxsplit=MAX_FRAMES)
    if len(words) > MAX_FRAMES:
        raise fault(layer.line, f"more than {MAX_FRAMES} frames, the limit")
    frames = []
    for word in words:
        if not (place := _PLACE.fullmatch(word)):
            raise fault(layer.line, "expected a column and a row such as 3,0", word)
        frame = picture[int(place[2]) * size :, int(place[1]) * size :][:size, :size]
        if frame.shape[:2] != (size, size):
            raise fault(layer.line, f"{word} lies outside the picture")
        frames.append(frame)
    return np.stack(frames)


def _from_atlas(path: Path, on_file: Callable[[Path], object]) -> _Found:
    """A region that has one of our names is taken as it is; the rest go by DawnLike's names."""
    pages: dict[str, NDArray[np.uint8]] = {}

    def page(name: str) -> NDArray[np.uint8]:
        if name not in pages:
            if len(pages) == MAX_PAGES:
                raise FormatError(f"its sprites are on more than {MAX_PAGES} pictures, the limit")
            on_file(page_path := _beside(path, PureWindowsPath(name).name))
            pages[name] = read_picture(page_path)
        return pages[name]

    def cut(name: str) -> Sprite | None:
        return cut_sprite(regions[name], page) if name in regions else None

    dawnlike = _read_table(builtin_folder() / "tiles-dawnlike.txt")
    with naming(path):
        regions = read_atlas(read_file(path, MAX_TEXT_BYTES))
        sprites = build_sprites(dawnlike, lambda layer: cut(layer.source))
        for name in builtin_tiles().sprites.keys() & regions.keys():
            sprites[name] = cut_sprite(regions[name], page)
    sizes = Counter(sprite.shape[1] for sprite in sprites.values())
    return _Found(max(sorted(sizes), key=sizes.__getitem__, default=0), sprites)
