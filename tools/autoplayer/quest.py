"""A whole game: one life after another, until the Sapphire is out or the chances are spent."""

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from typing import NamedTuple

from autoplayer.moves import Memory, has_sapphire
from autoplayer.odds import danger_from
from autoplayer.player import Player
from autoplayer.travelling import fit_hit_points
from retro import MagObservation, Session
from retro.games.mag.game import SAPPHIRE_DEPTH

NAME = "Autoplay"
TURNS_APART = 40  # between the moments that he could go back to
HALL_STAGE = SAPPHIRE_DEPTH + 1
HOPELESS = 0.5  # of his hit points, that his killers could take in one turn
MOST_DAWDLING = 17  # turns
MOST_TURNS = 100_000


class Moment(NamedTuple):
    keys: int
    turn: int
    stage: int
    memory: Memory


class Death(NamedTuple):
    killer: str
    depth: int


class Quest:
    def __init__(self, session: Session, most_chances: int) -> None:
        self.player = Player(session)
        self.deaths: list[Death] = []
        self._session = session
        self._most_chances = most_chances
        self._moments: list[Moment] = []
        self._retried_from = 0  # the number of moments that were left at the last second chance
        self._retries = 0  # since he last got further than that
        self._restarts = Counter[int]()  # by stage

    def play(self) -> Iterator[MagObservation]:
        """Gives what he sees before each command. It stops at the end or at his last death."""
        player = self.player
        player.begin(NAME)
        while not player.seen.fate and player.seen.turn < MOST_TURNS:
            seen = player.seen
            if not seen.dead:
                self._note_moment(seen)
                yield seen
                player.make(player.choose())
                continue
            self.deaths.append(Death(player.read_tombstone(), seen.depth))
            if len(self.deaths) > self._most_chances:
                return
            self._go_back(seen)

    def _stage(self, seen: MagObservation) -> int:
        """It goes up with each new level, at the Sapphire's hall, and with each level climbed."""
        if has_sapphire(seen):
            return HALL_STAGE + 1 + SAPPHIRE_DEPTH - seen.depth
        return HALL_STAGE if self.player.memory.reached_hall else self.player.memory.deepest

    def _note_moment(self, seen: MagObservation) -> None:
        threatened = seen.unseen_foe or seen.under_fire or any(not foe.asleep for foe in seen.foes)
        safe = seen.hit_points >= fit_hit_points(seen) and not threatened
        last, stage = self._moments[-1] if self._moments else None, self._stage(seen)
        # The Sapphire is too hard to get for him to give it back at the next death.
        has_just_got_it = last and last.stage <= HALL_STAGE < stage and not threatened
        if not last or has_just_got_it or (safe and seen.turn >= last.turn + TURNS_APART):
            self._moments.append(Moment(seen.keys, seen.turn, stage, deepcopy(self.player.memory)))

    def _go_back(self, death: MagObservation) -> None:
        """Go back to his last quiet moment or, if that will not do, to before this stage.

        A level is made when he first arrives, so one that he begins again is another.
        """
        stage = self._stage(death)
        got_further = len(self._moments) > self._retried_from + 1
        self._retries = 0 if got_further else self._retries + 1
        danger = danger_from(death, (foe for foe in death.foes if not foe.asleep))
        hopeless = 1 < stage < HALL_STAGE and danger > HOPELESS * death.max_hit_points
        if hopeless or self._retries > (stage >= SAPPHIRE_DEPTH):
            # On the way back the levels stay as they are, so he must try from further off too.
            restart = stage - self._restarts[stage] % 3 * (stage >= HALL_STAGE)
            self._restarts[stage] += 1
            del self._moments[max(sum(each.stage < restart for each in self._moments), 1) :]
            self._retries = 0
        self._retried_from = len(self._moments)
        self._session.rewind(self._moments[-1].keys)
        memory = deepcopy(self._moments[-1].memory)
        memory.potions = self.player.memory.potions
        # The same keys would give the same death, so he first lets a few turns pass.
        memory.turns_to_dawdle = 1 + len(self.deaths) % MOST_DAWDLING
        self.player.take_up(memory)
