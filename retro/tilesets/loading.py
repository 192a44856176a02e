"""Finding a set's files, and making a `TileSet` of them."""

import os
import re
from collections import Counter
from collections.abc import Callable
from difflib import get_close_matches
from functools import cache, partial
from pathlib import Path, PureWindowsPath
from typing import NamedTuple, NoReturn

import numpy as np
from numpy.typing import NDArray

from retro.decoding import encoding_fault
from retro.errors import RetroError
from retro.files.reading import FormatError, in_any_case, naming, printable, read_file
from retro.tilesets.atlas import MAX_PAGES, cut_sprite, read_atlas
from retro.tilesets.picture import MAX_SIDE, Grid, has_color, read_picture
from retro.tilesets.table import MAX_FRAMES, Layer, Table, build_sprites, is_table, read_table
from retro.tilesets.text import MAX_TEXT_BYTES, fault, text_of
from retro.video.builtin import builtin_folder
from retro.video.tiles.view import BUILTIN, Sprite, TileSet, TileSource

_MOST_NAMED = 3  # unknown names in one note
_ATLAS_ENDINGS = (".atlas", ".atlas.txt")
_PLACE = re.compile(r"([0-9]{1,9}),([0-9]{1,9})")


class _Found(NamedTuple):
    size: int
    sprites: dict[str, Sprite]
    lines: dict[str, int]  # where a table has each name


@cache
def builtin_tiles() -> TileSet:
    """Our own set."""
    return TileSet(BUILTIN, *_from_table(builtin_folder() / "tiles.txt", lambda _: None)[:2])


def load_tiles(
    source: TileSource,
    on_file: Callable[[Path], object] = lambda _: None,
    on_note: Callable[[str], object] = lambda _: None,
) -> TileSet:
    """`"builtin"`, a table, an atlas, or the PNG of either. What the set lacks comes from ours.

    `on_file` hears of each file before it is read. `on_note` gets a line for the player if a
    table has unknown names, or an atlas has few of ours.

    >>> load_tiles("builtin").sprites["hero"].shape
    (1, 16, 16, 4)
    """
    if isinstance(source, TileSet):
        return source
    if source == BUILTIN:
        return builtin_tiles()
    path, ours = Path(source), builtin_tiles()
    on_file(path)
    if path.suffix.lower() == ".png":
        path = _names_for(path) or refuse_lone_picture(path)
        on_file(path)
    size, sprites, lines = (_from_atlas if _is_atlas(path) else _from_table)(path, on_file)
    unknown = [name for name in lines if name not in ours.sprites]
    notes = [f"line {lines[name]}: {_misspelt(name[:40])}" for name in unknown[:_MOST_NAMED]]
    if unknown[_MOST_NAMED:]:
        notes.append(f"and {len(unknown) - _MOST_NAMED} more")
    if len(unknown) == len(sprites):
        cause = "it has no sprite with a name that retro knows"
        if not (sprites or _is_atlas(path)):
            cause = "no name has a place yet, such as hero = 3,0"
        raise FormatError(printable("; ".join([f"{path}: {cause}", *notes[:1]])))
    if _is_atlas(path) and len(sprites) < len(ours.sprites) / 2:
        notes.append(f"it has {len(sprites)} of {len(ours.sprites)} sprites; the rest are ours")
        # The map is drawn at a multiple of the size, which a few strays must not shrink.
        size = ours.size if ours.size % size else size
    if miscoded := encoding_fault(text_of(read_file(path, MAX_TEXT_BYTES))):
        notes.insert(0, miscoded)
    if notes:
        on_note(printable(f"{path}: {'; '.join(notes)}"))
    return TileSet(path.name, size, sprites, fallback=ours)


def is_tile_set(path: Path) -> bool:
    """Whether a file is meant as part of a tile set, sound or not. It might be a font instead."""
    if path.suffix.lower() == ".png":
        return _names_for(path) is not None
    try:
        return _is_atlas(path) or is_table(read_file(path, MAX_TEXT_BYTES))
    except RetroError:
        return False


