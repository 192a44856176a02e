"""Learning what items are."""

from retro.games.mag.game import Game
from retro.games.mag.items.item import Mark
from retro.games.mag.items.kinds import Category, Use
from retro.games.mag.items.naming import describe_slot
from retro.games.mag.items.outcome import Outcome
from retro.games.mag.items.pack import Slot
from retro.games.mag.screens.prompts import CANCELLED, read_text
from retro.games.mag.screens.status_line import draw_status
from retro.games.mag.screens.top_line import erase
from retro.games.mag.topics import Topic


def identify(game: Game, slot: Slot) -> Outcome:
    item = game.pack[slot]
    if Category.WAND <= item.category <= Category.SHIELD:
        item.marks |= Mark.IDENTIFIED
    if Mark.CURSED in item.marks:
        item.marks |= Mark.KNOWN_CURSED
    game.lore.learn(item.kind)
    return Outcome.SHOW


def nickname(game: Game, slot: Slot) -> Outcome:
    game.say("Name {item}: ", overprint=True, topic=Topic.QUESTION, item=describe_slot(game, slot))
    name = read_text(game)
    if name and name != CANCELLED:
        game.lore.nickname(game.pack[slot].kind, name)
    return Outcome.SHOW


def learn_from_use(game: Game, slot: Slot, *, inconclusive: bool) -> None:
    """After a potion or scroll: know it if it gave itself away, else ask for a nickname."""
    draw_status(game)
    item = game.pack[slot]
    if item.allows(Use.OBVIOUS) and not inconclusive:
        game.lore.learn(item.kind)
    elif game.lore.is_new(item.kind):
        nickname(game, slot)
        erase(game)
