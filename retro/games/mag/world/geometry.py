"""Places and directions on the map.

A cell is one number, `row * COLUMNS + column`, and lies at that row and column of the screen.
"""

from typing import Annotated

ROWS = 24
COLUMNS = 80
CELLS = ROWS * COLUMNS

Cell = Annotated[int, range(CELLS)]
Direction = Annotated[int, range(8)]

NOWHERE = -100 * COLUMNS  # too far from every cell to see it or be hit there

NORTH, NORTHEAST, EAST, SOUTHEAST, SOUTH, SOUTHWEST, WEST, NORTHWEST = range(8)
STRAIGHT = (NORTH, EAST, SOUTH, WEST)
DIRECTION_NAMES = (
    "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest",
)  # fmt: skip

# What to add to a cell for one step in each direction.
STEP = (-COLUMNS, 1 - COLUMNS, 1, COLUMNS + 1, COLUMNS, COLUMNS - 1, -1, -COLUMNS - 1)
# A cell, then its neighbours clockwise from the upper left.
AROUND = (0, STEP[NORTHWEST], *STEP[:NORTHWEST])


def cell_at(row: int, column: int) -> Cell:
    return row * COLUMNS + column


def opposite(direction: Direction) -> Direction:
    return (direction + 4) % 8


def is_diagonal(direction: Direction) -> bool:
    return direction % 2 == 1


def within(first: Cell, second: Cell, steps: int) -> bool:
    """Whether a chess king could go from one cell to the other in that many moves."""
    return (
        -steps <= first // COLUMNS - second // COLUMNS <= steps
        and -steps <= first % COLUMNS - second % COLUMNS <= steps
    )


def distance(first: Cell, second: Cell) -> int:
    """In a chess king's moves."""
    return max(abs(first // COLUMNS - second // COLUMNS), abs(first % COLUMNS - second % COLUMNS))


def direction_to(origin: Cell, target: Cell) -> Direction:
    """The way that closes both gaps; west if there is no gap."""
    down = target // COLUMNS - origin // COLUMNS
    across = target % COLUMNS - origin % COLUMNS
    if down > 0:
        return SOUTHEAST if across > 0 else SOUTHWEST if across < 0 else SOUTH
    if down < 0:
        return NORTHEAST if across > 0 else NORTHWEST if across < 0 else NORTH
    return EAST if across > 0 else WEST


def bearing(origin: Cell, target: Cell) -> str:
    return DIRECTION_NAMES[direction_to(origin, target)]


def diggable(cell: Cell) -> bool:
    """Whether a cell is inside the rim of rock that corridors and bolts never enter."""
    row, column = divmod(cell, COLUMNS)
    return 1 < row < 22 and 0 < column < 77
