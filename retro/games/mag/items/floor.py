"""Putting items on the floor."""

from retro.games.mag.game import Game
from retro.games.mag.items.item import Item
from retro.games.mag.world.geometry import Cell
from retro.games.mag.world.level import FloorItem
from retro.games.mag.world.terrain import Has

MOST_ON_FLOOR = 200


def lay_down(game: Game, cell: Cell, item: Item) -> None:
    """Put a copy of `item` at the bottom of the pile."""
    if len(game.level.items) < MOST_ON_FLOOR:
        game.level.items.append(FloorItem(cell, item.copy()))
        game.level.flags[cell] |= Has.ITEM
    else:
        game.say("This level can hold no more: something is lost!")
