"""One game in play: the interface that the window, the commands and outside programs share."""

from __future__ import annotations

import math
import operator
import weakref
from collections import deque
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from retro.assist.base import Assistant, Comfort
from retro.core.keys import check_key, keys_for_text
from retro.core.program import Program
from retro.core.runner import Runner
from retro.descriptions.base import Milestone
from retro.descriptions.looks import RomsSource, find_roms
from retro.engine.fault import GameFault
from retro.engine.history import Attempt, Way
from retro.engine.instance import Instance
from retro.engine.live_game import LiveGame
from retro.engine.recorded_game import RecordedGame
from retro.engine.resuming import Preparation
from retro.errors import RetroError
from retro.game_view import GameView
from retro.store.replay import Replay
from retro.video.panels.panel import Panel
from retro.views.notices import Notice

if TYPE_CHECKING:
    from retro.views import View

SCRIPTS_PAUSE = 60  # seconds: whoever has waited for the game to settle has read the screen


class _Click(NamedTuple):
    row: int
    column: int
    right: bool


class _Input(NamedTuple):
    what: str | _Click
    time: float  # as `Assistant.now` counts


class Session(GameView):
    """Made by `retro.start`. Close it, or use it in a `with` statement."""

    def __init__(self, game: LiveGame) -> None:
        self.name = game.instance.description.name
        self.seed = game.seed
        self.resumed = game.resumed
        self.skip_delays = False  # whether `tick` passes over the machine's delays
        self.guarded = True  # whether keys that would ruin the game are kept from it
        self._refusal: str | None = None
        self._game = game
        self._typed: deque[_Input] = deque()
        self._typed_during_action = False  # the assistant may hold those keys for later
        self._seconds = 0.0  # that the player has had to look at the screen
        self._command_starts: deque[int] = deque(maxlen=1000)  # keys played before each input
        self._told = game.instance.assistant  # a new one takes over its switches
        self._close = weakref.finalize(self, game.close)

    def __enter__(self) -> Session:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __copy__(self) -> Session:
        return self.clone()

    def __deepcopy__(self, memo: object) -> Session:
        return self.clone()

    def clone(self) -> Session:
        """An independent game at this key, with the keys that are queued, and with no home.

        Its results are marked "clone". An assisted action that is under way does not go on in it.
        """
        self._runner.check_thread()
        clone = Session(self._recorded.clone())
        clone.skip_delays, clone.guarded = self.skip_delays, self.guarded
        clone._typed, clone._seconds = self._typed.copy(), self._seconds
        for name, comfort in self.comforts.items():
            if clone.comforts[name] != comfort:
                clone.set_comfort(name, comfort.on)
        return clone

    def close(self) -> None:
        """Stop playing. An unfinished game stays in its home, with the keys typed ahead.

        The screen stays readable.
        """
        try:
            typed_ahead = self._typed or (self._typed_during_action and self.busy)
            if typed_ahead and self._game.stored and self._runner.in_its_thread:
                self.settle()
        except GameFault as fault:
            self._game.notices.warn(str(fault))
        finally:
            self._close()

    # Playing

    def press(self, key: str) -> None:
        """Give one key, and return when the game waits for the next, skipping delays.

        If the key begins an assisted action, return when that stops.
        """
        self._runner.check_thread()
        self.feed(key)
        self._settle()

    def type(self, text: str) -> None:
        """Press the key of each character in turn. A newline is Enter, and a tab is Tab.

        If some character has no key, raise `ValueError` before pressing any.
        """
        self._runner.check_thread()
        keys = keys_for_text(text)
        self._mark_messages_read()
        for key in keys:
            if self.running:
                self._typed.append(_Input(key, self._seconds))
                self._settle()

    def feed(self, key: str) -> None:
        """Queue a key without running. `tick` hands it over when the game asks for one."""
        key = check_key(key)
        if self.running:
            self._mark_messages_read()
            self._typed.append(_Input(key, self._seconds))

    def hold(self, key: str) -> None:
        """Put a key down until `release`. It is typed once, as by `feed`."""
        if typed := self._instance.machine.held.hold(key):
            self.feed(typed)

    def release(self, key: str) -> None:
        """Let go of a key that `hold` has put down."""
        self._instance.machine.held.release(key)

    def settle(self) -> None:
        """Run, skipping delays, until the session is `idle` or the game has ended."""
        self._runner.check_thread()
        self._settle()

    def tick(self, frames: float = 1) -> None:
        """Let emulated frames pass. An assisted action takes one step in each."""
        if not 0 <= frames < math.inf:
            raise ValueError(f"cannot let {frames} frames pass")
        self._runner.check_thread()
        while self.running and not self.idle and frames > 1:
            self._frame(1)
            frames -= 1
        self._frame(frames)

    @property
    def running(self) -> bool:
        """False once the program has ended or the session is closed."""
        return self._game.active and self._runner.running

    @property
    def idle(self) -> bool:
        """Whether the game waits for a key, with none queued and no assisted action under way."""
        return not self._typed and self._runner.waiting and not self.busy

    def take_refusal(self) -> str | None:
        """Why a key was kept from a `guarded` game since the last call, if one was."""
        refusal, self._refusal = self._refusal, None
        return refusal

    def _mark_messages_read(self) -> None:
        if self.idle:  # else he has had no time to read them
            self._instance.description.mark_messages_read(self.program)

    def _settle(self) -> None:
        game = self._game
        while game.active and (runner := game.instance.runner).running:
            if runner.waiting and not self._act():
                break
            self._run(None)
        self._seconds += SCRIPTS_PAUSE

    def _frame(self, frames: float) -> None:
        self._give_next()
        while self.running:
            if not self._runner.waiting:
                self._run(None if self.skip_delays or self._assistant.hurries else 0)
            if not (self._typed and self._runner.waiting):
                break
            self._give_next()
        self._run(frames)
        self._seconds += frames / self.frame_rate

    def _give_next(self) -> None:
        if self.running and self._runner.waiting:
            self._act()

    def _act(self) -> bool:
        """Give the game what was typed, or else an action's next step. False with neither."""
        assistant = self._assistant
        busy, assistant.now = assistant.busy, self._seconds
        if self._typed:
            (typed, assistant.typed_at), self._typed_during_action = self._typed.popleft(), busy
            if not busy and self._instance.at_prompt:
                self._command_starts.append(self._game.played)
            if isinstance(typed, str):
                self._give(assistant.key(typed))
            else:
                click = assistant.right_click if typed.right else assistant.click
                self._give(click(typed.row, typed.column))
        elif busy:
            self._give(assistant.step())
        else:
            self._typed_during_action = False
            return False
        return True

    def _give(self, key: str | None) -> None:
        if key is None:
            self._game.note_intent()
        elif self.guarded and (reason := self._game.instance.description.guard(self.program, key)):
            self._refusal = reason
            self._typed.clear()  # those keys answer a question that will not be asked
        else:
            self._game.instance.runner.give(key)

    def _run(self, frames: float | None) -> None:
        try:
            self._game.run(frames)
        except RetroError:
            self._typed.clear()  # those keys were meant for a moment that has been undone
            raise

    # What is kept

    def take_notices(self) -> list[str]:
        """Lines for the player since the last call, such as that the disk is full."""
        return [notice.text for notice in self.take_notice_views()]

    def take_notice_views(self) -> list[Notice]:
        """The same as `take_notices`, each with its kind."""
        notices = self._game.notices[:]
        self._game.notices.clear()
        return notices

    def replay(self) -> Replay:
        """The attempt that is being played, so far."""
        history = self._recorded.history
        return Replay.of(self._instance.description, history, history.head)

    @property
    def has_summary(self) -> bool:
        """Whether it is a quest that has ended for good."""
        if not self._instance.is_quest:
            return False
        history = self._recorded.history
        return history.is_over(history.head)

    def summary(self) -> str:
        """The text that a finished game of MAG leaves, as it would read now."""
        return self._recorded.summary()

    @property
    def marks(self) -> list[str]:
        """What sets this game apart from an honest one, such as "wizard" or "1 second chance"."""
        return self._instance.marks

    # Going back

    def milestones(self) -> Sequence[Milestone]:
        """Each arrival on a level and the start of the latest fight, in order."""
        return self._game.milestones()

    def last_command(self) -> int | None:
        """The keys that had been played before the last command, for `rewind`; None with none.

        An assisted action is one command, and one that took no time does not count.
        """
        began = self._instance.description.last_command(self.program)
        if began is None or self._recorded.history.step_after(began) is None:
            return None
        return max((keys for keys in self._command_starts if keys <= began), default=began)

    def rewind(self, keys: int) -> None:
        """Go back to where the game was after that many keys of `replay()`, even from its end.

        The attempt that is left is kept. The game is marked, unless this is undone before any key.
        """
        self._go_to(operator.index(keys))

    def attempts(self) -> list[Attempt]:
        """Every way in which this game has been played, the deepest and the latest first."""
        return self._recorded.attempts()

    def return_to(self, attempt: Attempt) -> None:
        """Take up one of `attempts()` where it was left."""
        self._go_to(attempt)

    @property
    def attempt_left(self) -> Attempt | None:
        """The unfinished attempt that the latest going back has left, if that is not undone."""
        return self._recorded.attempt_left

    @property
    def can_undo_rewind(self) -> bool:
        """Whether `undo_rewind` has an attempt to return to."""
        return self.attempt_left is not None

    def undo_rewind(self) -> None:
        """Return to the unfinished attempt that `rewind` or `return_to` has left, as it was."""
        if not (attempt := self.attempt_left):
            raise RetroError("there is no going back to undo")
        self._go_to(attempt, Way.UNDO)

    def preparation(self, place: int | Attempt) -> Preparation:
        """The slow part of going to a number of keys or an attempt, for a bar of progress."""
        return self._recorded.preparation(place)

    def _go_to(self, place: int | Attempt, way: Way = Way.BACK) -> None:
        self._runner.check_thread()
        self._recorded.go_to(place, way)
        self._typed.clear()
        shared_keys = place if isinstance(place, int) else 0
        while self._command_starts and self._command_starts[-1] >= shared_keys:
            self._command_starts.pop()

    def set_roms(self, roms: RomsSource) -> None:
        """Go on with other originals, or with none."""
        self._runner.check_thread()
        self._game.set_roms(find_roms(roms))

    @property
    def program(self) -> Program:
        """The program itself, to be read only. A fault or `set_roms` replaces it."""
        return self._game.instance.program

    @property
    def _instance(self) -> Instance:
        return self._game.instance

    @property
    def _recorded(self) -> RecordedGame:
        if not isinstance(self._game, RecordedGame):
            raise RetroError(f"{self._instance.description.title}: its keys are not recorded")
        return self._game

    @property
    def _runner(self) -> Runner:
        return self._game.instance.runner

    # Comforts

    @property
    def busy(self) -> bool:
        """Whether an assisted action is under way."""
        return self.running and self._assistant.busy

    @property
    def comforts(self) -> Mapping[str, Comfort]:
        """The comforts' switches by name, each with its `label` and whether it is `on`."""
        return self._assistant.comforts

    def set_comfort(self, name: str, on: bool) -> None:
        """Turn one of the `comforts` on or off. Raises `ValueError` for any other name."""
        self._assistant.set_comfort(name, on)

    def click(self, row: int, column: int, right: bool = False) -> None:
        """Click a cell, in its turn among the keys. `tick` or `settle` carries it out."""
        self._runner.check_thread()
        if self.running:
            self._mark_messages_read()
            self._typed.append(_Input(_Click(int(row), int(column), right), self._seconds))
            if len(self._typed) == 1:
                self._give_next()

    def scroll(self, steps: int) -> None:
        """Turn the mouse wheel, up if positive. It moves a menu, and never reaches the game."""
        self._assistant.scroll(steps)

    def hover(self, cell: tuple[int, int] | None) -> None:
        """Put the mouse on the cell `(row, column)`, or with None off the picture."""
        self._assistant.hover(cell)

    def views(self) -> Sequence[View]:
        """What the comforts show, as data. `overlay` is the same, laid out."""
        return self._assistant.views()

    def overlay(self) -> Sequence[Panel]:
        return self._assistant.overlay()

    @property
    def _assistant(self) -> Assistant:
        assistant = self._game.instance.assistant
        if assistant is not self._told:
            for name, comfort in self._told.comforts.items():
                assistant.set_comfort(name, comfort.on)
            self._told = assistant
        return assistant
