"""What items are called. Nothing here draws a random number."""

from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import Category, Kind, Use
from retro.games.mag.items.pack import Pack, Place, Slot
from retro.games.mag.state import Adventure

NOUNS = {
    Category.POTION: "potion",
    Category.SCROLL: "scroll",
    Category.RING: "ring",
    Category.ARMOR: "armor",
    Category.SHIELD: "shield",
    Category.KEY: "key",
    Category.GEM: "gem",
    Category.COINS: "piece",
}
# All that a blind hero can tell of these.
NOUNS_BY_TOUCH = {
    category: noun
    for category, noun in (NOUNS | {Category.WAND: "stick"}).items()
    if category not in (Category.ARMOR, Category.SHIELD)
}
PLACE_NOTES = {
    Place.SHIELD_ARM: "strapped on left arm",
    Place.BODY: "being worn",
    Place.LEFT_HAND: "in left hand",
    Place.RIGHT_HAND: "in right hand",
    Place.LEFT_FINGER: "on left hand",
    Place.RIGHT_FINGER: "on right hand",
}
MARK_NOTES = {
    Mark.BURNING: "burning",
    Mark.KNOWN_CURSED: "cursed",
    Mark.GALVANIZED: "galvanized",
    Mark.ETHEREAL: "ethereal",
}


def with_article(name: str) -> str:
    """The original says "an unicorn"."""
    return f"an {name}" if name.startswith(tuple("aeiouAEIOU")) else f"a {name}"


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def noun_for(item: Item) -> str:
    if item.category in NOUNS:
        return _plural(NOUNS[item.category], item)
    if item.category is Category.WAND:
        if item.kind < Kind.STAFF_OF_DIGGING:
            return "rod"
        return "staff" if item.kind < Kind.WAND_OF_CANCELLATION else "wand"
    return item.true_name


def describe(game: Adventure, item: Item, slot: Slot | None = None) -> str:
    """Such as `a +1,+1 mace (in right hand)`. `slot` is where it is in the pack, if it is."""
    text = _appearance(game, item)
    if item.quantity > 1:
        text = f"{item.quantity:,} {text}"
    elif item.kind is not Kind.SAPPHIRE:
        text = with_article(text)
    notes = _place_notes(game.pack, item, slot)
    notes += [note for mark, note in MARK_NOTES.items() if mark in item.marks]
    return f"{text} ({', '.join(notes)})" if notes else text


def describe_slot(game: Adventure, slot: Slot) -> str:
    return describe(game, game.pack[slot], slot)


def pack_line(game: Adventure, slot: Slot) -> str:
    """A slot as the inventory lists it. A square bracket marks an item in use."""
    bracket = "]" if Mark.IN_USE in game.pack[slot].marks else ")"
    return f"{game.pack.letter(slot)}{bracket} {describe_slot(game, slot)}"


def with_letter(game: Adventure, slot: Slot) -> str:
    return f"{describe_slot(game, slot)} ({game.pack.letter(slot)})"


def _plural(noun: str, item: Item) -> str:
    return noun + "s" if item.quantity > 1 else noun


def _appearance(game: Adventure, item: Item) -> str:
    lore, kind, blind = game.lore, item.kind, game.hero.blind
    if blind and item.category in NOUNS_BY_TOUCH:
        return _plural(NOUNS_BY_TOUCH[item.category], item)

    name = lore.name(kind)
    if kind in lore.nicknames:
        text = f"{noun_for(item)} called `{name}'"
    else:
        text = _known_as(item, name) if kind in lore.known else _seen_as(item, name)
        if Mark.IDENTIFIED in item.marks and item.allows(Use.ENCHANT) and not blind:
            damage = f",{item.damage_bonus:+}" if item.category is Category.WEAPON else ""
            text = f"{item.enchantment:+}{damage} {text}"
    if not lore.is_new(kind) and kind in lore.disguises and item.category is not Category.SCROLL:
        text += f" [{lore.disguises[kind]}]"
    return text


def _known_as(item: Item, name: str) -> str:
    text = f"{noun_for(item)} of {name}"
    if item.category is Category.WAND and Mark.IDENTIFIED in item.marks:
        text += f" ({item.enchantment} charge{'' if item.enchantment == 1 else 's'} left)"
    return text


def _seen_as(item: Item, name: str) -> str:
    match item.category:
        case Category.SCROLL:
            return f"scroll titled `{name}'"
        case Category.ARMOR:
            return f"suit of {name} {noun_for(item)}"
        case Category.FOOD | Category.WEAPON | Category.SHIELD | Category.TOOL:
            return _plural(name, item)
    return f"{name} {noun_for(item)}"


def _place_notes(pack: Pack, item: Item, slot: Slot | None) -> list[str]:
    notes = ["secondary weapon"] if pack.is_at(Place.SECONDARY, slot) else []
    if Mark.IN_USE in item.marks:
        places = [place for place in PLACE_NOTES if pack.is_at(place, slot)]
        worn = Place.BODY in places or Place.SHIELD_ARM in places
        if item.kind is Kind.TWO_HANDED_SWORD and not worn:
            notes.append("in both hands")
        elif places:
            notes.append(PLACE_NOTES[places[0]])
    return notes
