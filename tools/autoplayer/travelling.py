"""What to do while no foe presses: rest, explore, and go down or, with the Sapphire, up."""

from autoplayer.fighting import is_fair_game
from autoplayer.gear import equipping_moves
from autoplayer.memory import Memory
from autoplayer.moves import (
    DOWN,
    EXPLORE,
    REST,
    STRIKE,
    UP,
    WAIT,
    Moves,
    has_sapphire,
    is_diving,
)
from autoplayer.supplies import meals, tidying_moves, trials
from retro.games.mag.game import SAPPHIRE_DEPTH
from retro.observation.mag import MagObservation

# From each depth on, the share of his hit points that he rests for. Walking heals him too, and
# every turn of rest costs food.
FIT = {1: 0.7, 9: 0.8, 15: 0.95}
SEARCH_TURNS = 400  # on a level; after so many he looks for no more hidden doors
MOST_TURNS = 1000  # on a level whose stairs he knows


def peaceful_moves(seen: MagObservation, memory: Memory) -> Moves:
    conditions = {*seen.conditions}
    yield from meals(seen)
    ambushed = any(memory.ambush.get(seen.depth + way) for way in (1, -1))
    needed = seen.max_hit_points if ambushed else fit_hit_points(seen)
    if "invisible" in conditions and seen.depth == SAPPHIRE_DEPTH:
        needed /= 2  # it will not last
    if seen.hit_points < needed or conditions & {"blind", "confused"}:
        yield REST
    if conditions & {"deluded", "levitating"}:
        yield WAIT
    if "blind" not in conditions:
        yield from equipping_moves(seen)
        yield from tidying_moves(seen, memory)
    yield from _onward_moves(seen, memory)


def fit_hit_points(seen: MagObservation) -> float:
    return seen.max_hit_points * max(share for depth, share in FIT.items() if depth <= seen.depth)


def _onward_moves(seen: MagObservation, memory: Memory) -> Moves:
    if seen.in_labyrinth or has_sapphire(seen):
        yield UP
    elif seen.depth < memory.deepest:
        yield DOWN
    elif any(is_fair_game(seen, foe) for foe in seen.foes[:1]) and not is_diving(seen):
        yield STRIKE
    elif _is_done(seen, memory):
        yield from trials(seen)
        yield DOWN
    yield EXPLORE
    if seen.depth < SAPPHIRE_DEPTH and not (seen.in_labyrinth or has_sapphire(seen)):
        yield DOWN
    yield STRIKE


def _is_done(seen: MagObservation, memory: Memory) -> bool:
    if not any(stairs.down for stairs in seen.stairs):
        return False
    turns = memory.turns_spent[seen.depth]
    return seen.depth in memory.explored or is_diving(seen) or turns > MOST_TURNS


def ends_exploring(seen: MagObservation, memory: Memory) -> bool:
    """Whether what `Z` has just said means that the level has no more worth having."""
    if not seen.remark or seen.in_labyrinth or not any(stairs.down for stairs in seen.stairs):
        return False
    offers = seen.remark.offers
    if offers & {"go searching", "search here"}:
        return memory.turns_spent[seen.depth] > SEARCH_TURNS
    return "cross trap" in offers or (seen.remark.text.startswith("Nothing left") and not offers)
