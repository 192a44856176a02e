"""The table of names that goes with a picture. docs/tiles.md describes it."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from retro.files.reading import FormatError
from retro.tilesets.text import fault, lines_of, plain
from retro.video.tiles.view import Sprite

VERSION = 1
SIZES = range(4, 65)
USUAL_SIZE = 16
MAX_SPRITES = 1000
MAX_FRAMES = 4
MAX_LAYERS = 4
MAX_SWAPS = 16

_HEADING = re.compile(r"retro tiles ([0-9]{1,9})")
_LAYER = re.compile(r"([^\[\]]+?) ?(?:\[([^\[\]]+)\])?")
_SWAP = re.compile(r"([0-9a-f]{6})>([0-9a-f]{6})")

Tint = tuple[tuple[bytes, bytes], ...]  # each colour, and the one to show in its place


class Layer(NamedTuple):
    source: str  # places in a picture, or a name in an atlas
    tint: Tint
    line: int


class Table(NamedTuple):
    size: int
    sprites: Mapping[str, tuple[Layer, ...]]  # the lowest layer first


def is_table(data: bytes) -> bool:
    """Whether a file that begins with `data` is meant as a table."""
    first = next(filter(None, map(_content, lines_of(data[:4096]))), "")
    return first.startswith("retro tiles")


def read_table(data: bytes) -> Table:
    """
    >>> read_table(b"retro tiles 1\\nHero = 0,0  # a remark").sprites
    {'hero': (Layer(source='0,0', tint=(), line=2),)}
    """
    lines = [(n, line) for n, line in enumerate(map(_content, lines_of(data)), 1) if line]
    heading = _HEADING.fullmatch(lines[0][1]) if lines else None
    if not heading:
        raise FormatError(f"not a table of tiles, which begins with 'retro tiles {VERSION}'")
    if int(heading[1]) != VERSION:
        raise FormatError(f"a table of version {heading[1]}; this retro reads version {VERSION}")
    size = USUAL_SIZE
    tints: dict[str, Tint] = {}
    sprites: dict[str, tuple[Layer, ...]] = {}
    for number, line in lines[1:]:
        name, _, value = map(str.strip, line.partition("="))
        if not (name and value):
            raise fault(number, "expected a name, '=' and a value", line)
        if name == "size":
            size = _size(value, number)
        elif name.startswith("tint "):
            tints[name.removeprefix("tint ")] = _tint(value, number)
        elif name in sprites:
            raise fault(number, f"{name[:30]!r} is already on line {sprites[name][0].line}")
        elif len(sprites) == MAX_SPRITES:
            raise fault(number, f"more than {MAX_SPRITES:,} sprites, the limit")
        else:
            sprites[name] = _layers(value, tints, number)
    return Table(size, sprites)


def build_sprites(table: Table, cut: Callable[[Layer], Sprite | None]) -> dict[str, Sprite]:
    """`cut` gives a layer's frames. A sprite is left out if it lacks any of its layers."""
    sprites = {}
    for name, layers in table.sprites.items():
        found = [_tinted(each, layer.tint) for layer in layers if (each := cut(layer)) is not None]
        if len(found) == len(layers) and len({each.shape[1:] for each in found}) == 1:
            sprites[name] = _stacked(found)
    return sprites


def _content(line: str) -> str:
    return plain(line.partition("#")[0])


def _size(value: str, number: int) -> int:
    if value not in map(str, SIZES):
        raise fault(number, f"the size is a number from {SIZES[0]} to {SIZES[-1]}", value)
    return int(value)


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
    for old, new in tint:
        tinted[(sprite[..., :3] == tuple(old)).all(axis=-1), :3] = tuple(new)
    return tinted


def _stacked(layers: list[Sprite]) -> Sprite:
    if len(layers) == 1:
        return layers[0]
    frames = np.arange(max(map(len, layers)))
    color, cover = np.zeros(3), np.zeros(1)
    for layer in layers:
        dots = layer[frames % len(layer)]
        alpha = dots[..., 3:] / 255
        color, cover = color * (1 - alpha) + dots[..., :3] * alpha, cover * (1 - alpha) + alpha
    stacked = np.concatenate([color / np.maximum(cover, 1e-6), cover * 255], axis=-1)
    return np.asarray(stacked + 0.5, np.uint8)
