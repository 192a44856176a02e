"""What the game's `v` would tell, which costs no turn. No other comfort reads `Game.level`."""

from dataclasses import dataclass, field
from typing import NamedTuple

from retro.games.mag.creatures.species import Species
from retro.games.mag.game import Game
from retro.games.mag.items.item import Item
from retro.games.mag.items.naming import describe
from retro.games.mag.world.geometry import Cell, within
from retro.games.mag.world.level import TrapKind
from retro.games.mag.world.sight import in_sight
from retro.games.mag.world.terrain import Has, Tile


class SeenMonster(NamedTuple):
    species: Species
    asleep: bool
    holding: tuple[str, ...]


@dataclass(slots=True)
class Sight:
    """Items are copies, the top of a pile first. Show no more of one than `describe` does."""

    monsters: dict[Cell, SeenMonster] = field(default_factory=dict)
    items: dict[Cell, list[Item]] = field(default_factory=dict)
    traps: dict[Cell, TrapKind] = field(default_factory=dict)
    stairs: dict[Cell, int] = field(default_factory=dict)


def look(game: Game) -> Sight:
    hero, level, sight = game.hero, game.level, Sight()
    if hero.blind or hero.deluded:
        return sight
    living = {monster.cell: monster for monster in reversed(level.monsters) if not monster.dead}

    def visible(cell: Cell) -> bool:
        # At a mark that a dead monster has left behind, `in_sight` would post a message.
        return (cell in living or not level.flags[cell] & Has.MONSTER) and in_sight(game, cell)

    def near(cell: Cell) -> bool:
        same_room = hero.room is not None and level.room_numbers[cell] == hero.room
        return (same_room or within(hero.cell, cell, 1)) and visible(cell)

    for cell, monster in living.items():
        if near(cell):
            holding = tuple(describe(game, item) for item in monster.items)
            sight.monsters[cell] = SeenMonster(monster.species, monster.asleep, holding)
    for lying in level.items:
        if near(lying.cell):
            sight.items.setdefault(lying.cell, []).append(lying.item.copy())
    for trap in level.traps:
        if level.tiles[trap.cell] == Tile.TRAP and visible(trap.cell):
            sight.traps.setdefault(trap.cell, trap.kind)
    for tile in (Tile.UP_STAIRS, Tile.DOWN_STAIRS):
        cell = -1
        while (cell := level.tiles.find(tile, cell + 1)) >= 0:
            if near(cell):
                sight.stairs[cell] = tile
    return sight
