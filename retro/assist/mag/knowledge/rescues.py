"""The items of the pack that are known to heal the hero, or to get him away from a foe."""

from typing import NamedTuple

from retro.assist.mag.knowledge.facts import is_known
from retro.games.mag.game import Game
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import Category, Kind
from retro.games.mag.items.pack import Slot

# The surest first.
RESCUES = (
    Kind.POTION_OF_EXTRA_HEALING,
    Kind.POTION_OF_HEALING,
    Kind.SCROLL_OF_TELEPORTATION,
    Kind.STAFF_OF_CURING,
    Kind.SCROLL_OF_THE_LABYRINTH,
    Kind.SCROLL_OF_HOLD_MONSTER,
    Kind.SCROLL_OF_SCARE_MONSTER,
    Kind.POTION_OF_HEROISM,
    Kind.POTION_OF_INVISIBILITY,
    Kind.STAFF_OF_TELEPORT_AWAY,
    Kind.WAND_OF_PARALYSIS,
    Kind.STAFF_OF_FEAR,
    Kind.POTION_OF_HASTE_SELF,
    Kind.SAPPHIRE,
)
# The game never names a healing potion by itself, so the player's own name for one must do.
NICKNAMES = ("heal", "cur", "tele", "escape")
COMMANDS = {Category.POTION: "q", Category.SCROLL: "r", Category.WAND: "z", Category.TOOL: "ctrl+u"}


class Rescue(NamedTuple):
    command: str
    slot: Slot


def rescues(game: Game) -> list[Rescue]:
    """One of each kind, the surest first."""
    best: dict[Kind, tuple[int, Rescue]] = {}
    for slot, item in enumerate(game.pack):
        if (rank := _rank(game, item)) is not None:
            dropped = item.kind is Kind.SCROLL_OF_HOLD_MONSTER and is_known(game, item)
            command = "d" if dropped else COMMANDS[item.category]
            best.setdefault(item.kind, (rank, Rescue(command, slot)))
    return [rescue for _, rescue in sorted(best.values())]


def _rank(game: Game, item: Item) -> int | None:
    if item.category not in COMMANDS:
        return None
    if is_known(game, item):
        spent = item.category is Category.WAND and Mark.IDENTIFIED in item.marks
        spent &= item.enchantment < 1
        return RESCUES.index(item.kind) if item.kind in RESCUES and not spent else None
    nickname = "" if game.hero.blind else game.lore.nicknames.get(item.kind, "").lower()
    return 0 if any(word in nickname for word in NICKNAMES) and "curs" not in nickname else None
