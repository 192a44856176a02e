"""One level of the dungeon, as data."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum

from retro.games.mag.creatures.monster import Monster
from retro.games.mag.items.item import Item
from retro.games.mag.items.kinds import Kind
from retro.games.mag.world.geometry import (
    CELLS,
    COLUMNS,
    EAST,
    NORTH,
    ROWS,
    SOUTH,
    STEP,
    WEST,
    Cell,
    Direction,
    cell_at,
)
from retro.games.mag.world.terrain import Has, Tile


@dataclass(slots=True, eq=False)
class Room:
    """A rectangle, walls included."""

    top: int
    left: int
    bottom: int
    right: int
    lit: bool = False
    magic_light: bool = False
    maze: bool = False
    trove: bool = False

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def width(self) -> int:
        return self.right - self.left

    def rows(self, margin: int = 0) -> Iterator[range]:
        """The cells of each row. A margin of -1 leaves out the walls."""
        for row in range(self.top - margin, self.bottom + margin + 1):
            yield range(cell_at(row, self.left - margin), cell_at(row, self.right + margin + 1))

    def cells(self, margin: int = 0) -> Iterator[Cell]:
        for row in self.rows(margin):
            yield from row

    def side_of(self, cell: Cell) -> Direction | None:
        """The wall that a cell of this room is in, if any."""
        row, column = divmod(cell, COLUMNS)
        if row == self.top:
            return NORTH
        if row == self.bottom:
            return SOUTH
        if column == self.left:
            return WEST
        return EAST if column == self.right else None


class Lock(IntEnum):
    """A magic lock, numbered as the key that opens it."""

    COPPER = Kind.COPPER_KEY
    SILVER = Kind.SILVER_KEY
    GOLDEN = Kind.GOLDEN_KEY


@dataclass(slots=True, eq=False)
class Door:
    """A gap in a room's wall, which may be secret, stuck or locked."""

    cell: Cell
    room: int
    disguise: int  # the tile shown while it is secret
    stuck: int  # shoves still needed
    lock: Lock | None = None


class TrapKind(Enum):
    WEB = "spider web"
    STUN = "stun"
    PENDULUM = "swinging pendulum"
    WEED = "strangle weed"
    NEEDLE = "poison needle"
    GAS = "sleeping gas"
    BEAR = "bear"
    SPEAR = "flying spear"
    TELEPORT = "teleportation"


@dataclass(slots=True, eq=False)
class Trap:
    """Its cell's tile tells whether it has been found."""

    cell: Cell
    kind: TrapKind


@dataclass(slots=True, eq=False)
class FloorItem:
    """An item that lies on the level. Several may share a cell."""

    cell: Cell
    item: Item
    detected: bool = False


@dataclass(slots=True, eq=False)
class Level:
    """The map and all that is on it. Rooms are referred to by their place in `rooms`.

    The order of every list counts: it decides who moves first and what is on top of a pile.
    """

    tiles: bytearray = field(default_factory=lambda: bytearray([Tile.ROCK]) * CELLS)
    flags: bytearray = field(default_factory=lambda: bytearray([Has.STONE]) * CELLS)
    rooms: list[Room] = field(default_factory=list)
    doors: list[Door] = field(default_factory=list)
    traps: list[Trap] = field(default_factory=list)
    items: list[FloorItem] = field(default_factory=list)
    monsters: list[Monster] = field(default_factory=list)
    departure: Cell = 0  # where the hero left it, and will come back
    room_numbers: list[int | None] = field(init=False)  # for each cell

    def __post_init__(self) -> None:
        if len(self.tiles) != CELLS or len(self.flags) != CELLS:
            raise ValueError("a map of the wrong size")
        self.room_numbers = [None] * CELLS
        for number, room in enumerate(self.rooms):
            self._number_cells(room, number)

    def copy(self) -> "Level":
        """One that shares nothing with this. It is several times as fast as `deepcopy`."""
        level = copy(self)
        level.tiles, level.flags = self.tiles.copy(), self.flags.copy()
        level.rooms = [replace(room) for room in self.rooms]
        level.doors = [replace(door) for door in self.doors]
        level.traps = [replace(trap) for trap in self.traps]
        level.items = [replace(lying, item=replace(lying.item)) for lying in self.items]
        level.monsters = [
            replace(monster, items=[replace(item) for item in monster.items])
            for monster in self.monsters
        ]
        level.room_numbers = self.room_numbers.copy()
        return level

    def add_room(self, room: Room) -> None:
        """Lay a room's floor and walls."""
        self._number_cells(room, len(self.rooms))
        self.rooms.append(room)
        rows = list(room.rows())
        for row in rows:
            for cell in row:
                self.tiles[cell] = Tile.HORIZONTAL_WALL
                self.flags[cell] |= Has.WALL
        for row in rows[1:-1]:
            self.tiles[row[0]] = self.tiles[row[-1]] = Tile.VERTICAL_WALL
            for cell in row[1:-1]:
                self.open_up(cell, Tile.FLOOR)
        corners = (rows[0][0], rows[0][-1], rows[-1][-1], rows[-1][0])
        for cell, corner in zip(corners, Tile.CORNERS, strict=True):
            self.tiles[cell] = corner

    def _number_cells(self, room: Room, number: int) -> None:
        if not (0 < room.top < room.bottom < ROWS and 0 < room.left < room.right < COLUMNS):
            raise ValueError("a room off the map")
        for row in room.rows():
            self.room_numbers[row.start : row.stop] = [number] * len(row)

    def open_up(self, cell: Cell, tile: int) -> None:
        self.tiles[cell] = tile
        self.flags[cell] &= ~Has.SOLID_WALL

    def wall_up(self, cell: Cell) -> None:
        self.tiles[cell] = Tile.MARBLE
        self.flags[cell] |= Has.SOLID_WALL

    def add_stairs(self, cell: Cell, tile: int) -> None:
        self.tiles[cell] = tile
        self.flags[cell] |= Has.STAIRS

    def is_secret_door(self, cell: Cell) -> bool:
        return self.flags[cell] & Has.SECRET_DOOR == Has.SECRET_DOOR

    def cuts_corner(self, cell: Cell, direction: Direction) -> bool:
        """Whether a diagonal step from `cell` would squeeze past stone or a door."""
        beside = self.flags[cell + STEP[direction - 1]] | self.flags[cell + STEP[direction - 7]]
        return bool(beside & (Has.DOOR | Has.STONE))

    def room(self, number: int | None) -> Room | None:
        return None if number is None else self.rooms[number]

    def room_at(self, cell: Cell) -> Room | None:
        return self.room(self.room_numbers[cell])

    def door_at(self, cell: Cell) -> Door:
        for door in self.doors:
            if door.cell == cell:
                return door
        raise LookupError(f"no door at cell {cell}")

    def trap_at(self, cell: Cell) -> Trap:
        return next(trap for trap in self.traps if trap.cell == cell)

    def top_item(self, cell: Cell) -> FloorItem | None:
        for lying in self.items:
            if lying.cell == cell:
                return lying
        return None

    def remove_item(self, lying: FloorItem) -> None:
        self.items.remove(lying)
        self.note_if_bare(lying.cell)

    def note_if_bare(self, cell: Cell) -> None:
        if not self.top_item(cell):
            self.flags[cell] &= ~Has.ITEM
