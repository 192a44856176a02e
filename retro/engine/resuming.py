"""Bringing a new instance of a game to a step of its history, or as near to it as it plays."""

from collections.abc import Iterator
from contextlib import closing, suppress
from typing import NamedTuple

from retro.descriptions.base import AnyDescription
from retro.descriptions.looks import Looks
from retro.descriptions.setup import Setup
from retro.engine.fault import GameFault, describe
from retro.engine.history import Back, History, Rerun, Way
from retro.engine.instance import Instance
from retro.engine.playback import Playback, ReplayDisk, StepError
from retro.engine.recording import UNCHECKED
from retro.engine.saved_states import SavedStates, Schedule
from retro.engine.storage import Storage
from retro.errors import RetroError
from retro.files.sealed import NewerError

MOST_RERUNS = 2  # of a key that was never answered; after them it is taken to hang the game


class Entry(NamedTuple):
    """A step from which a game can be played on."""

    step: int
    setup: Setup
    cached: bool  # whether it is a saved state, and not a launch in the history


class Resumed(NamedTuple):
    """A game at the head of its history."""

    instance: Instance
    disk: ReplayDisk
    schedule: Schedule


class Preparation(NamedTuple):
    """Keys that must be played before a step can be reached quickly. Leaving off does no harm."""

    total: int
    steps: Iterator[int]  # plays them, and counts them as it goes


def entry_for(history: History, states: SavedStates, step: int, save_file: str | None) -> Entry:
    """The nearest one on the way to `step`."""
    path = history.path(step)
    for steps in reversed(path):
        if saved := states.latest(steps):
            return Entry(*saved, cached=True)
        if setup := history.setups.get(steps.start):
            has_save = any(each.name == save_file for each in history.files.get(steps.start, ()))
            if setup.state or has_save:
                return Entry(steps.start, setup, cached=False)
    return Entry(path[0].start, history.setups[path[0].start], cached=False)


