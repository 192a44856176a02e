"""CharPad projects (`.ctm`), versions 4 to 9. Tiles, colours and the map are passed over."""

import re
from typing import Any

from construct import (
    Byte,
    Bytes,
    Const,
    ConstructError,
    GreedyBytes,
    Int16ul,
    Padding,
    Select,
    Struct,
    this,
)

from retro.files.reading import FormatError
from retro.fonts.font import Font, unpack_glyphs
from retro.fonts.options import CharsetOptions
from retro.fonts.orders import one_of_sets
from retro.video.charset import Order

_GLYPHS = "glyphs" / Bytes((this.last_glyph + 1) * 8)
_MAP_SIZE = Struct("columns" / Int16ul, "rows" / Int16ul)
_BLOCK_MARK = re.compile(rb"\xda[\xb1-\xbf](?=....)", re.DOTALL)

_VERSION_4 = Struct(
    "colours_and_modes" / Padding(6),
    "last_glyph" / Int16ul,
    "tile_count_and_size" / Padding(3),
    "map" / _MAP_SIZE,
    "flags" / Padding(5),
    _GLYPHS,
    "attributes" / Padding(this.last_glyph + 1),
    "tiles_and_map" / Padding(this.map.columns * this.map.rows),
)
_VERSION_5 = Struct(
    "colours_and_modes" / Padding(6),
    "last_glyph" / Int16ul,
    "tile_count_and_size" / Padding(4),
    "map" / _MAP_SIZE,
    _GLYPHS,
    "attributes" / Padding(this.last_glyph + 1),
    "tiles_and_map" / Padding(this.map.columns * this.map.rows * 2),
)


def _in_blocks(settings: int) -> Any:
    """From version 6 a file is settings and then marked blocks, the first of them the glyphs."""
    return Struct(
        Padding(settings),
        Const(b"\xda\xb0"),
        "last_glyph" / Int16ul,
        _GLYPHS,
        "blocks" / GreedyBytes,
    )


_PROJECT = Struct(Const(b"CTM"), "version" / Byte, "body" / GreedyBytes)
_BODIES = {
    4: _VERSION_4,
    5: _VERSION_5,
    6: _in_blocks(6),
    7: _in_blocks(8),
    8: Select(_in_blocks(10), _in_blocks(11)),  # its beta had one more colour
    82: _in_blocks(10),  # 8.2
    9: _in_blocks(15),
}


def read_charpad(data: bytes, options: CharsetOptions) -> Font:
    try:
        project = _PROJECT.parse(data)
        if project.version not in _BODIES:
            raise FormatError(f"this is CharPad version {project.version}; retro reads 4 to 9")
        body = _BODIES[project.version].parse(project.body)
    except ConstructError:
        raise FormatError("the CharPad project is cut off or damaged") from None
    if "blocks" in body and not _has_map(body.blocks):
        raise FormatError("the CharPad project is cut off")
    kind = f"CharPad {8.2 if project.version == 82 else project.version} project"
    glyphs = unpack_glyphs(body.glyphs, 8)
    return one_of_sets(kind, glyphs, options.order, options.index, Order.SCREEN_CODE)


def _has_map(blocks: bytes) -> bool:
    """Whether the last block, the map, is whole. Those before it vary with the settings."""
    for _, mark in zip(range(1000), _BLOCK_MARK.finditer(blocks), strict=False):
        size = _MAP_SIZE.parse(blocks[mark.end() : mark.end() + 4])
        left_over = len(blocks) - mark.end() - 4 - size.columns * size.rows * 2
        if left_over == 0 or (left_over > 0 and not _BLOCK_MARK.search(blocks, mark.end())):
            return True
    return False
