"""Items' names and states, cut to fit a narrow panel."""

from dataclasses import replace

from retro.games.mag.game import Game
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import Category
from retro.games.mag.items.naming import describe
from retro.games.mag.items.pack import Place, Slot

PLACES = {
    Place.BODY: "worn",
    Place.SHIELD_ARM: "worn",
    Place.RIGHT_HAND: "held",
    Place.LEFT_HAND: "left",
    Place.LEFT_FINGER: "worn L",
    Place.RIGHT_FINGER: "worn R",
    Place.SECONDARY: "2nd",
}
MARKS = {Mark.KNOWN_CURSED: "cursed", Mark.BURNING: "lit"}
# Dropped in turn until the name fits. The item's symbol stands beside it.
NEEDLESS = (
    *("suit of ", " titled", " called"),
    *(
        f"{noun}{s} of "
        for noun in ("potion", "scroll", "ring", "wand", "rod", "staff")
        for s in ("", "s")
    ),
    *(" armor", "scroll "),
)


def tags(game: Game, item: Item, slot: Slot | None = None) -> str:
    words = [word for place, word in PLACES.items() if game.pack.is_at(place, slot)][:1]
    words += [word for mark, word in MARKS.items() if mark in item.marks]
    known = Mark.IDENTIFIED in item.marks and item.kind in game.lore.known and not game.hero.blind
    if item.category is Category.WAND and known:
        words.insert(0, f"({item.enchantment})")
    return " ".join(words)


def short_name(game: Game, item: Item, room: int) -> str:
    """Without what `tags` tells."""
    marks = Mark.NONE if item.category is Category.WAND else item.marks & Mark.IDENTIFIED
    name = describe(game, replace(item, marks=marks))
    name = name.removesuffix(f" [{game.lore.disguises.get(item.kind)}]")
    name = name.removeprefix("a ").removeprefix("an ")
    for needless in NEEDLESS:
        if len(name) > room:
            name = name.replace(needless, "", 1)
    return shortened(name, room)


def shortened(text: str, room: int) -> str:
    """Abbreviate the longest words, and only then drop the last ones.

    >>> shortened("+2 increase hit points", 19), shortened("+2 increase hit points", 9)
    ('+2 incr. hit points', '+2 inc.')
    """
    words = text.split()
    while len(" ".join(words)) > room:
        longest = max(words, key=len)
        if len(longest) > 4:
            words[words.index(longest)] = longest[:-2] + "."
        else:
            words.pop()
        if not words:
            break
    return " ".join(words)
