"""Drawing the level.

Under delusion every monster and item drawn costs random numbers, so exactly which cells are
redrawn, and when, is part of the rules.
"""

from collections.abc import Iterable
from functools import cache
from itertools import compress

from retro.games.mag.creatures.species import SPECIES
from retro.games.mag.game import Game
from retro.games.mag.items.kinds import FACTS, SYMBOLS
from retro.games.mag.screens import colors
from retro.games.mag.screens.top_line import clear_screen, erase
from retro.games.mag.world.geometry import CELLS, COLUMNS, ROWS, Cell
from retro.games.mag.world.level import Room
from retro.games.mag.world.sight import in_sight, monster_at
from retro.games.mag.world.terrain import Has, Tile

NOT_BARE = Has.MONSTER | Has.ITEM | Has.DOOR
SEEN, BLANK = Has.SEEN, Tile.ROCK  # quicker to reach in the loop over cells
SHOWS_ANYTHING = bytes(bool(flags & (NOT_BARE | SEEN)) for flags in range(256))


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
        display.color(_terrain_color(code, flags))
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


@cache
def _terrain_color(tile: int, flags: int) -> int:
    if flags & (Has.DOOR | Has.WALL):
        return colors.BROWN
    if tile == Tile.POOL:
        return colors.CYAN
    if flags & Has.STAIRS:
        return colors.LIGHT_GREEN
    return colors.MAGENTA if tile == Tile.TRAP else colors.GREEN


def _draw_cells(game: Game, cells: Iterable[Cell], last: Cell) -> None:
    """The same as `draw_cell` for each, with short cuts for the bare terrain that most are."""
    display, flags, tiles, hero = game.display, game.level.flags, game.level.tiles, game.hero.cell
    shadow, page, put = display.shadow, display.active, display.video.put
    in_shadow = page * CELLS
    for cell in cells:
        has = flags[cell]
        if has & NOT_BARE or cell == hero:
            draw_cell(game, cell)
            continue
        tile = BLANK
        if has & SEEN:
            tile = tiles[cell]
            display.attribute = _terrain_color(tile, has) if display.in_color else colors.GRAY
        if tile != BLANK or shadow[in_shadow + cell] != BLANK:  # all other terrain is above 127
            put(page, cell // COLUMNS, cell % COLUMNS, tile, display.attribute)
            shadow[in_shadow + cell] = tile
    draw_cell(game, last)  # in full, for where it leaves the writing position


def redraw(game: Game) -> None:
    """Draw what has been dirty."""
    dirty = game.display.dirty
    for row in sorted(dirty):
        first, last = dirty.pop(row)
        if 0 < row < ROWS - 1:
            start = row * COLUMNS
            _draw_cells(game, range(start + first, start + last), start + last)
    game.display.mark_dirty_around(game.hero.cell)


def draw_afresh(game: Game) -> None:
    erase(game)
    clear_screen(game)
    game.status_stale = True
    showing = game.level.flags.translate(SHOWS_ANYTHING)
    showing[game.hero.cell] = True
    _draw_cells(game, compress(range(CELLS), showing), CELLS - 2)


def mark_dirty_room(game: Game, room: Room) -> None:
    for row in range(room.top, room.bottom + 1):
        game.display.mark_dirty(row, room.left, room.right)


def mark_dirty_monsters(game: Game) -> None:
    mark_dirty_cell = game.display.mark_dirty_cell
    for monster in game.level.monsters:
        if monster.undrawn_cell is not None:
            mark_dirty_cell(monster.undrawn_cell)
            monster.undrawn_cell = None
        mark_dirty_cell(monster.cell)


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
