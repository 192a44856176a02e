"""What to do about foes. Monsters neither heal nor take stairs, so stairs win any long fight."""

from collections.abc import Sequence

from autoplayer.gear import equipping_moves, undressing_moves
from autoplayer.memory import Memory
from autoplayer.moves import (
    RUN_DOWN,
    RUN_UP,
    SAPPHIRE,
    STRIKE,
    WAIT,
    Move,
    Moves,
    carried,
    equipped,
    has_sapphire,
    is_diving,
    key_towards,
    label,
    use,
    uses_of,
)
from autoplayer.names import looks_of
from autoplayer.odds import HERO_SPEED, danger_from, is_nearly_dead, speed_of
from retro.games.mag.game import SAPPHIRE_DEPTH
from retro.observation.mag import Foe, MagObservation

MARGIN = 1.6  # bad turns that he keeps in hand while he is away from the stairs
PATIENCE = 2  # turns that he waits for a foe to come to him
HURT = 0.65  # of his hit points
UNKNOWN_LEVEL = 20  # steps; he goes that much further for stairs to a level that he knows
MOST_BLOWS_IN_FLIGHT = 3  # that a faster foe may land before he is at the stairs
MAZE_REACH = 6  # steps
SPOILERS = ("reaper", "sulfuric cloud")  # they take experience levels and armor for good
RESCUES = (
    *("extra healing", "healing", "curing", "heroism"),
    *("teleportation", "scare monster", "haste self"),
)
ATTACK_WANDS = (
    *("paralysis", "teleport away", "fear", "slow monster"),
    *("lightning", "frost", "fire", "striking", "magic missile"),
)


def fighting_moves(seen: MagObservation, memory: Memory) -> Moves:
    awake = [foe for foe in seen.foes if not foe.asleep]
    if not (awake or seen.unseen_foe or seen.under_fire or any(f.at_hand for f in seen.foes)):
        return
    near = [foe for foe in awake if foe.distance <= 2] or awake[:1] or seen.foes[:1]
    danger = danger_from(seen, near) // (2 if "invisible" in seen.conditions else 1)
    desperate = seen.hit_points <= danger and _is_hurt(seen)
    if not (equipped(seen, "right hand") or equipped(seen, "left hand")):
        yield from equipping_moves(seen)
    yield from _retreats(seen, memory, near, danger)
    if [foe.name for foe in near] == ["sulfuric cloud"] and not _is_hurt(seen):
        yield from undressing_moves(seen)
    if desperate:
        yield from _rescues(seen, memory)
    if desperate or any(foe.name in SPOILERS for foe in near):
        yield from _zaps(seen, memory, awake, *ATTACK_WANDS)
    elif not _is_hurt(seen):
        yield from _zaps(seen, memory, awake, None)
    # Who waits at two steps strikes first.
    if awake and awake[0].distance == 2 == seen.foes[0].distance and memory.turns_waited < PATIENCE:
        yield WAIT
    yield STRIKE


def _retreats(seen: MagObservation, memory: Memory, foes: Sequence[Foe], danger: int) -> Moves:
    exits = _exits(seen, memory, foes)
    in_peril = seen.hit_points <= danger and _is_hurt(seen)
    if has_sapphire(seen):
        yield RUN_UP
    elif is_diving(seen) and not _is_hurt(seen):
        yield from (move for _, move in exits if move == RUN_DOWN)
    if exits and exits[0][0] == 0:
        if in_peril:
            yield exits[0][1]
        return
    is_winning = len(foes) == 1 and is_nearly_dead(foes[0], memory.blows_landed)
    margin = 1 if is_winning else MARGIN
    if seen.hit_points <= danger * margin and _is_hurt(seen):
        # A new level is no refuge for a hero who is losing on this one.
        yield from (
            move for _, move in exits if in_peril or move == RUN_UP or seen.depth < memory.deepest
        )


def is_fair_game(seen: MagObservation, foe: Foe) -> bool:
    """Whether it is worth waking for the experience."""
    return foe.name not in SPOILERS and danger_from(seen, [foe]) * 2 < seen.max_hit_points


def _is_hurt(seen: MagObservation) -> bool:
    return seen.hit_points < HURT * seen.max_hit_points


def _exits(seen: MagObservation, memory: Memory, foes: Sequence[Foe]) -> list[tuple[int, Move]]:
    """The stairs that he could run to, best first, each with the steps that it counts as."""
    if "levitating" in seen.conditions or "held" in seen.conditions:
        return []
    lag = max((speed_of(foe) / HERO_SPEED - 1 for foe in foes), default=0)
    exits = []
    for stairs in seen.stairs:
        beyond = seen.depth + (1 if stairs.down else -1)
        safe = 1 <= beyond <= SAPPHIRE_DEPTH and memory.ambush.get(beyond, 0) < seen.hit_points
        # The last level is a maze, where the way is far longer than it looks.
        near = stairs.distance <= MAZE_REACH or seen.depth < SAPPHIRE_DEPTH
        if safe and near and stairs.distance * lag <= MOST_BLOWS_IN_FLIGHT:
            unknown = UNKNOWN_LEVEL * (beyond > memory.deepest and stairs.distance > 0)
            exits.append((stairs.distance + unknown, RUN_DOWN if stairs.down else RUN_UP))
    return sorted(exits)


def _rescues(seen: MagObservation, memory: Memory) -> Moves:
    if not memory.sapphire_spent:
        yield from uses_of(seen, SAPPHIRE)
    for item in carried(seen, *RESCUES):
        if item.category != "ring" and looks_of(item) not in memory.spent_wands:
            yield use(item)


def _zaps(seen: MagObservation, memory: Memory, foes: list[Foe], *labels: str | None) -> Moves:
    """The label None stands for a wand that he has not tried."""
    at_hand = [foe for foe in foes if foe.at_hand]
    if at_hand and not {"blind", "confused"} & {*seen.conditions}:
        for wand in seen.pack:
            spent = wand.charges == 0 or looks_of(wand) in memory.spent_wands
            if wand.category == "wand" and label(wand) in labels and not spent:
                yield use(wand, key_towards(at_hand[0]))
