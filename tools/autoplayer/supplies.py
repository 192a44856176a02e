"""Food, potions, scrolls and wands: which are worth carrying, and when to use them up."""

from autoplayer.fighting import ATTACK_WANDS, RESCUES
from autoplayer.gear import is_needed_as_spare, place_for
from autoplayer.memory import Memory
from autoplayer.moves import (
    SAPPHIRE,
    Moves,
    carried,
    is_diving,
    label,
    untried,
    use,
    uses_of,
)
from autoplayer.names import looks_of
from retro.games.mag.game import SAPPHIRE_DEPTH
from retro.observation.mag import Item, MagObservation

AT_ONCE = (
    *("gain strength", "see invisible"),
    *("enchant armor", "enchant weapon", "galvanization", "genocide"),
)
# Each may give a whole experience level, and every level costs twice as much as the last.
SAVED_FOR_THE_END = ("raise level", "mushroom")
KEPT = {*AT_ONCE, *SAVED_FOR_THE_END, *RESCUES, "invisibility", *ATTACK_WANDS}
KEPT |= {"restore strength", "thirst quenching", "identify", "remove curse", "magic mapping"}
HEAVY_LOAD = 0.9  # of what he can carry
WEAK, STRONG = 12, 16  # between these, strength makes no difference to a blow
MAGIC = ("potion", "scroll", "wand")


def is_wanted(seen: MagObservation, item: Item) -> bool:
    if item.category in MAGIC:
        return label(item) is None or (label(item) in KEPT and item.charges != 0)
    if item.category in ("food", "key") or item.kind == SAPPHIRE:
        return True
    is_unknown_ring = item.category == "ring" and item.kind is None
    return is_unknown_ring or is_needed_as_spare(seen, item) or place_for(seen, item) is not None


def meals(seen: MagObservation) -> Moves:
    """Each meal lasts 200 turns longer if he waits for the second warning, which does no harm."""
    if "fainting" in seen.conditions:
        food = [item for item in seen.pack if item.category == "food" and item.kind != "mushroom"]
        yield from map(use, food)
        yield from uses_of(seen, "thirst quenching")


def tidying_moves(seen: MagObservation, memory: Memory) -> Moves:
    """What he does whenever he is left in peace."""
    for item in seen.pack:
        if name := (memory.spent_wands | memory.potions).get(looks_of(item)):
            yield "c", item.letter, *name, "enter"
        if item.place in (None, "secondary") and not is_wanted(seen, item):
            yield "d", item.letter, "enter"
    yield from uses_of(seen, *AT_ONCE)
    loses_damage = seen.strength < WEAK or seen.max_strength > STRONG
    if seen.strength < seen.max_strength and loses_damage:
        yield from uses_of(seen, "restore strength")
    if any(item.cursed and item.place for item in seen.pack):
        yield from uses_of(seen, "remove curse")
    if untried(seen, "ring") or (is_diving(seen) and untried(seen, "potion")):
        yield from uses_of(seen, "identify")
    if seen.depth == SAPPHIRE_DEPTH:
        yield from uses_of(seen, *SAVED_FOR_THE_END)
        if not seen.doors:  # the way out of the maze may be hidden
            yield from uses_of(seen, "magic mapping")


def trials(seen: MagObservation) -> Moves:
    """Try what is unknown. It is for a level that he has cleared.

    He needs a potion of invisibility at the end, so until he has one he tries no lone potion.
    """
    has_it = any(carried(seen, "invisibility"))
    is_laden = seen.load > HEAVY_LOAD * seen.capacity
    potions = (each for each in untried(seen, "potion") if has_it or is_laden or each.quantity > 1)
    yield from map(use, untried(seen, "scroll"))
    yield from map(use, potions)
