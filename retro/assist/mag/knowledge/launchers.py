"""Following the weapon that has made way for a launcher, so that it can be taken up again."""

from retro.assist.mag.knowledge.memory import Memory
from retro.games.mag.game import Game
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import LAUNCHERS
from retro.games.mag.items.pack import Pack, Place
from retro.games.mag.screens.keyboard import ESCAPE

# A killed game is resumed from the game's keys alone, so they must tell a launcher that is taken up
# for one shot from one that the player wants to keep in hand. This key, which the game ignores,
# comes just before the first.
FOR_ONE_SHOT = "escape"


def holds_launcher(pack: Pack) -> bool:
    return pack.kind_at(Place.RIGHT_HAND) in LAUNCHERS.values()


class WeaponWatch:
    def __init__(self) -> None:
        self.put_away: Item | None = None  # while the launcher is still in hand
        self._in_hand: Item | None = None
        self._announced: bool | None = None  # by the command before; None at the first prompt

    def follow(self, game: Game, memory: Memory) -> None:
        """Call it at each prompt. `memory` keeps the weapon's slot, to be stored."""
        items, held, weapon = list(game.pack), game.pack.at(Place.RIGHT_HAND), self.put_away
        if self._announced is None:
            slot = memory.put_away
            weapon = items[slot] if slot is not None and slot < len(items) else None
        elif self._announced and held is not self._in_hand:
            weapon = weapon or self._in_hand
        stuck = held and Mark.KNOWN_CURSED in held.marks
        if stuck or not holds_launcher(game.pack) or weapon is held or weapon not in items:
            weapon = None
        self.put_away, memory.put_away = weapon, items.index(weapon) if weapon else None
        self._in_hand, self._announced = held, game.command.key == ESCAPE
