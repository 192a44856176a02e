"""Drawing the level.

Under delusion every monster and item drawn costs random numbers, so exactly which cells are
redrawn, and when, is part of the rules.
"""

from functools import cache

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
SEEN, BLANK = Has.SEEN, Tile.ROCK  # quicker to reach in the loop over a row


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


def _draw_row(game: Game, row: int, first: int, last: int) -> None:
    """`draw_cell` for each column, with short cuts for the bare terrain that most of them are."""
    display, flags, tiles = game.display, game.level.flags, game.level.tiles
    start, hero = row * COLUMNS, game.hero.cell
    shadow, row_in_shadow = display.shadow, display.active * CELLS + start
    for column, has in enumerate(flags[start + first : start + last], first):
        if has & NOT_BARE or start + column == hero:
            draw_cell(game, start + column)
        elif has & SEEN:
            tile = tiles[start + column]
            display.attribute = _terrain_color(tile, has) if display.in_color else colors.GRAY
            display.put(row, column, tile)
        elif shadow[row_in_shadow + column] != BLANK:
            display.put(row, column, BLANK)
    draw_cell(game, start + last)  # always, for where it leaves the writing position


def redraw(game: Game) -> None:
    """Draw what has been soiled."""
    dirty = game.display.dirty
    for row in sorted(dirty):
        first, last = dirty.pop(row)
        if 0 < row < ROWS - 1:
            _draw_row(game, row, first, last)
    game.display.soil_around(game.hero.cell)


def draw_afresh(game: Game) -> None:
    erase(game)
    clear_screen(game)
    game.status_stale = True
    for row in range(ROWS):
        _draw_row(game, row, 0, COLUMNS - 1)


def soil_room(game: Game, room: Room) -> None:
    for row in range(room.top, room.bottom + 1):
        game.display.soil(row, room.left, room.right)


def soil_monsters(game: Game) -> None:
    soil_cell = game.display.soil_cell
    for monster in game.level.monsters:
        if monster.undrawn_cell is not None:
            soil_cell(monster.undrawn_cell)
            monster.undrawn_cell = None
        soil_cell(monster.cell)


def show_monsters(game: Game) -> None:
    soil_monsters(game)
    redraw(game)


def halt(game: Game) -> None:
    """End any run or count, and have the screen catch up at the next redraw."""
    command = game.command
    command.heading = None
    command.count = 0
    command.following = False
    game.display.soil_around(game.hero.cell)
    soil_monsters(game)
