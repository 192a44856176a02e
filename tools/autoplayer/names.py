"""Telling what an item is from the message that it gives, where the game does not say."""

import re
from collections.abc import Sequence

from retro.observation.mag import Item

SIGNS = {
    "Your wounds close": "extra healing",
    "Your aches ease": "healing",
    "Your muscles swell": "gain strength",
    "take on an army": "heroism",
    "fade from view": "invisibility",
    "slows to a crawl": "haste self",
    "Years of skill": "raise level",
    "A pleasant glow": "restore strength",
    "fruity flavor": "see invisible",
    "hardly any flavor": "thirst quenching",
    "kindly presence": "remove curse",
    "holds its breath": "scare monster",
    "odd prickling": "curing",
    "The force": "striking",
}
JUNK = "junk"


def name_from(messages: Sequence[str]) -> str:
    told = " ".join(messages)
    return next((name for sign, name in SIGNS.items() if sign in told), JUNK)


def looks_of(item: Item) -> str:
    """Its name without the number: "murky potion" for "2 murky potions"."""
    return re.sub(r"^\S+ |s$", "", item.name)
