"""What the player takes from the outcome of a move."""

from typing import NamedTuple

from autoplayer.memory import Memory
from autoplayer.moves import EXPLORE, WAIT, Move, label, untried, use
from autoplayer.names import looks_of, name_from
from autoplayer.odds import danger_from
from autoplayer.theft import STRIKE_GUARDIAN, is_in_hall
from autoplayer.travelling import ends_exploring
from retro.games.mag.items.outcome import NO_EFFECT
from retro.observation.mag import MagObservation


class Outcome(NamedTuple):
    move: Move
    before: MagObservation
    after: MagObservation
    messages: list[str]

    def times_told(self, words: str) -> int:
        return sum(words in message for message in self.messages)


def learn(memory: Memory, outcome: Outcome) -> None:
    _learn_of_level(memory, outcome)
    _learn_of_fight(memory, outcome)
    _learn_of_items(memory, outcome)


def _learn_of_level(memory: Memory, outcome: Outcome) -> None:
    seen = outcome.after
    memory.deepest = max(memory.deepest, seen.depth)
    memory.reached_hall |= is_in_hall(seen)
    if not seen.in_labyrinth:
        memory.turns_spent[seen.depth] += seen.turn - outcome.before.turn
    if outcome.move == EXPLORE and ends_exploring(seen, memory):
        memory.explored.add(seen.depth)


def _learn_of_fight(memory: Memory, outcome: Outcome) -> None:
    seen, told = outcome.after, outcome.times_told
    memory.ambush[seen.depth] = danger_from(seen, (foe for foe in seen.foes if not foe.asleep))
    memory.struck_guardian |= outcome.move == STRIKE_GUARDIAN
    blows = told("Your blow lands") + 2 * told("Both your blows")
    memory.blows_landed = 0 if told("falls dead") else memory.blows_landed + blows
    if outcome.move == WAIT:
        memory.turns_waited += 1
        is_hit = seen.hit_points < outcome.before.hit_points
        memory.turns_to_dawdle = 0 if is_hit else max(memory.turns_to_dawdle - 1, 0)
    elif not seen.foes or seen.foes[0].at_hand:
        memory.turns_waited = 0


def _learn_of_items(memory: Memory, outcome: Outcome) -> None:
    move, before, after, messages = outcome
    memory.sapphire_spent |= outcome.times_told("glint stirs") > 0
    if "blind" in before.conditions:  # he could not tell which it was
        return
    for potion in untried(before, "potion"):
        if move == use(potion):
            memory.potions[looks_of(potion)] = name_from(messages)
    for wand in (item for item in after.pack if item.category == "wand"):
        if move[:2] == use(wand) and (label(wand) is None or messages[:1] == [NO_EFFECT]):
            memory.spent_wands[looks_of(wand)] = name_from(messages)
