"""One life at the keyboard: observe, choose a move, and see it through."""

from collections import Counter
from itertools import chain

from autoplayer.answers import answer
from autoplayer.fighting import fighting_moves
from autoplayer.moves import EXPLORE, WAIT, Memory, Move, label, untried, use
from autoplayer.names import looks_of, name_from
from autoplayer.odds import danger_from
from autoplayer.theft import STRIKE_GUARDIAN, is_in_hall, stealing_moves
from autoplayer.travelling import ends_exploring, peaceful_moves
from retro import MagObservation, Session
from retro.games.mag.items.outcome import NO_EFFECT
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
        self._learn(move, before)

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

    def _learn(self, move: Move, before: MagObservation) -> None:
        seen, memory = self.seen, self.memory
        if seen.turn != before.turn:
            self._tries.clear()
        else:
            # A confused hero's blow may go into a wall, which takes no turn.
            worth_another = seen.remark.offers if seen.remark else "confused" in seen.conditions
            self._tries[move] += 1 if worth_another else MOST_TRIES
        memory.deepest = max(memory.deepest, seen.depth)
        memory.turns_spent[seen.depth] += (seen.turn - before.turn) * (not seen.in_labyrinth)
        memory.ambush[seen.depth] = danger_from(seen, (foe for foe in seen.foes if not foe.asleep))
        if move == WAIT:
            memory.turns_waited += 1
            is_hit = seen.hit_points < before.hit_points
            memory.turns_to_dawdle = 0 if is_hit else max(memory.turns_to_dawdle - 1, 0)
        elif not seen.foes or seen.foes[0].at_hand:
            memory.turns_waited = 0
        if move == EXPLORE and ends_exploring(seen, memory):
            memory.explored.add(seen.depth)
        told = " ".join(self.heard)
        memory.blows_landed += told.count("Your blow lands") + 2 * told.count("Both your blows")
        memory.blows_landed *= "falls dead" not in told
        memory.reached_hall |= is_in_hall(seen)
        memory.struck_guardian |= move == STRIKE_GUARDIAN
        memory.sapphire_spent |= "glint stirs" in told
        for potion in untried(before, "potion") if "blind" not in before.conditions else ():
            if move == use(potion):
                memory.potions[looks_of(potion)] = name_from(self.heard)
        if move[0] == "z":
            self._learn_of_wand(move[1])

    def _learn_of_wand(self, letter: str) -> None:
        for wand in self.seen.pack:
            is_empty = self.heard[:1] == [NO_EFFECT]
            if wand.letter == letter and (label(wand) is None or is_empty):
                self.memory.spent_wands[looks_of(wand)] = name_from(self.heard)
