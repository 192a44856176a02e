"""Finding what is hidden, by searching or by magic."""

from collections.abc import Callable

from retro.games.mag.game import Game
from retro.games.mag.items.item import Item
from retro.games.mag.screens.dungeon_map import draw_cell, halt
from retro.games.mag.world.geometry import AROUND, CELLS, Cell
from retro.games.mag.world.terrain import Has, Tile

NOTHING_HERE = "Something tugs you toward the floor."


def search_around(game: Game, *, surely: bool = False) -> bool:
    """Find at most one secret door or trap next to the hero. Traps are never missed."""
    level = game.level
    for offset in AROUND:
        cell = game.hero.cell + offset
        if level.is_secret_door(cell) and (surely or game.one_in(4)):
            level.open_up(cell, Tile.DOOR)
            game.say("Part of the wall swings back: a hidden door!")
        elif level.flags[cell] & Has.TRAP and level.tiles[cell] != Tile.TRAP:
            level.tiles[cell] = Tile.TRAP
            game.say("Your search turns up a {trap} trap!", trap=level.trap_at(cell).kind.value)
        else:
            continue
        halt(game)
        _reveal(game, cell)
        return True
    return False


def is_magical(item: Item) -> bool:
    return bool(item.enchantment or item.damage_bonus)


def detect_items(game: Game, wanted: Callable[[Item], bool]) -> bool:
    """Show the items that are wanted. False if there are none."""
    found = [lying for lying in game.level.items if wanted(lying.item)]
    for lying in found:
        lying.detected = True
        draw_cell(game, lying.cell)
    return bool(found)


def detect_monsters(game: Game) -> None:
    for monster in game.level.monsters:
        monster.detected = True
        draw_cell(game, monster.cell)


def detect_traps(game: Game) -> None:
    for trap in game.level.traps:
        game.level.tiles[trap.cell] = Tile.TRAP
        _reveal(game, trap.cell)


def detect_secret_doors(game: Game) -> None:
    for door in game.level.doors:
        if game.level.is_secret_door(door.cell):
            game.level.open_up(door.cell, Tile.DOOR)
            _reveal(game, door.cell)


def map_level(game: Game) -> None:
    level = game.level
    for cell in range(CELLS):
        if level.is_secret_door(cell):
            level.open_up(cell, Tile.DOOR)
        built = level.flags[cell] & (Has.DOOR | Has.STAIRS | Has.WALL)
        if built or level.tiles[cell] in (Tile.POOL, Tile.CORRIDOR):
            _reveal(game, cell)


def _reveal(game: Game, cell: Cell) -> None:
    game.level.flags[cell] |= Has.SEEN
    draw_cell(game, cell)
