"""Makes a `TileSet` of a table or an atlas, and their pictures."""

from collections import Counter
from collections.abc import Callable
from difflib import get_close_matches
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from retro.decoding import encoding_fault
from retro.files.reading import FormatError, naming, printable
from retro.tilesets.atlas import cut_sprite, read_atlas
from retro.tilesets.finding import Index, find_index, is_tile_set
from retro.tilesets.folder import Folder
from retro.tilesets.grid import Grid
from retro.tilesets.grid_finding import better_grid
from retro.tilesets.picture import has_color
from retro.tilesets.sorts import sorts_of, with_sorts
from retro.tilesets.table import Layer, build_sprites, read_table
from retro.tilesets.text import fault, text_of
from retro.video.builtin import builtin_folder
from retro.video.tiles.view import BUILTIN, Sprite, TileSet, TileSource

__all__ = ["builtin_tiles", "is_tile_set", "known_names", "load_tiles"]

_MOST_NAMED = 3  # unknown names in one note


class _Found(NamedTuple):
    size: int
    sprites: dict[str, Sprite]
    notes: list[str]  # for the player


@cache
def builtin_tiles() -> TileSet:
    """Our own set."""
    folder = Folder(builtin_folder())
    with naming(folder.path / "tiles.txt"):
        table = read_table(folder.text("tiles.txt"))
        sprites = build_sprites(table, partial(_cut_places, folder, "tiles", table.grid))
    return TileSet(BUILTIN, table.size, sprites)


@cache
def known_names() -> list[str]:
    """All that a set may have sprites for."""
    return with_sorts(builtin_tiles().sprites)


def load_tiles(
    source: TileSource,
    on_file: Callable[[Path], object] = lambda _: None,
    on_note: Callable[[str], object] = lambda _: None,
) -> TileSet:
    """`"builtin"`, a table, an atlas, a picture of either, or a zip of a set.

    A thing that the set lacks is drawn as its sort, such as `weapon`, or else in our tiles.
    `on_file` hears of each file before it is read. `on_note` gets a line for the player if a
    table has unknown names or the wrong grid, or an atlas has few of our names.

    >>> load_tiles("builtin").sprites["hero"].shape
    (1, 16, 16, 4)
    """
    if isinstance(source, TileSet):
        return source
    if source == BUILTIN:
        return builtin_tiles()
    index, ours = find_index(Path(source), on_file), builtin_tiles()
    with naming(index.path):
        data = index.folder.text(index.name)
        size, sprites, notes = (_from_atlas if index.is_atlas else _from_table)(index, data)
    by_sort = {
        name: sprites[sorts[0]]
        for name in ours.sprites.keys() - sprites.keys()
        if (sorts := [sort for sort in sorts_of(name) if sort in sprites])
    }
    drawn = len(ours.sprites.keys() & (sprites.keys() | by_sort.keys()))
    if index.is_atlas and drawn < len(ours.sprites) / 2:
        notes.append(f"it has {drawn} of {len(ours.sprites)} sprites; the rest are ours")
        # The map is drawn at a multiple of the size, which a few strays must not shrink.
        size = ours.size if ours.size % size else size
    if notes := list(filter(None, [encoding_fault(text_of(data)), *notes])):
        on_note(printable(f"{index.path}: {'; '.join(notes)}"))
    return TileSet(index.name, size, sprites, fallback=TileSet(index.name, size, by_sort, ours))


def _from_table(index: Index, data: bytes) -> _Found:
    folder, table = index.folder, read_table(data)
    usual = table.picture or Path(index.name).stem
    sprites = build_sprites(table, partial(_cut_places, folder, usual, table.grid))
    if not sprites:
        raise FormatError("no name has a place yet, such as hero = 3,0")
    unknown = [name for name in sprites if name not in known_names()]
    notes = [
        f"line {table.sprites[name][0].line}: {_misspelt(name[:40])}"
        for name in unknown[:_MOST_NAMED]
    ]
    if len(unknown) == len(sprites):
        raise FormatError(f"it has no sprite with a name that retro knows; {notes[0]}")
    if unknown[_MOST_NAMED:]:
        notes.append(f"and {len(unknown) - _MOST_NAMED} more")
    for name, dots in folder.pictures.items():
        if shown := better_grid(dots, table.grid):
            notes.append(f"{name} looks as if it has {', '.join(shown.settings())}")
            break
    return _Found(table.size, sprites, notes)


def _misspelt(name: str) -> str:
    # Whoever writes `jackal` has only left out its sort.
    nearest = [each for each in known_names() if each.endswith(f"/{name}")]
    nearest = nearest or get_close_matches(name, known_names(), 1, cutoff=0)
    return f"no sprite is called {name!r} (the nearest is {nearest[0]!r})"


def _cut_places(folder: Folder, usual_picture: str, grid: Grid, layer: Layer) -> Sprite:
    name, places = layer.places()
    picture = folder.picture(name or usual_picture)
    columns, rows = grid.places_in(picture)
    for column, row in places:
        if column >= columns or row >= rows:
            raise fault(layer.line, f"{column},{row} lies outside the picture")
    return np.stack([grid.tile(picture, *place) for place in places])


def _from_atlas(index: Index, data: bytes) -> _Found:
    """A region that has one of our names is taken as it is; the rest go by DawnLike's names."""
    regions = read_atlas(data)

    def cut(layer: Layer) -> Sprite | None:
        if layer.source not in regions:
            return None
        sprite = cut_sprite(regions[layer.source], index.folder.picture)
        return sprite if all(has_color(sprite, old).any() for old, _ in layer.tint) else None

    dawnlike = read_table(Folder(builtin_folder()).text("tiles-dawnlike.txt"))
    sprites = build_sprites(dawnlike, cut)
    for name in regions.keys() & known_names():
        sprites[name] = cut_sprite(regions[name], index.folder.picture)
    if not sprites:
        raise FormatError("it has no sprite with a name that retro knows")
    sizes = Counter(sprite.shape[1] for sprite in sprites.values())
    # In a recoloured DawnLike the tints miss, and its one key would hide the three metals.
    for name, (first, *_) in dawnlike.sprites.items():
        if first.tint and first.source in regions:
            sprites.setdefault(name, builtin_tiles().sprites[name])
    return _Found(max(sorted(sizes), key=sizes.__getitem__), sprites, [])
