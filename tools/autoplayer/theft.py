"""Taking the Sapphire from its dragons. They are too strong for him, so he goes in invisible."""

from autoplayer.memory import Memory
from autoplayer.moves import (
    SAPPHIRE,
    WAIT,
    Moves,
    has_sapphire,
    key_towards,
    untried,
    use,
    uses_of,
)
from autoplayer.names import looks_of
from retro.games.mag.game import SAPPHIRE_DEPTH
from retro.observation.mag import MagObservation, Thing

STRIKE_GUARDIAN, STAND_ASIDE = ("right",), ("up",)  # from the mouth of its niche
STEPS = {
    "north": ("k", -1, 0), "northeast": ("u", -1, 1), "east": ("l", 0, 1),
    "southeast": ("n", 1, 1), "south": ("j", 1, 0), "southwest": ("b", 1, -1),
    "west": ("h", 0, -1), "northwest": ("y", -1, -1),
}  # fmt: skip
CROWDING = 3  # steps that he goes out of his way so as not to stand next to a foe


def stealing_moves(seen: MagObservation, memory: Memory) -> Moves:
    if not is_in_hall(seen) or has_sapphire(seen):
        return
    if "invisible" not in seen.conditions:
        yield from uses_of(seen, "invisibility")
        # If it is not among these, or comes too late, he will at least know them in his next life.
        yield from (
            use(each) for each in untried(seen, "potion") if looks_of(each) not in memory.potions
        )
        return
    if not (prize := _prize(seen)):
        return
    keeper = next((foe for foe in seen.foes if foe.position == prize.position), None)
    if keeper and SAPPHIRE in keeper.holding:
        if keeper.at_hand:
            yield (key_towards(keeper),)
    elif keeper and not memory.struck_guardian:
        # It lies paralysed on the stone until it is struck.
        if keeper.at_hand:
            yield STRIKE_GUARDIAN
    elif keeper and keeper.distance == 1:
        # Then it blunders out of its niche, if he is not in the way.
        yield STAND_ASIDE if keeper.at_hand else WAIT
    yield from _steps_towards(seen, prize)


def is_in_hall(seen: MagObservation) -> bool:
    """The Sapphire's hall is the first lit room on its level."""
    return seen.depth == SAPPHIRE_DEPTH and bool((seen.area and seen.area.lit) or _prize(seen))


def _prize(seen: MagObservation) -> Thing | None:
    """The Sapphire's pile, or the monster that has picked it up."""
    piles = (pile for pile in seen.items if any(item.kind == SAPPHIRE for item in pile.items))
    holders = (foe for foe in seen.foes if SAPPHIRE in foe.holding)
    return next(piles, None) or next(holders, None)


def _steps_towards(seen: MagObservation, goal: Thing) -> Moves:
    """The hall is open, so the next step is all that he needs to choose."""
    taken = {(thing.south, thing.east) for thing in (*seen.foes, *seen.traps)}
    others = [foe for foe in seen.foes if foe.position != goal.position and not foe.asleep]
    ranked = []
    for key, south, east in map(STEPS.__getitem__, seen.area.ways if seen.area else ()):
        if (south, east) not in taken:
            left = abs(complex(goal.south - south, goal.east - east))
            crowd = sum(max(abs(foe.south - south), abs(foe.east - east)) == 1 for foe in others)
            ranked.append((left + CROWDING * crowd * (goal.distance > 3), key))
    return ((key,) for _, key in sorted(ranked))
