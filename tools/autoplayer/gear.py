"""Weapons, armor and rings: which are the best, and putting those on."""

from autoplayer.moves import Move, Moves, equipped
from retro.games.mag.items.kinds import ARMOR_CLASS, DAMAGE_DICE, FACTS, RUSTPROOF, Kind, Use
from retro.observation.mag import Item, MagObservation

# A second weapon adds far more damage than a shield saves, so he holds one in each hand.
AVERAGE_DAMAGE = {
    FACTS[kind].name: count * (sides + 1) / 2
    for kind, (count, sides) in DAMAGE_DICE.items()
    if Use.WIELD in FACTS[kind].uses and kind is not Kind.TWO_HANDED_SWORD
}
PROTECTION = {
    FACTS[kind].name: points + (kind in RUSTPROOF) for kind, points in ARMOR_CLASS.items()
}
SAFE_FROM_ACID = {FACTS[kind].name for kind in RUSTPROOF}
CLUB = 2  # the damage of a bow or sling, which is not worth a curse even in an empty hand
CURSE_RISK = 1  # what an untried weapon must be better by
RINGS = {
    "regeneration": 10, "protection": 6, "increase damage": 6, "add strength": 5, "dexterity": 4,
    "fire resistance": 4, "free action": 3, "increase hit points": 2, "sustain strength": 2,
    "sustinance": 1, "searching": 1, "warmth": 1, "magic absorption": 1,
}  # fmt: skip
# For each category: the key that puts one on, and each place with the answer that chooses it.
PLACES: dict[str, tuple[str, dict[str, Move]]] = {
    "armor": ("W", {"body": ()}),
    "weapon": ("w", {"left hand": ("l",), "right hand": ("r",)}),
    "ring": ("p", {"left finger": ("l",), "right finger": ("r",)}),
}


def worth(item: Item | None) -> float:
    """Comparable within a category. An unknown enchantment counts as none."""
    if item is None or item.kind is None:
        return 0
    bonus = item.enchantment or 0
    if item.category == "armor":
        return PROTECTION[item.kind] + bonus
    if item.category == "ring":
        return RINGS.get(item.kind, 0)
    if item.kind in AVERAGE_DAMAGE:
        return AVERAGE_DAMAGE[item.kind] + (item.damage_bonus or 0) + bonus / 2
    return 0


def place_for(seen: MagObservation, item: Item) -> str | None:
    """Where it would be better than what he has now, if anywhere."""
    if item.category not in PLACES or item.cursed:
        return None
    held = {place: equipped(seen, place) for place in PLACES[item.category][1]}
    free = {place: worth(old) for place, old in held.items() if not (old and old.cursed)}
    place = min(free, key=free.__getitem__, default=None)
    if place is None:
        return None
    is_gamble = item.category == "weapon" and item.enchantment is None
    to_beat = max(free[place], CLUB) + CURSE_RISK if is_gamble else free[place]
    return place if worth(item) > to_beat else None


def is_needed_as_spare(seen: MagObservation, item: Item) -> bool:
    """Thieves take weapons too, and bare hands do nothing."""
    others = [each for each in seen.pack if each.category == "weapon" and each is not item]
    return item.category == "weapon" and worth(item) > 0 and sum(map(bool, map(worth, others))) < 3


def equipping_moves(seen: MagObservation) -> Moves:
    for item in sorted(seen.pack, key=worth, reverse=True):
        if item.place in (None, "secondary") and (place := place_for(seen, item)):
            key, answers = PLACES[item.category]
            yield key, item.letter, *answers[place]


def undressing_moves(seen: MagObservation) -> Moves:
    """Take off armor that acid would eat."""
    armor = equipped(seen, "body")
    if (
        armor
        and not armor.cursed
        and armor.kind not in SAFE_FROM_ACID
        and "galvanized" not in armor.name
    ):
        yield "W", armor.letter
