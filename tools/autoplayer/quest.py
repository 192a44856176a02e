"""A whole game: one life after another, until the Sapphire is out or the chances are spent."""

import random
from collections.abc import Iterator
from copy import deepcopy
from typing import NamedTuple

from autoplayer.moves import WAIT, Memory
from autoplayer.player import Player
from retro import MagObservation, Session

NAME = "Autoplay"
HEALTHY = 0.9  # of his hit points
TURNS_APART = 40  # between the moments that he could go back to
SAME_TROUBLE = 150  # turns; a death no later than this after the last one is that one again
MOST_TURNS = 100_000


class Moment(NamedTuple):
    keys: int
    turn: int
    memory: Memory


class Death(NamedTuple):
    killer: str
    depth: int
    turn: int


class Quest:
    def __init__(self, session: Session, most_chances: int) -> None:
        self.player = Player(session)
        self.deaths: list[Death] = []
        self._session = session
        self._most_chances = most_chances
        self._moments: list[Moment] = []
        self._setbacks = 0  # in the same trouble
        self._random = random.Random(0)

    def play(self) -> Iterator[MagObservation]:
        """Gives what he sees before each command. It stops at the end or at his last death."""
        player = self.player
        player.begin(NAME)
        while not player.seen.fate and player.seen.turn < MOST_TURNS:
            if not player.seen.dead:
                self._note_moment(player.seen)
                yield player.seen
                player.make(player.choose())
                continue
            self._note_death(player.seen)
            if len(self.deaths) > self._most_chances:
                return
            self._go_back()

    def _note_moment(self, seen: MagObservation) -> None:
        threatened = seen.unseen_foe or seen.under_fire or any(not foe.asleep for foe in seen.foes)
        safe = seen.hit_points >= HEALTHY * seen.max_hit_points and not threatened
        if not self._moments or (safe and seen.turn >= self._moments[-1].turn + TURNS_APART):
            keys = self._session.replay().length
            self._moments.append(Moment(keys, seen.turn, deepcopy(self.player.memory)))

    def _note_death(self, seen: MagObservation) -> None:
        """The game names the killer once the tombstone has been left."""
        while self._session.running:
            self._session.press("space")
        self.player.take_up(self.player.memory)
        killer = (self.player.seen.fate or "").removeprefix("killed by ").partition(" on level")[0]
        furthest = max((death.turn for death in self.deaths[-self._setbacks - 1 :]), default=-1000)
        self._setbacks = self._setbacks + 1 if seen.turn <= furthest + SAME_TROUBLE else 0
        self.deaths.append(Death(killer, seen.depth, seen.turn))

    def _go_back(self) -> None:
        """The further, the more often this trouble has killed him."""
        del self._moments[max(len(self._moments) - self._setbacks, 1) :]
        moment = self._moments[-1]
        self._session.rewind(moment.keys)
        self.player.take_up(deepcopy(moment.memory))
        # The same keys would give the same death.
        for _ in range(self._random.randint(1, 3 + 2 * self._setbacks)):
            if not self.player.seen.dead:
                self.player.make(WAIT)
