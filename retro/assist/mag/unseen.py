"""Telling from a turn's messages that an unseen monster is next to the hero, and where."""

from collections.abc import Iterable

from retro.assist.mag import news
from retro.games.mag.screens.top_line import Message
from retro.games.mag.world.geometry import DIRECTION_NAMES, STEP, Cell


def unseen_foe_cells(
    messages: Iterable[Message], here: Cell, guess: Cell | None, struck_blindly: bool
) -> list[Cell]:
    """Where it may be, likeliest first; nowhere if no message tells of one that is still there.

    `struck_blindly` says that any blow of the hero's was aimed at no monster on the screen.
    """
    near = False
    for message in messages:
        if message.template in news.MONSTER_GONE:
            near = False
        elif message.template == news.LUNGE:
            side = message.gist.rstrip("!.").split()[-1]
            near, guess = True, here + STEP[DIRECTION_NAMES.index(side)]
        elif news.names_unseen_monster(message) or (
            message.template == news.MISS and struck_blindly
        ):
            near = True
    return sorted((here + step for step in STEP), key=lambda cell: cell != guess) if near else []
