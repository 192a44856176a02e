"""A game in play that has a history: every key is recorded before the game acts on it."""

import gc
import threading
import zlib
from collections.abc import Sequence
from contextlib import closing, suppress

from retro.descriptions.base import AnyDescription, Milestone
from retro.descriptions.looks import Looks
from retro.descriptions.setup import Setup
from retro.engine.history import Attempt, Back, Hint, History, Intent, SecondChances, Title, Way
from retro.engine.live_game import LiveGame, Notices
from retro.engine.playback import Playback, ReplayDisk, StepError
from retro.engine.recording import UNCHECKED, Ending
from retro.engine.resuming import Preparation, Resumed, Resumer
from retro.engine.saved_states import SavedStates
from retro.engine.storage import Storage
from retro.engine.summary import summary_text
from retro.errors import RetroError
from retro.files.streams import warn
from retro.originals.roms import Roms

MOST_LAST_KEYS = 10  # that a game whose fate is sealed may need to reach its end


class RecordedGame(LiveGame):
    """`instance` is made anew whenever the game is rebuilt from its history."""

    def __init__(self, resumer: Resumer, resumed: Resumed) -> None:
        self.history = resumer.storage.history
        super().__init__(resumed.instance, self.history.title.seed, resumer.storage.notices)
        self.stored = resumer.storage.lasts
        self._resumer = resumer
        self._storage = resumer.storage
        self._in_step = threading.RLock()  # another thread may close the game, between steps
        self._unanswered = False
        self._early_milestones: dict[int | None, Sequence[Milestone]] = {}
        self._take_over(resumed)

    @staticmethod
    def in_memory(
        description: AnyDescription, setup: Setup, looks: Looks, assist: bool
    ) -> "RecordedGame":
        history = History(Title(description.name, setup.origin.seed))
        history.add(setup)
        resumer = Resumer(description, Storage(history, SavedStates(), Notices()), assist)
        return RecordedGame(resumer, resumer.resume(looks))

    def run(self, frames: float | None = None) -> None:
        with self._in_step:
            if not self.active:
                return
            self.active = False  # it stays so if Ctrl-C lands in the middle of a step
            try:
                self.instance.runner.run(frames)
            except Exception as error:
                fault, history = self._resumer.fault(error), self.history
                if self._unanswered:
                    history.add(Back(history.parent(history.head), Way.FORCED))
                self._rebuild(self.instance.looks)
                raise fault from error
            if not self._unanswered:
                self._note_hint()
                self._storage.pass_time(self.instance, frames or 0)
            elif self.instance.runner.waiting:
                self._answered()
            self.active = True

    def note_intent(self) -> None:
        with self._in_step:
            if self.active and self._add_intent():
                self._storage.write()

    def set_roms(self, roms: Roms | None) -> None:
        self.run()
        if self.active and self.instance.runner.running and roms is not self.instance.looks.roms:
            self._rebuild(self.instance.looks._replace(roms=roms))
        else:
            super().set_roms(roms)

    def close(self) -> None:
        with self._in_step:
            runner = self.instance.runner
            try:
                at_rest = self.active and runner.running and runner.waiting and runner.in_its_thread
                is_new = self.history.head not in self._storage.states
                if self.stored and at_rest and self.played and is_new:
                    self._save_state()
            finally:
                super().close()
                self._storage.close()

    def clone(self) -> "RecordedGame":
        storage = Storage(self.history.clone(), self._storage.states.clone(), Notices())
        resumer = Resumer(self._resumer.description, storage, self._resumer.assist)
        disk = storage.new_disk()
        if instance := self.instance.clone(disk, self.played, resumer.assist):
            instance.runner.settle()
            clone = RecordedGame(
                resumer, Resumed(instance, disk, self._schedule.for_clone(instance))
            )
        else:
            clone = RecordedGame(resumer, resumer.resume(self.instance.looks))
        if not self._unanswered:  # else the clone has answered, and is further on
            clone.instance.take_on_comforts(self.instance)
        return clone

    @property
    def played(self) -> int:
        return self.history.played(self.history.head)

    def summary(self) -> str:
        return summary_text(self.instance, self.seed, self.played)

    # Going back

    def milestones(self) -> Sequence[Milestone]:
        """Those that can be gone back to."""
        found = self.instance.description.milestones(self.instance.program)
        if found and not found[0].label:
            has_fight = not all(each.depth for each in found)
            early = self._milestones_up_to(self.history.step_after(found[0].key))
            found = [*(each for each in early if each.depth or not has_fight), *found[1:]]
        return [each for each in found if self.history.step_after(each.key) is not None]

    def attempts(self) -> list[Attempt]:
        self._note_standing()
        return self.history.attempts()

    @property
    def attempt_left(self) -> Attempt | None:
        left = self.history.left
        return None if left is None or self.history.is_over(left) else self.history.attempt(left)

    def preparation(self, place: int | Attempt) -> Preparation:
        return self._resumer.preparation(self._step_at(place), self.instance.looks)

    def go_to(self, place: int | Attempt, way: Way = Way.BACK) -> None:
        """Go on after so many keys, or from an attempt. The one that is left is kept."""
        with self._in_step:
            self.run()
            step = self._step_at(place)
            if not self.active:
                raise RetroError(f"{self._storage.source}: the game is closed")
            if step == self.history.head:
                return
            self._round_off_attempt()
            left = self.history.head
            self._storage.go_back(Back(step, way))
            try:
                self._rebuild(self.instance.looks)
            except RetroError:
                self.history.add(Back(left, Way.UNDO))
                self._rebuild(self.instance.looks)
                raise

    def _step_at(self, place: int | Attempt) -> int:
        history = self.history
        if isinstance(place, Attempt):
            if not (history.has(place.step) and history.played(place.step) == place.keys):
                raise ValueError("that is no attempt at this game")
            return place.step
        if not 0 <= place <= self.played:
            raise ValueError(f"cannot go back to key {place:,} of {self.played:,}")
        if (step := history.step_after(place)) is None:
            raise RetroError(f"{self._storage.source}: key {place:,} was lost when it was damaged")
        return step

    def _round_off_attempt(self) -> None:
        """A death gets its summary and its high score, and a save is taken into the history."""
        history, description = self.history, self.instance.description
        for _ in range(MOST_LAST_KEYS):
            last_key = self.instance.runner.running and description.last_key(self.instance.program)
            if last_key and history.head in history.tips:
                self.instance.runner.give(last_key)
                self.run()
        if history.ending and history.ending.saved and (name := description.save_file):
            history.add_relaunch(name, self._disk.files.get(name))
            self._rebuild(self.instance.looks)
        self._note_standing()

    def _milestones_up_to(self, step: int | None) -> Sequence[Milestone]:
        """For the part of a game that was played before its program kept any."""
        if step is not None and step not in self._early_milestones:
            description, history = self.instance.description, self.history
            steps = [each for part in history.path(step) for each in part]
            launch, found = history.setups[steps[0]], self._early_milestones
            found[step] = ()
            with suppress(StepError):
                playback = Playback(description, history, steps, launch, ReplayDisk(), Looks())
                with closing(playback):
                    playback.run_to_end()
                    milestones = description.milestones(playback.instance.program)
                    found[step] = [each for each in milestones if each.label]
        return self._early_milestones.get(step, ())

    # Recording

    def _rebuild(self, looks: Looks) -> None:
        self.active = False
        self.instance.runner.close()
        self._take_over(self._resumer.resume(looks))

    def _take_over(self, resumed: Resumed) -> None:
        """Record the keys of a new instance, which stands at the head of the history."""
        self.instance, self._disk, self._schedule = resumed
        history, instance = self.history, self.instance
        if instance.stored_second_chances > history.second_chances:  # a save without its journal
            history.add(SecondChances(instance.stored_second_chances))
        instance.history_marks = history.marks
        instance.machine.keys.on_take = self._take
        self._storage.take_over(self._disk)
        # A restored save is about to be deleted, and the history must not have the only copy.
        self._wants_state = self._storage.owes_files
        self._answered(is_resumed=True)
        self.active = True

    def _take(self, key: str) -> None:
        self._unanswered = True
        self._disk.begin_step()
        self.history.add_key(key)
        self._storage.write()

    def _answered(self, *, is_resumed: bool = False) -> None:
        history, instance = self.history, self.instance
        self._unanswered = False
        for line in instance.take_complaints():
            warn(line)
        self._note_hint()
        self._storage.before_check(instance)
        if history.checks[history.head] == UNCHECKED:
            history.add_check(instance.check)
        instance.after_key()
        if is_resumed:
            self._resume_intent()
        else:
            self._add_intent()
        if not (instance.runner.running or history.ending):
            history.add(self._ending())
        self._storage.after_step(instance)
        if instance.runner.running and (self._schedule.is_due(self.played) or self._wants_state):
            self._save_state()

    def _ending(self) -> Ending:
        instance, chances = self.instance, self.history.second_chances
        outcome = instance.outcome()
        if not outcome.saved:
            return Ending(outcome.fate, second_chances=chances)
        save = self._disk.files.get(instance.description.save_file or "", b"")
        return Ending(outcome.fate, True, zlib.crc32(save), instance.assistant.snapshot(), chances)

    def _save_state(self) -> None:
        head, states = self.history.head, self._storage.states
        if self._storage.owes_files:
            return  # a game that is resumed from here would not know of them
        self._resumer.save_state(self._schedule, head)
        if head in states:
            self._wants_state = False
            self._storage.after_saving_state()
            gc.collect(0)  # construct leaves its input in cycles, and keys start no collection

    def _note_standing(self) -> None:
        if self.history.head in self.history.tips and not self._unanswered:
            standing = self.instance.standing(self.history.head)
            if standing != self.history.standing(self.history.head):
                self.history.add(standing)

    def _resume_intent(self) -> None:
        try:
            self.instance.assistant.resume(self.history.intent(self.history.head))
        except RetroError as error:
            self.notices.warn(f"{self._storage.source}: {error}")

    def _add_intent(self) -> bool:
        """Whether it had changed."""
        history, intent = self.history, self.instance.assistant.intent()
        if is_new := intent != history.intent(history.head):
            history.add(Intent(history.head, intent))
        return is_new

    def _note_hint(self) -> None:
        rounds_finished = self.instance.hinted_round
        if rounds_finished is not None and rounds_finished not in self.history.hints:
            self.history.add(Hint(rounds_finished))
            self._storage.write()
