"""The table of names that goes with some pictures. docs/tiles.md describes it."""

import re
from collections.abc import Callable, Mapping
from functools import reduce
from typing import NamedTuple

import numpy as np

from retro.files.reading import FormatError, naming
from retro.tilesets.grid import Grid
from retro.tilesets.picture import has_color
from retro.tilesets.text import fault, lines_of, plain, text_of
from retro.video.tiles.view import Sprite

VERSION = 2  # which added the names of pictures
MAX_SPRITES = 1000
MAX_FRAMES = 4
MAX_LAYERS = 4
MAX_SWAPS = 16

_MOST_WORDS = 32  # in a picture's name and its places
_HEADING = re.compile(r"retro tiles ([0-9]{1,9})")
_FIRST_LINE = re.compile(r"(?:\A|[\r\n])[^\S\r\n]*([^#\s][^#\r\n]*)")
_GRID_NAMES = {"size": "size", "margin": "margin", "gap": "gap", "spacing": "gap"}  # Tiled's word
_LAYER = re.compile(r"([^\[\]]+?) ?(?:\[([^\[\]]+)\])?")
_PLACE = re.compile(r"([0-9]{1,9}),([0-9]{1,9})")
_SWAP = re.compile(r"([0-9a-f]{6})>([0-9a-f]{6})")
# A `#` that starts a colour. One before a pair that has no second `#` puts that pair out of use.
_COLOR_SIGN = re.compile(r"(?<=[=>]) ?#(?=[0-9a-f]{6}\b)|#(?=[0-9a-f]{6}>#[0-9a-f]{6})")

Tint = tuple[tuple[bytes, bytes], ...]  # each colour, and the one to show in its place


class Layer(NamedTuple):
    source: str  # places in a picture, or a name in an atlas
    tint: Tint
    line: int

    def places(self) -> tuple[str, list[tuple[int, int]]]:
        """The name of its picture, if it gives one, and the column and row of each frame."""
        words = self.source.split(maxsplit=_MOST_WORDS)
        first = next((n for n, word in enumerate(words) if _PLACE.fullmatch(word)), 0)
        if len(words) - first > MAX_FRAMES:
            raise fault(self.line, f"more than {MAX_FRAMES} frames, the limit")
        places = []
        for word in words[first:]:
            if not (place := _PLACE.fullmatch(word)):
                raise fault(self.line, "expected a column and a row such as 3,0", word)
            places.append((int(place[1]), int(place[2])))
        return " ".join(words[:first]), places


class Table(NamedTuple):
    size: int
    sprites: Mapping[str, tuple[Layer, ...]]  # the lowest layer first
    grid: Grid = Grid()
    picture: str = ""  # for the places that name none; by default it has the table's own name

    def pictures(self) -> set[str]:
        """The names that it gives."""
        named = {layer.places()[0] for layers in self.sprites.values() for layer in layers}
        return (named | {self.picture}) - {""}


def is_table(data: bytes) -> bool:
    """Whether a file is meant as a table."""
    first = _FIRST_LINE.search(text_of(data))
    return first is not None and plain(first[1]).startswith("retro tiles")


def read_table(data: bytes) -> Table:
    """
    >>> read_table(b"retro tiles 1\\nHero = 0,0  # a remark").sprites
    {'hero': (Layer(source='0,0', tint=(), line=2),)}
    """
    lines = [(n, line) for n, line in enumerate(map(_content, lines_of(data)), 1) if line]
    heading = _HEADING.fullmatch(lines[0][1]) if lines else None
    if not heading:
        raise FormatError(f"not a table of tiles, which begins with 'retro tiles {VERSION}'")
    if not 1 <= int(heading[1]) <= VERSION:
        raise FormatError(f"a table of version {heading[1]}; this retro reads 1 to {VERSION}")
    grid, picture = Grid(), ""
    tints: dict[str, Tint] = {}
    sprites: dict[str, tuple[Layer, ...]] = {}
    for number, line in lines[1:]:
        name, equals, value = map(str.strip, line.partition("="))
        if not (name and equals):
            raise fault(number, "expected a name, '=' and a value", line)
        if name in _GRID_NAMES:
            with naming(f"line {number}"):
                grid = grid.changed({_GRID_NAMES[name]: value})
        elif name == "picture":
            if picture:
                raise fault(number, "a second 'picture'; name others before their places instead")
            picture = value
        elif name.startswith("tint "):
            tints[name.removeprefix("tint ")] = _tint(value, number)
        elif not value:
            continue  # still to be filled in
        elif name in sprites:
            raise fault(number, f"{name[:30]!r} is already on line {sprites[name][0].line}")
        elif len(sprites) == MAX_SPRITES:
            raise fault(number, f"more than {MAX_SPRITES:,} sprites, the limit")
        else:
            sprites[name] = _layers(value, tints, number)
    return Table(max(grid.size), sprites, grid, picture)


def build_sprites(table: Table, cut: Callable[[Layer], Sprite | None]) -> dict[str, Sprite]:
    """`cut` gives a layer's frames. A sprite is left out if it lacks any of its layers."""
    sprites = {}
    for name, layers in table.sprites.items():
        found = [_tinted(each, layer.tint) for layer in layers if (each := cut(layer)) is not None]
        if len(found) == len(layers) and len({each.shape[1:] for each in found}) == 1:
            sprites[name] = _stacked(found)
    return sprites


def _content(line: str) -> str:
    line = plain(line)
    if line.startswith("tint "):
        line = _COLOR_SIGN.sub("", line)
    return line.partition("#")[0].rstrip()


def _tint(value: str, number: int) -> Tint:
    swaps = [_SWAP.fullmatch(word) for word in value.split(maxsplit=MAX_SWAPS)]
    if len(swaps) > MAX_SWAPS or not all(swaps):
        raise fault(number, f"a tint is up to {MAX_SWAPS} pairs such as aa00aa>00aa00", value)
    return tuple((bytes.fromhex(swap[1]), bytes.fromhex(swap[2])) for swap in swaps if swap)


def _layers(value: str, tints: Mapping[str, Tint], number: int) -> tuple[Layer, ...]:
    parts = value.split("+", MAX_LAYERS)
    if len(parts) > MAX_LAYERS:
        raise fault(number, f"more than {MAX_LAYERS} layers, the limit")
    layers = []
    for part in parts:
        if not (match := _LAYER.fullmatch(part.strip())):
            raise fault(number, "expected a place, and perhaps a [tint]", value)
        tint = plain(match[2] or "")
        if tint and tint not in tints:
            raise fault(number, f"no tint above this line is called {tint[:30]!r}")
        layers.append(Layer(match[1], tints.get(tint, ()), number))
    return tuple(layers)


def _tinted(sprite: Sprite, tint: Tint) -> Sprite:
    tinted = sprite.copy()
    dots = tinted.view("<u4")[..., 0]
    alpha = dots & 0xFF000000
    for old, new in tint:
        np.copyto(dots, alpha | int.from_bytes(new, "little"), where=has_color(sprite, old))
    return tinted


def _stacked(layers: list[Sprite]) -> Sprite:
    """A layer with fewer frames than the others starts over."""
    frames = np.arange(max(map(len, layers)))
    return reduce(_covered, (layer[frames % len(layer)] for layer in layers))


def _covered(lower: Sprite, upper: Sprite) -> Sprite:
    above = upper[..., 3:] / 255
    below = lower[..., 3:] / 255 * (1 - above)
    colors = (upper[..., :3] * above + lower[..., :3] * below) / (above + below).clip(1e-9)
    return np.concatenate([colors, (above + below) * 255], axis=-1).round().astype(np.uint8)
