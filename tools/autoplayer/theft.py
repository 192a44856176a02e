"""Taking the Sapphire from its dragons. No hero can beat all three, so he goes in invisible."""

from autoplayer.moves import SAPPHIRE, STRIKE, WAIT, Moves, has_sapphire, uses_of
from retro.games.mag.game import SAPPHIRE_DEPTH
from retro.observation.mag import MagObservation, Thing

GUARDIAN = "Imperial Dragon"
STEPS = {
    "north": ("k", -1, 0), "northeast": ("u", -1, 1), "east": ("l", 0, 1),
    "southeast": ("n", 1, 1), "south": ("j", 1, 0), "southwest": ("b", 1, -1),
    "west": ("h", 0, -1), "northwest": ("y", -1, -1),
}  # fmt: skip
CROWDING = 3  # steps that he goes out of his way so as not to stand next to a foe


def stealing_moves(seen: MagObservation) -> Moves:
    if seen.depth != SAPPHIRE_DEPTH or has_sapphire(seen):
        return
    prize = _prize(seen)
    if "invisible" not in seen.conditions:
        if prize or any(foe.name == GUARDIAN for foe in seen.foes):
            yield from uses_of(seen, "invisibility")
        return
    if not prize:
        return
    keeper = next((foe for foe in seen.foes if foe.position == prize.position), None)
    if keeper and keeper.at_hand:
        # A blow wakes the one that lies on it. It then blunders off, if he is out of its way.
        has_taken_it = keeper is prize
        yield STRIKE if keeper.asleep or has_taken_it else ("k",)
    elif keeper and keeper is not prize and not keeper.asleep and keeper.distance == 1:
        yield WAIT
    yield from _steps_towards(seen, prize)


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
