"""Following the weapon that has made way for a launcher, so that it can be taken up again."""

from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import LAUNCHERS
from retro.games.mag.items.pack import Pack, Place


def holds_launcher(pack: Pack) -> bool:
    return pack.kind_at(Place.RIGHT_HAND) in LAUNCHERS.values()


def still_put_away(pack: Pack, weapon: Item | None) -> Item | None:
    """`weapon`, if he has it still and the launcher is in his hand, and can be put down."""
    held = pack.at(Place.RIGHT_HAND)
    if not (weapon and held and holds_launcher(pack)) or Mark.KNOWN_CURSED in held.marks:
        return None
    return weapon if weapon is not held and weapon in pack else None
