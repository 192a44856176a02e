"""One life at the keyboard: observe, choose a move, and see it through."""

from collections import Counter
from itertools import chain

from autoplayer.answers import answer
from autoplayer.fighting import fighting_moves
from autoplayer.learning import Outcome, learn
from autoplayer.memory import Memory
from autoplayer.moves import WAIT, Move
from autoplayer.theft import stealing_moves
from autoplayer.travelling import peaceful_moves
from retro import MagObservation, Session
from retro.observation.base import Awaiting

ASK_BEFORE_TAKING = "o4\n"  # on the game's page of options
COMFORTS = ("more", "skip:coins", "skip:gems", "skip:shields")
MOST_TRIES = 8  # of a move in one turn: each warning that it meets takes one


class Player:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.memory = Memory()
        self.seen = self._observe()
        self.heard: list[str] = []  # since his last command
        self._tries = Counter[Move]()

    def begin(self, name: str) -> None:
        for comfort in COMFORTS:
            self.session.set_comfort(comfort, True)
        self.session.type(f"{name}\n{ASK_BEFORE_TAKING}")
        self.seen = self._observe()

    def take_up(self, memory: Memory) -> None:
        """Go on from wherever the session now stands."""
        self.memory, self.seen = memory, self._observe()
        self._tries.clear()

    def choose(self) -> Move:
        if self.memory.turns_to_dawdle:
            return WAIT
        moves = chain(
            stealing_moves(self.seen, self.memory),
            fighting_moves(self.seen, self.memory),
            peaceful_moves(self.seen, self.memory),
        )
        return next((move for move in moves if self._tries[move] < MOST_TRIES), WAIT)

    def make(self, move: Move) -> None:
        """Return at the next command prompt, or when he is dead or out of the dungeon."""
        before, keys = self.seen, list(move)
        self.heard = []
        while True:
            self.session.press(keys.pop(0))
            seen = self.seen = self._observe()
            self.heard += seen.messages
            if seen.dead or seen.awaiting in (Awaiting.COMMAND, Awaiting.NOTHING):
                break
            keys = keys or list(answer(seen, self.heard))
        self._count_try(move, took_time=seen.turn != before.turn)
        learn(self.memory, Outcome(move, before, seen, self.heard))

    def read_tombstone(self) -> str:
        """Go on from a death to the end of the game, and give the killer."""
        while not self.seen.fate:
            self.session.press("space")
            self.seen = self._observe()
        return self.seen.fate.removeprefix("killed by ").partition(" on level")[0]

    def _observe(self) -> MagObservation:
        seen = self.session.observe()
        assert isinstance(seen, MagObservation)
        return seen

    def _count_try(self, move: Move, took_time: bool) -> None:
        if took_time:
            self._tries.clear()
            return
        # A confused hero's blow may go into a wall, which takes no turn.
        remark = self.seen.remark
        worth_another = remark.offers if remark else "confused" in self.seen.conditions
        self._tries[move] += 1 if worth_another else MOST_TRIES
