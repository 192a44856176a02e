"""Following an unseen attacker by what the messages say of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from retro.assist.mag.knowledge import meanings
from retro.games.mag.screens.top_line import Message
from retro.games.mag.world.geometry import DIRECTION_NAMES, STEP, Cell


@dataclass(slots=True)
class UnseenFoe:
    cells: list[Cell] = field(default_factory=list)  # where it may be near him, likeliest first
    count: int = 1  # of those that attacked when he last heard any
    heard: bool = False  # in the latest turn

    def lose_sight_of(self, cells: Sequence[Cell]) -> None:
        """He has gone blind with foes on these cells next to him."""
        self.cells = list(dict.fromkeys([*cells, *self.cells]))
        self.count, self.heard = max(self.count, len(cells)), True

    def follow(
        self, messages: Iterable[Message], origin: Cell, here: Cell, struck: Sequence[Cell]
    ) -> None:
        """Take in a turn, in which the hero went from `origin` to `here`.

        If he struck a blow, and at no monster on the screen, it was at one of the cells `struck`.
        """
        # One that he has just walked away from is at his heels.
        chasing, heard, sides = self.heard and origin != here, False, set()
        likely = [*struck, *self.cells] if len(struck) == 1 else self.cells
        for message in messages:
            if message.template in meanings.MONSTER_GONE:
                chasing = heard = False
                likely = []
            elif message.template == meanings.LUNGE:
                side = meanings.side_of(message)
                sides.add(side)
                heard, likely = True, [here + STEP[DIRECTION_NAMES.index(side)]]
            elif meanings.names_unseen_monster(message) or (
                message.template == meanings.MISS and struck
            ):
                heard = True
        around = [here + step for step in STEP]
        # One that has attacked has seldom moved as well.
        ranked = [*likely, origin, *around] if heard else [origin, *around] * chasing
        self.cells = [cell for cell in dict.fromkeys(ranked) if cell in around]
        self.count, self.heard = max(len(sides), 1) if heard else self.count, heard
