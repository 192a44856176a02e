"""Where to go back to after a death."""

from collections import Counter
from copy import deepcopy
from typing import NamedTuple

from autoplayer.memory import Memory
from autoplayer.moves import has_sapphire
from autoplayer.odds import danger_from
from autoplayer.travelling import fit_hit_points
from retro import MagObservation, Session
from retro.games.mag.game import SAPPHIRE_DEPTH

HALL_STAGE = SAPPHIRE_DEPTH + 1
TURNS_APART = 40  # between the moments that he could go back to
HOPELESS = 0.45  # of his hit points, that his killers could take in one turn


class Moment(NamedTuple):
    keys: int
    turn: int
    stage: int
    memory: Memory


class SecondChances:
    """The quest has stages: each level down, the Sapphire's hall, and each level up."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._moments: list[Moment] = []
        self._previous: Moment | None = None  # before the latest move, if he was fit then
        self._retried_from = 0  # the number of moments that were left at the last second chance
        self._retries = 0  # since he last got further than that
        self._restarts = Counter[int]()  # by stage
        self._returns = Counter[int]()  # by a moment's keys

    def note(self, seen: MagObservation, memory: Memory) -> None:
        """Call it before each move."""
        stage, last = _stage(seen, memory), self._moments[-1] if self._moments else None
        threatened = seen.unseen_foe or seen.under_fire or any(not foe.asleep for foe in seen.foes)
        is_quiet = seen.hit_points >= fit_hit_points(seen) and not threatened
        previous = self._previous
        if previous and previous.stage < stage <= SAPPHIRE_DEPTH:
            self._moments.append(previous._replace(keys=self._keys_before_stairs(seen)))
        self._previous = Moment(seen.keys, seen.turn, stage, deepcopy(memory)) if is_quiet else None
        # The Sapphire is too hard to get for him to give it back at the next death.
        has_just_got_it = last and last.stage <= HALL_STAGE < stage and not threatened
        if not last or has_just_got_it or (is_quiet and seen.turn >= last.turn + TURNS_APART):
            self._moments.append(Moment(seen.keys, seen.turn, stage, deepcopy(memory)))

    def go_back(self, death: MagObservation, memory: Memory) -> Memory:
        """Go to his last quiet moment or, if that will not do, to before this stage.

        A level is made when he first arrives, so one that he begins again is another.
        """
        stage = _stage(death, memory)
        got_further = len(self._moments) > self._retried_from + 1
        self._retries = 0 if got_further else self._retries + 1
        danger = danger_from(death, (foe for foe in death.foes if not foe.asleep))
        hopeless = stage < HALL_STAGE and danger > HOPELESS * death.max_hit_points
        if hopeless or self._retries > (stage >= SAPPHIRE_DEPTH):
            self._forget_stage(stage)
        self._retried_from, self._previous = len(self._moments), None
        moment = self._moments[-1]
        self._session.rewind(moment.keys)
        self._returns[moment.keys] += 1
        restored = deepcopy(moment.memory)
        restored.potions = memory.potions
        # The same keys would give the same death, so he first lets a few turns pass.
        restored.turns_to_dawdle = self._returns[moment.keys]
        return restored

    def _forget_stage(self, stage: int) -> None:
        # From the hall on no new level is made, so he must at times try from further off.
        first = stage - self._restarts[stage] % 3 * (stage >= HALL_STAGE)
        self._restarts[stage] += 1
        del self._moments[max(sum(moment.stage < first for moment in self._moments), 1) :]
        self._retries = 0

    def _keys_before_stairs(self, seen: MagObservation) -> int:
        """`>` walks to the stairs and takes them, and he wants the moment between."""
        keys = self._session.replay().keys
        return next(count for count in reversed(range(seen.keys)) if keys[count] == ">")


def _stage(seen: MagObservation, memory: Memory) -> int:
    if has_sapphire(seen):
        return HALL_STAGE + 1 + SAPPHIRE_DEPTH - seen.depth
    return HALL_STAGE if memory.reached_hall else memory.deepest