def refuse_lone_picture(path: Path) -> NoReturn:
    """Say what is wrong with a PNG that has no table."""
    read_picture(path)
    command = f'`retro tiles new "{path}"` writes one to fill in'
    raise FormatError(printable(f"{path}: as tiles, it needs a table of names; {command}"))


def beside(path: Path, name: str) -> Path:
    """The file of that name, in any letter case, in the folder that holds `path`."""
    exact = path.parent / name
    found = exact if os.path.lexists(exact) else in_any_case(path.parent, name.lower())
    return found if os.path.lexists(found) else exact


def _misspelt(name: str) -> str:
    known = builtin_tiles().sprites
    # Whoever writes `jackal` has only left out its sort.
    nearest = [each for each in known if each.endswith(f"/{name}")]
    nearest = nearest or get_close_matches(name, known, 1, cutoff=0)
    return f"no sprite is called {name!r} (the nearest is {nearest[0]!r})"


def _is_atlas(path: Path) -> bool:
    return path.name.lower().endswith(_ATLAS_ENDINGS)


def _names_for(picture: Path) -> Path | None:
    paths = (beside(picture, picture.stem + ending) for ending in (".txt", *_ATLAS_ENDINGS))
    return next((path for path in paths if os.path.lexists(path) and is_tile_set(path)), None)


def _read_table(path: Path) -> Table:
    with naming(path):
        return read_table(read_file(path, MAX_TEXT_BYTES))


def _from_table(path: Path, on_file: Callable[[Path], object]) -> _Found:
    table = _read_table(path)
    on_file(picture_path := beside(path, f"{path.stem}.png"))
    picture = read_picture(picture_path)
    with naming(path):
        sprites = build_sprites(table, partial(_cut_places, picture, table.grid))
    return _Found(table.size, sprites, {n: each[0].line for n, each in table.sprites.items()})


def _cut_places(picture: NDArray[np.uint8], grid: Grid, layer: Layer) -> Sprite:
    words = layer.source.split(maxsplit=MAX_FRAMES)
    if len(words) > MAX_FRAMES:
        raise fault(layer.line, f"more than {MAX_FRAMES} frames, the limit")
    frames, (columns, rows) = [], grid.places_in(picture)
    for word in words:
        if not (place := _PLACE.fullmatch(word)):
            raise fault(layer.line, "expected a column and a row such as 3,0", word)
        if int(place[1]) >= columns or int(place[2]) >= rows:
            raise fault(layer.line, f"{word} lies outside the picture")
        frames.append(grid.tile(picture, int(place[1]), int(place[2])))
    return np.stack(frames)


def _from_atlas(path: Path, on_file: Callable[[Path], object]) -> _Found:
    """A region that has one of our names is taken as it is; the rest go by DawnLike's names."""
    pages: dict[str, NDArray[np.uint8]] = {}

    def page(name: str) -> NDArray[np.uint8]:
        if name not in pages:
            if len(pages) == MAX_PAGES:
                raise FormatError(f"its sprites are on more than {MAX_PAGES} pictures, the limit")
            on_file(page_path := beside(path, PureWindowsPath(name).name))
            pages[name] = read_picture(page_path)
            if sum(dots[..., 0].size for dots in pages.values()) > MAX_SIDE**2:
                raise FormatError(f"its pictures add up to over {MAX_SIDE}x{MAX_SIDE}, the limit")
        return pages[name]

    def cut(layer: Layer) -> Sprite | None:
        if layer.source not in regions:
            return None
        sprite = cut_sprite(regions[layer.source], page)
        # In a recoloured set a tint would miss, and leave the three metals of key alike.
        return sprite if all(has_color(sprite, old).any() for old, _ in layer.tint) else None

    dawnlike = _read_table(builtin_folder() / "tiles-dawnlike.txt")
    with naming(path):
        regions = read_atlas(read_file(path, MAX_TEXT_BYTES))
        sprites = build_sprites(dawnlike, cut)
        for name in builtin_tiles().sprites.keys() & regions.keys():
            sprites[name] = cut_sprite(regions[name], page)
    sizes = Counter(sprite.shape[1] for sprite in sprites.values())
    return _Found(max(sorted(sizes), key=sizes.__getitem__, default=0), sprites, {})
