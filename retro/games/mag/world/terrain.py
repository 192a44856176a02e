"""What a cell can look like, and what it can hold.

These are plain numbers rather than enums: every turn tests them hundreds of times.
"""

from typing import Final


class Tile:
    """A cell's look, as a CP437 code."""

    ROCK: Final = 0x20
    FLOOR: Final = 0xFA
    CORRIDOR: Final = 0xB2
    DOOR: Final = 0xCE
    POOL: Final = 0xF7
    MARBLE: Final = 0xDB
    TRAP: Final = 0xE8
    UP_STAIRS: Final = 0xAE
    DOWN_STAIRS: Final = 0xAF
    HORIZONTAL_WALL: Final = 0xCD
    VERTICAL_WALL: Final = 0xBA
    CORNERS: Final = (0xC9, 0xBB, 0xBC, 0xC8)  # clockwise from the upper left
    TORCHES: Final = (0xD1, 0xB6, 0xCF, 0xC7)  # on the north, east, south and west wall


class Has:
    """The bits of a cell's flags."""

    DOOR: Final = 0x01
    MONSTER: Final = 0x02
    ITEM: Final = 0x04
    TRAP: Final = 0x08
    SEEN: Final = 0x10
    STAIRS: Final = 0x20
    WALL: Final = 0x40
    STONE: Final = 0x80  # nothing can enter

    SOLID_WALL: Final = WALL | STONE
    SECRET_DOOR: Final = WALL | DOOR
