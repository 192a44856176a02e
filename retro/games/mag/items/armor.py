"""Changing armor, which is slow: the monsters move meanwhile."""

from retro.games.mag.creatures.turns import move_monsters
from retro.games.mag.game import Game
from retro.games.mag.items.equipment import is_stuck_on, put_on, take_off
from retro.games.mag.items.outcome import Outcome
from retro.games.mag.items.pack import Place, Slot


def wear(game: Game, slot: Slot) -> Outcome | None:
    """Put on a suit, or take it off if it is on. A theft meanwhile can shift the pack."""
    was_on = game.pack.is_at(Place.BODY, slot)
    if old := game.pack.at(Place.BODY):
        if is_stuck_on(game, old):
            return None
        move_monsters(game)
        take_off(game, Place.BODY)
        move_monsters(game)
    if was_on:
        return None
    put_on(game, Place.BODY, slot, "The armor clamps itself round you!")
    move_monsters(game)
    return Outcome.SHOW
