"""A game's history: one list of steps, which is only ever added to.

A step is a launch of the program, or its answer to one key. Steps are numbered in the order in
which they were played, and each follows the one that was the `head` at the time. Going back moves
the head to an earlier step, so the steps form a tree. An attempt is the path to one of its `tips`.
"""

from array import array
from bisect import bisect_right, insort
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from enum import IntEnum
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from retro.descriptions.setup import Origin, Seed, Setup
from retro.engine.key_list import KeyList
from retro.engine.recording import UNCHECKED, Access, Ending, FileEvent, Launch

NOWHERE = -1  # what the first launch follows
LOST = -2  # what the steps follow that a damaged file has lost
MOST_SECOND_CHANCES = 2**32 - 1  # the count stays there
LAST_BRIDGE = 5_000_000  # lost steps keep their numbers, and so take memory
_STEP = attrgetter("step")


def history_marks(second_chances: int, is_clone: bool = False) -> list[str]:
    """
    >>> history_marks(1), history_marks(1200, is_clone=True)
    (['1 second chance'], ['1,200 second chances', 'clone'])
    """
    count = f"{second_chances:,} second chance{'' if second_chances == 1 else 's'}"
    return [count] * bool(second_chances) + ["clone"] * is_clone


class Title(NamedTuple):
    """Which game a history is of."""

    game: str
    seed: Seed  # of its first launch
    label: str = ""  # names its files in one home
    identity: str = ""  # the same in every home that it is carried to


class Way(IntEnum):
    BACK = 0
    UNDO = 1
    FORCED = 2  # the keys after that step cannot be played, which is not the player's doing


class Back(NamedTuple):
    """The game goes on from an earlier step."""

    step: int
    way: Way = Way.BACK


class Bridge(NamedTuple):
    """The steps before `step` are lost. A state that was saved there stands in for them."""

    step: int
    parent: int
    setup: Setup


class SecondChances(NamedTuple):
    """The game has had at least so many, of which some are not in this history."""

    least: int


class Standing(NamedTuple):
    """How the game stands from `step` on, so that a list need not play it to find out."""

    step: int = NOWHERE
    line: str = ""  # such as "Mira, level 3"
    marks: str = ""  # the program's own, such as "wizard"
    depth: int = 0  # the deepest level so far
    moment: str = ""  # at that very step, such as "Level 3, 18 Hp"


class Rerun(NamedTuple):
    """A resumed game sets out to answer a key that has had no answer yet."""


class Hint(NamedTuple):
    """The comforts have given a hint, which is no key of the game."""

    rounds_finished: int


class Intent(NamedTuple):
    """What the comforts have in mind from `step` on, which the game's keys do not tell."""

    step: int = NOWHERE
    data: bytes = b""  # as `Assistant.intent` gives it


class Filed(NamedTuple):
    """The results of the ending at `step` have been written."""

    step: int


Record: TypeAlias = (
    Setup
    | FileEvent
    | Ending
    | Back
    | Bridge
    | SecondChances
    | Standing
    | Rerun
    | Hint
    | Intent
    | Filed
)


class Attempt(NamedTuple):
    """One way in which a game has been played, as far as it went."""

    keys: int  # played from the start of the game
    label: str  # such as "Level 4, 18 Hp" or "Killed by an orc on level 4"
    depth: int  # the deepest level that it reached; 0 in a game without levels
    ended: bool
    current: bool
    step: int  # its last one


class _Stretch(NamedTuple):
    """Steps that each follow the one before. It ends where the next stretch begins."""

    first: int
    parent: int
    played: int  # keys in the game, once its first step is done


