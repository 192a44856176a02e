"""Drawing the level.

Under delusion every monster and item drawn costs random numbers, so exactly which cells are
redrawn, and when, is part of the rules.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from retro.games.mag.creatures.species import SPECIES
from retro.games.mag.game import Game
from retro.games.mag.items.kinds import FACTS, SYMBOLS
from retro.games.mag.screens import colors
from retro.games.mag.screens.top_line import clear_screen, erase
from retro.games.mag.world.geometry import CELLS, COLUMNS, ROWS, Cell
from retro.games.mag.world.level import Level, Room
from retro.games.mag.world.sight import in_sight, monster_at
from retro.games.mag.world.terrain import Has, Tile

NOT_BARE = Has.MONSTER | Has.ITEM | Has.DOOR
SEEN, BLANK = Has.SEEN, Tile.ROCK  # quicker to reach in the loop over cells


def _terrain_colors(flags: int) -> bytes:
    """The colour of each tile in a cell with these flags."""
    if flags & (Has.DOOR | Has.WALL):
        return bytes([colors.BROWN]) * 256
    by_tile = bytearray([colors.LIGHT_GREEN if flags & Has.STAIRS else colors.GREEN]) * 256
    by_tile[Tile.POOL] = colors.CYAN
    if not flags & Has.STAIRS:
        by_tile[Tile.TRAP] = colors.MAGENTA
    return bytes(by_tile)


TERRAIN_COLORS = [_terrain_colors(flags) for flags in range(256)]
_MAY_SHOW_MORE = [has & (NOT_BARE | SEEN) not in (0, SEEN, Has.DOOR) for has in range(256)]
_NO_COLORS = [bytes([colors.GRAY]) * 256] * 256
_COLOR_TABLE = np.frombuffer(b"".join(TERRAIN_COLORS), np.uint8).reshape(256, 256)


def draw_cell(game: Game, cell: Cell) -> None:
    display, flags = game.display, game.level.flags[cell]
    if cell == game.hero.cell:
        display.color(colors.YELLOW)
        code = game.hero.symbol
    elif flags & Has.MONSTER and in_sight(game, cell):
        species = monster_at(game, cell).species
        display.color(species.color)
        code = ord((SPECIES[game.roll(len(SPECIES))] if game.hero.deluded else species).letter)
    elif flags & Has.ITEM and in_sight(game, cell):
        code = _choose_item_look(game, cell)
    elif flags & Has.SEEN:
        code = game.level.tiles[cell]
        display.color(TERRAIN_COLORS[flags][code])
        if flags & Has.DOOR:
            code = game.level.door_at(cell).disguise if flags & Has.WALL else Tile.DOOR
    else:
        code = Tile.ROCK
    display.put(cell // COLUMNS, cell % COLUMNS, code)


def _choose_item_look(game: Game, cell: Cell) -> int:
    """Set the colour, and give the character."""
    display = game.display
    if game.hero.deluded:
        display.color(game.roll(7) + 1 | colors.BRIGHT if display.in_color else colors.GRAY)
        return ord(SYMBOLS[game.roll(len(SYMBOLS))])
    lying = game.level.top_item(cell)
    assert lying is not None
    display.color(FACTS[lying.item.kind].color)
    return ord(SYMBOLS[lying.item.category])


def _draw_cells(game: Game, cells: Iterable[Cell]) -> None:
    """The same as `draw_cell` for each, but for where it leaves the writing position.

    Most cells are bare terrain, or at most an unseen door, and take a short cut.
    """
    display, flags, tiles, hero = game.display, game.level.flags, game.level.tiles, game.hero.cell
    shadow, page, put = display.shadow, display.active, display.video.put
    in_shadow, palette = page * CELLS, TERRAIN_COLORS if display.in_color else _NO_COLORS
    rewrites_above = display.rewrites_above
    for cell in cells:
        has = flags[cell]
        if _MAY_SHOW_MORE[has] or cell == hero:
            draw_cell(game, cell)
            continue
        tile = BLANK
        if has & SEEN:
            tile = tiles[cell]
            display.attribute = palette[has][tile]
        if tile > rewrites_above or shadow[in_shadow + cell] != tile:
            put(page, cell // COLUMNS, cell % COLUMNS, tile, display.attribute)
            shadow[in_shadow + cell] = tile


def redraw(game: Game) -> None:
    """Draw what has been dirty."""
    dirty = game.display.dirty
    cells: list[Cell] = []
    for row in sorted(dirty):
        first, last = dirty.pop(row)
        if 0 < row < ROWS - 1:
            cells += range(row * COLUMNS + first, row * COLUMNS + last + 1)
    if cells:
        _draw_cells(game, cells[:-1])
        draw_cell(game, cells[-1])
    game.display.mark_dirty_around(game.hero.cell)


def draw_afresh(game: Game) -> None:
    erase(game)
    clear_screen(game)
    game.status_stale = True
    flags = np.frombuffer(game.level.flags, np.uint8)
    to_draw = flags & (Has.MONSTER | Has.ITEM | SEEN) != 0
    if not _has_stray_marks(game.level, flags):
        to_draw[_draw_bare_terrain(game, flags)] = False
    to_draw[game.hero.cell] = True
    _draw_cells(game, to_draw.nonzero()[0].tolist())
    draw_cell(game, CELLS - 2)


def _has_stray_marks(level: Level, flags: NDArray[np.uint8]) -> bool:
    """A monster's mark with no monster gives a message, and so can halt a half-drawn map."""
    living = {monster.cell for monster in level.monsters if not monster.dead}
    return not living.issuperset((flags & Has.MONSTER != 0).nonzero()[0].tolist())


def _draw_bare_terrain(game: Game, flags: NDArray[np.uint8]) -> NDArray[np.intp]:
    """Draw it all at once on a blank screen, and give the cells that need no more drawing.

    The last ones are not among them, since they leave the cursor and the color behind.
    """
    tiles = np.frombuffer(game.level.tiles, np.uint8)
    is_bare = flags & (NOT_BARE | SEEN) == SEEN
    is_bare[game.hero.cell] = False
    bare: NDArray[np.intp] = is_bare.nonzero()[0]
    shown = bare[tiles[bare] != BLANK]
    codes = tiles[shown]
    game.display.put_many(shown, codes, _COLOR_TABLE[flags[shown], codes])
    return bare[: int(bare.searchsorted(shown[-1])) if len(shown) else 0]


def mark_dirty_room(game: Game, room: Room) -> None:
    for row in range(room.top, room.bottom + 1):
        game.display.mark_dirty(row, room.left, room.right)


def mark_dirty_monsters(game: Game) -> None:
    cells = []
    for monster in game.level.monsters:
        if monster.undrawn_cell is not None:
            cells.append(monster.undrawn_cell)
            monster.undrawn_cell = None
        cells.append(monster.cell)
    game.display.mark_dirty_cells(cells)


def show_monsters(game: Game) -> None:
    mark_dirty_monsters(game)
    redraw(game)


def halt(game: Game) -> None:
    """End any run or count, and have the screen catch up at the next redraw."""
    command = game.command
    command.heading = None
    command.count = 0
    command.following = False
    game.display.mark_dirty_around(game.hero.cell)
    mark_dirty_monsters(game)
