"""Following an unseen attacker by what the messages say of it."""

from collections.abc import Iterable, Sequence

from retro.assist.mag.knowledge import meanings
from retro.games.mag.screens.top_line import Message
from retro.games.mag.world.geometry import DIRECTION_NAMES, STEP, Cell


class UnseenFoe:
    def __init__(self) -> None:
        self.cells: list[Cell] = []  # where it may be, likeliest first; none if it is not near
        self._heard = False  # in the latest turn

    def follow(
        self, messages: Iterable[Message], origin: Cell, here: Cell, struck: Sequence[Cell]
    ) -> None:
        """Take in a turn, in which the hero went from `origin` to `here`.

        If he struck a blow, and at no monster on the screen, it was at one of the cells `struck`.
        """
        # One that he has just walked away from is at his heels.
        chasing, heard = self._heard and origin != here, False
        likely = [*struck, *self.cells] if len(struck) == 1 else self.cells
        for message in messages:
            if message.template in meanings.MONSTER_GONE:
                chasing = heard = False
                likely = []
            elif message.template == meanings.LUNGE:
                side = meanings.side_of(message)
                heard, likely = True, [here + STEP[DIRECTION_NAMES.index(side)]]
            elif meanings.names_unseen_monster(message) or (
                message.template == meanings.MISS and struck
            ):
                heard = True
        around = [here + step for step in STEP]
        # One that has attacked has seldom moved as well.
        ranked = [*likely, origin, *around] if heard else [origin, *around] * chasing
        self.cells = [cell for cell in dict.fromkeys(ranked) if cell in around]
        self._heard = heard