class History:
    """It changes only through `add_key`, `add_check`, `add_keys` and `add`.

    These raise `ValueError` for what makes no sense at that point.
    """

    def __init__(self, title: Title) -> None:
        self.title = title
        self.is_clone = False
        self.keys = KeyList()  # by step; empty for a launch
        self.checks = array("H")
        self.setups: dict[int, Setup] = {}
        self.files: dict[int, tuple[FileEvent, ...]] = {}
        self.endings: dict[int, Ending] = {}
        self.filed: set[int] = set()
        self.hints: set[int] = set()
        self.head = NOWHERE
        self.tips: set[int] = set()
        self.left: int | None = None  # the tip that the latest going back has left
        self.reruns = 0  # of the head
        self._stretches: list[_Stretch] = []
        self._standings = [Standing()]  # by step
        self._intents = [Intent()]  # by step
        self._chances_taken = 0
        self._chances_offered = 0  # goings back that no key has followed, so that undoing is free

    def add_key(self, key: str) -> None:
        self._add_steps([key])

    def add_check(self, check: int) -> None:
        self.checks[self._at_a_step()] = check

    def add_keys(self, keys: Sequence[str], checks: Iterable[int]) -> None:
        """Many keys at once, each with its check."""
        if keys:
            self._add_steps(keys)
            self.checks[-len(keys) :] = array("H", checks)

    def add(self, record: Record) -> None:
        match record:
            case Setup():
                self._add_steps([""], record)
            case FileEvent():
                self.files[self.head] = (*self.files.get(self._at_a_step(), ()), record)
            case Ending():
                self.endings[self._at_a_step()] = record
            case Back():
                self._go_back(record)
            case Bridge():
                self._bridge(record)
            case SecondChances(least):
                self._chances_taken = max(self._chances_taken, least)
            case Standing():
                insort(self._standings, record, key=_STEP)
            case Rerun():
                self.reruns += 1
            case Hint(rounds_finished):
                self.hints.add(rounds_finished)
            case Intent():
                self._add_intent(record)
            case Filed(step):
                self.filed.add(step)

    def add_launches(self, launches: Iterable[Launch]) -> None:
        for launch in launches:
            self.add(launch.setup)
            self.add_check(launch.checks[0])
            done = 0
            for step in sorted({len(launch.keys), *launch.files}):
                self.add_keys(launch.keys[done:step], launch.checks[done + 1 : step + 1])
                for event in launch.files.get(done := step, ()):
                    self.add(event)
            if launch.ending:
                self.add(launch.ending)

    def add_relaunch(self, save_file: str, save: bytes | None, setup: Setup | None = None) -> None:
        """Launch a game that has ended by saving itself, with the last `setup` unless one is given.

        Without the `save`, it is made again by playing up to it.
        """
        setup = setup or self.launch_of(self.head)
        notes = self.endings[self.head].notes
        self.add(replace(setup, played=self.played(self.head), state=b"", notes=notes))
        if save is not None:
            self.add(FileEvent(Access.READ, save_file, save))

    @property
    def second_chances(self) -> int:
        return min(self._chances_taken + self._chances_offered, MOST_SECOND_CHANCES)

    @property
    def second_chances_taken(self) -> int:
        """Those that can no longer be undone."""
        return min(self._chances_taken, MOST_SECOND_CHANCES)

    @property
    def marks(self) -> list[str]:
        return history_marks(self.second_chances, self.is_clone)

    @property
    def ending(self) -> Ending | None:
        return self.endings.get(self.head)

    def is_over(self, step: int) -> bool:
        """Whether the game has ended for good at that step."""
        return step in self.endings and not self.endings[step].saved

    @property
    def first_level(self) -> int:
        return next(iter(self.setups.values())).level

    def completed(self, setup: Setup, step: int) -> Setup:
        """`setup` with what holds for the whole game, in order to play up to `step`."""
        chances = self.endings[step].second_chances if self.is_over(step) else self.second_chances
        return replace(Origin(self.title.seed, chances).applied_to(setup), level=self.first_level)

    def played(self, step: int) -> int:
        """The keys from the start of the game to that step."""
        stretch = self._stretch_of(step)
        return stretch.played + step - stretch.first

    def parent(self, step: int) -> int:
        stretch = self._stretch_of(step)
        return stretch.parent if step == stretch.first else step - 1

    def first_of_stretch(self, step: int) -> int:
        return self._stretch_of(step).first

    def has(self, step: int) -> bool:
        return 0 <= step < len(self.keys) and self._stretch_of(step).parent != LOST

    def path(self, step: int) -> list[range]:
        """The steps that lead to `step`, itself included. Each launch begins a range."""
        path = []
        while step != NOWHERE:
            stretch = self._stretch_of(step)
            path.append(range(stretch.first, step + 1))
            step = stretch.parent
        return path[::-1]

    def launch_of(self, step: int) -> Setup:
        starts = (steps.start for steps in reversed(self.path(step)))
        return next(self.setups[start] for start in starts if start in self.setups)

    def step_after(self, keys: int, on_way_to: int | None = None) -> int | None:
        """Where the game stood after so many keys, on its way to the head. None if that is lost."""
        for steps in reversed(self.path(self.head if on_way_to is None else on_way_to)):
            if (further := keys - self.played(steps.start)) >= 0:
                return steps[further] if further < len(steps) else None
        return None

    def launches(self, step: int) -> list[Launch]:
        """The path to `step`, written out."""
        launches: list[Launch] = []
        with_files = sorted(self.files)
        for steps in self.path(step):
            first, stop = steps.start, steps.stop
            if first in self.setups:
                launches.append(Launch(self.completed(self.setups[first], step), checks=[]))
            launch = launches[-1]
            shift = len(launch.checks) - first
            launch.keys += self.keys.between(first + (first in self.setups), stop)
            launch.checks += self.checks[first:stop]
            low, high = bisect_right(with_files, first - 1), bisect_right(with_files, stop - 1)
            launch.files |= {each + shift: list(self.files[each]) for each in with_files[low:high]}
            launch.ending = self.endings.get(stop - 1)
        return launches

    def find(self, launches: Sequence[Launch]) -> int | None:
        """The step whose path has the keys of these launches, if there is one."""
        last, keys = launches[-1], [launch.keys for launch in launches]
        for stretch, steps in self._whole_stretches():
            step = stretch.first + last.played - stretch.played
            if step not in steps or last.checks[-1] not in (UNCHECKED, self.checks[step]):
                continue
            # Many attempts may be as long, so their own keys are compared before the whole path.
            own = self.keys.between(steps.start + (steps.start in self.setups), step + 1)
            ends_alike = own == last.keys[len(last.keys) - len(own) :]
            if ends_alike and [launch.keys for launch in self.launches(step)] == keys:
                return step
        return None

    def standing(self, step: int) -> Standing:
        return self._standings[bisect_right(self._standings, step, key=_STEP) - 1]

    def intent(self, step: int) -> bytes:
        return self._intents[bisect_right(self._intents, step, key=_STEP) - 1].data

    def attempts(self) -> list[Attempt]:
        """The deepest first, and of those the latest."""
        attempts = map(self.attempt, self.tips)
        return sorted(attempts, key=attrgetter("depth", "step"), reverse=True)

    def absorb(self, other: "History") -> dict[int, int]:
        """Add the attempts that only `other` has. Returns our step for each of its steps.

        An attempt that parts from one of ours is a second chance, wherever it was played.
        """
        followers = defaultdict(list)
        for stretch, steps in self._whole_stretches():
            for parent, step in zip((stretch.parent, *steps), steps, strict=False):
                followers[parent].append(step)
        ours = {NOWHERE: NOWHERE}
        for step in other._steps_in_attempts():
            parent = ours[other.parent(step)]
            candidates = followers.get(parent, [])
            twin = next((each for each in candidates if self._is_twin(each, other, step)), None)
            if twin is None:
                twin = self._add_copy(other, step, parent)
            else:
                candidates.remove(twin)
            ours[step] = twin
        for rounds_finished in other.hints - self.hints:
            self.add(Hint(rounds_finished))
        if other.second_chances_taken > self.second_chances_taken:
            self.add(SecondChances(other.second_chances_taken))
        return ours

    def clone(self) -> "History":
        """A copy that is kept in memory alone."""
        clone = History(self.title)
        for name in vars(clone):
            setattr(clone, name, copy(getattr(self, name)))
        clone.title, clone.is_clone = Title(self.title.game, self.title.seed), True
        return clone

    def _at_a_step(self) -> int:
        if self.head == NOWHERE:
            raise ValueError("the program has not been launched")
        return self.head

    def _stretch_of(self, step: int) -> _Stretch:
        if step >= self._stretches[-1].first:
            return self._stretches[-1]
        return self._stretches[bisect_right(self._stretches, step, key=attrgetter("first")) - 1]

    def _whole_stretches(self) -> Iterator[tuple[_Stretch, range]]:
        stops = [*(each.first for each in self._stretches[1:]), len(self.keys)]
        for stretch, stop in zip(self._stretches, stops, strict=False):
            if stretch.parent != LOST:
                yield stretch, range(stretch.first, stop)

    def _add_steps(self, keys: Sequence[str], launch: Setup | None = None) -> None:
        first, parent = len(self.keys), self.head
        if launch:
            self.setups[first] = launch
            self._begin_stretch(_Stretch(first, parent, launch.played))
        elif self._at_a_step() != first - 1:
            self._begin_stretch(_Stretch(first, parent, self.played(parent) + 1))
        self.keys.extend(keys)
        self.checks.frombytes(bytes(self.checks.itemsize * len(keys)))
        self.head, self.reruns = len(self.keys) - 1, 0
        self.tips.discard(parent)
        self.tips.add(self.head)
        self._chances_taken += self._chances_offered
        self._chances_offered = 0

    def _begin_stretch(self, stretch: _Stretch) -> None:
        self._stretches.append(stretch)
        inherited = self.standing(stretch.parent)._replace(step=stretch.first, moment="")
        insort(self._standings, inherited, key=_STEP)
        self._intents.append(Intent(stretch.first, self.intent(stretch.parent)))

    def _add_intent(self, intent: Intent) -> None:
        if intent.step != self._at_a_step():
            raise ValueError("an intent is out of place")
        if (following := intent.step + 1) < len(self.keys):  # an earlier attempt keeps its own
            insort(self._intents, Intent(following, self.intent(following)), key=_STEP)
        insort(self._intents, intent, key=_STEP)

    def _go_back(self, back: Back) -> None:
        if back.step != NOWHERE and not self.has(back.step):
            raise ValueError("no such step")
        if back.way is Way.FORCED:
            if self.head in self.tips:
                self.tips = self.tips - {self.head} | {back.step}
        else:
            self._chances_offered = 0 if back.step in self.tips else self._chances_offered + 1
            if self.head in self.tips:
                self.left = self.head
            if back.way is Way.UNDO or self.left == back.step:
                self.left = None
        self.head, self.reruns = back.step, 0

    def _bridge(self, bridge: Bridge) -> None:
        lost = bridge.step - len(self.keys)
        if lost < 0 or bridge.step > LAST_BRIDGE:
            raise ValueError("no such step")
        if bridge.parent != NOWHERE and not self.has(bridge.parent):
            raise ValueError("no such step")
        if lost:
            self._stretches.append(_Stretch(len(self.keys), LOST, 0))
            self.keys.extend([""] * lost)
            self.checks.frombytes(bytes(self.checks.itemsize * lost))
        self.head = bridge.parent
        self._add_steps([""], bridge.setup)

    def attempt(self, tip: int) -> Attempt:
        standing, ended = self.standing(tip), self.is_over(tip)
        where = f"level {standing.depth}" if standing.depth else ""
        if ended:
            label = self.endings[tip].fate.partition(" [")[0]  # the marks are the whole game's
        else:
            label = (standing.step == tip and standing.moment) or standing.line or "unfinished"
        if where not in label.lower():
            label += f" (reached {where})"
        label = label[:1].upper() + label[1:]
        return Attempt(self.played(tip), label, standing.depth, ended, tip == self.head, tip)

    def _steps_in_attempts(self) -> Iterator[int]:
        """In order, without the keys that the game was forced to leave."""
        last_needed: dict[int, int] = {}  # in each stretch, by its first step
        for step in sorted(self.tips | {self.head}, reverse=True):
            while step != NOWHERE:
                first = self.first_of_stretch(step)
                if step <= last_needed.get(first, NOWHERE):
                    break
                last_needed[first], step = step, self.parent(first)
        for first in sorted(last_needed):
            yield from range(first, last_needed[first] + 1)

    def _is_twin(self, step: int, other: "History", theirs: int) -> bool:
        if self.keys[step] or other.keys[theirs]:
            return self.keys[step] == other.keys[theirs]
        ours, launch = self.setups[step], other.setups[theirs]
        return (ours.seed, ours.played) == (launch.seed, launch.played)

    def _add_copy(self, other: "History", step: int, parent: int) -> int:
        if self.head != parent:
            self.add(Back(parent))
        if step in other.setups:
            self.add(other.setups[step])
        else:
            self.add_key(other.keys[step])
        for event in other.files.get(step, ()):
            self.add(event)
        self.add_check(other.checks[step])
        if (standing := other.standing(step)).step == step:
            self.add(standing._replace(step=self.head))
        if other.intent(step) != self.intent(self.head):
            self.add(Intent(self.head, other.intent(step)))
        if step in other.endings:
            self.add(other.endings[step])
        if step in other.filed:
            self.add(Filed(self.head))
        return self.head