class Resumer:
    """Makes the instances of the game in `storage`."""

    def __init__(self, description: AnyDescription, storage: Storage, assist: bool) -> None:
        self.description = description
        self.storage = storage
        self.assist = assist
        self._history = storage.history

    def resume(self, looks: Looks) -> Resumed:
        """Raises `RetroError` if the game cannot even be started."""
        history = self._history
        if history.reruns >= MOST_RERUNS and history.checks[history.head] == UNCHECKED:
            self._stop_before(history.head, "its last key never got an answer")
        while True:
            entry = self._entry(history.head)
            if entry.setup.rules > self.description.rules_version:
                newer = NewerError(self.storage.source)
                raise self.storage.refusal(newer, from_state=True) or newer
            try:
                return self._play_to_head(entry, looks)
            except StepError as failure:
                if not self._blames_state(entry, failure, looks):
                    self._give_up_step(failure)

    def preparation(self, step: int, looks: Looks) -> Preparation:
        entry = self._entry(step)

        def play() -> Iterator[int]:
            try:
                with closing(self._playback(entry, step, ReplayDisk(), looks)) as playback:
                    for count, _ in enumerate(self._play(playback)):
                        yield count
            except StepError as failure:
                key = self._history.played(failure.step)
                raise RetroError(f"{self.storage.source}: key {key:,} plays differently") from None

        return Preparation(self._history.played(step) - entry.setup.played, play())

    def last_playable(self, step: int) -> int:
        """`step`, or the start of the last command before it if the game's fate is sealed there."""
        history, description = self._history, self.description
        with closing(self._playback(self._entry(step), step, ReplayDisk(), Looks())) as playback:
            playback.run_to_end()
            program, runner = playback.instance.program, playback.instance.runner
            while runner.running and (key := description.pause_key(program)):
                runner.give(key)  # the fatal blow may be waiting behind a message
                runner.run(None)
            if not (history.is_over(step) or description.last_key(program)):
                return step
            keys = description.last_command(program)
        if keys is None or (earlier := history.step_after(keys, on_way_to=step)) is None:
            raise RetroError("The game is over at this point. Step back first.")
        return earlier

    def save_state(self, schedule: Schedule, step: int) -> None:
        """Save the state of the schedule's instance, if it can be entered again from here."""
        played = self._history.played(step)
        try:
            if state := schedule.instance.point(played):
                self.storage.states.add(step, state)
                schedule.saved(played, state.state)
        except Exception as error:  # the history alone still holds the game
            self.storage.notices.warn(f"No state could be saved ({describe(error)}).")
            schedule.saved(played)

    def fault(self, error: Exception) -> GameFault:
        """Leave a replay that reproduces `error`, and return what the player is to be told."""
        message = f"{self.description.title} met a bug ({describe(error)}); the game is kept"
        if path := self.storage.keep_crash():
            message += f", and {path} reproduces the bug"
        return GameFault(message)

    def _entry(self, step: int) -> Entry:
        return entry_for(self._history, self.storage.states, step, self.description.save_file)

    def _playback(self, entry: Entry, last: int, disk: ReplayDisk, looks: Looks) -> Playback:
        path = self._history.path(last)
        steps = [step for each in path for step in range(max(each.start, entry.step), each.stop)]
        history, assist = self._history, self.assist
        return Playback(self.description, history, steps, entry.setup, disk, looks, assist)

    def _play(self, playback: Playback) -> Iterator[Schedule]:
        """Play every step, and save the states that are missing. It pauses after each step."""
        schedule = Schedule(playback.instance)
        while True:
            playback.run()
            instance = playback.instance
            if instance is not schedule.instance:
                schedule = Schedule(instance)
            if playback.next_step is None:
                yield schedule
                return
            instance.after_key()
            if schedule.is_due(self._history.played(playback.step)) and instance.runner.running:
                self.save_state(schedule, playback.step)
            yield schedule
            playback.feed()

    def _play_to_head(self, entry: Entry, looks: Looks) -> Resumed:
        history, disk = self._history, self.storage.new_disk()
        # A step that was never answered may not have reached the real files yet.
        unanswered = history.head if history.checks[history.head] == UNCHECKED else None
        disk.live = entry.step == unanswered and not entry.setup.state
        playback = self._playback(entry, history.head, disk, looks)
        try:
            for schedule in self._play(playback):  # noqa: B007 (the last one is wanted)
                if unanswered is not None and playback.next_step == unanswered:
                    self._begin_rerun(playback)
        except StepError:
            playback.close()
            raise
        instance = playback.instance
        if not disk.live:  # what an earlier run has counted or printed must not be so again
            instance.take_rounds()
            instance.take_complaints()
        if playback.notes_fault:
            self.storage.notices.warn(str(playback.notes_fault))
        instance.machine.take_sounds()
        disk.live = True
        return Resumed(instance, disk, schedule)

    def _begin_rerun(self, playback: Playback) -> None:
        playback.instance.take_rounds()
        playback.instance.take_complaints()
        playback.disk.live = True
        self._history.add(Rerun())
        self.storage.write()

    def _blames_state(self, entry: Entry, failure: StepError, looks: Looks) -> bool:
        """Drop the saved state if that is what is wrong: an earlier one may get further."""
        history = self._history
        if not entry.cached or isinstance(failure.error, NewerError):
            return False
        if failure.step != entry.step:
            if entry.step in history.setups:
                return False
            earlier, gets_further = self._entry(history.parent(entry.step)), False
            with suppress(StepError):
                with closing(self._playback(earlier, failure.step, ReplayDisk(), looks)) as trial:
                    trial.run_to_end()
                gets_further = True
            if not gets_further:
                return False
        self.storage.states.discard(entry.step)
        self.storage.notices.warn(
            f"{self.storage.source}: a saved state does not restore the game, "
            "so its keys are played again"
        )
        return True

    def _give_up_step(self, failure: StepError) -> None:
        history, step, error = self._history, failure.step, failure.error
        key = f"key {history.played(step):,}"
        if error is None:
            then, now = history.launch_of(step).rules, self.description.rules_version
            rules = "" if then == now else f" (rules {then}, now {now})"
            self._stop_before(step, f"{key} no longer plays as it did{rules}")
        elif history.keys[step] and not isinstance(error, NewerError):
            self.storage.notices.warn(str(self.fault(error)))
            self._stop_before(step, f"{key} makes the game fail")
        else:
            from_state = step in self.storage.states or bool(history.launch_of(step).state)
            if refusal := self.storage.refusal(error, from_state):
                raise refusal from error
            if isinstance(error, RetroError):
                raise error
            raise self.fault(error) from error

    def _stop_before(self, step: int, why: str) -> None:
        """The keys from `step` on stay in the history, but in no attempt."""
        history = self._history
        if history.keys[step]:
            history.add(Back(history.parent(step), Way.FORCED))
        else:  # a launch is taken as it now comes out
            history.add(Back(step, Way.FORCED))
            history.add_check(UNCHECKED)
            if step in history.endings:
                raise RetroError(f"{self.storage.source}: {why}")
        played = history.played(history.head)
        self.storage.notices.warn(f"{self.storage.source}: {why}; resumed after key {played:,}")
