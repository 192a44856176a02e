"""What the hosts in a terminal share: the loop, the keyboard, and every way of ending."""

import contextlib
import io
import signal
import sys
import time
import traceback
from collections.abc import Iterator, Sequence
from pathlib import Path

from retro.errors import RetroError
from retro.files.streams import warn
from retro.terminal.device import MARK_PASTES, UNMARK_PASTES, Device
from retro.terminal.events import Event, Gesture, Mouse, Other, read_event
from retro.terminal.held_key import HeldKey
from retro.ui.context import Context, Wanted
from retro.ui.host import Ability, Host
from retro.ui.signals import stopping_on_signals
from retro.ui.stack import Stack

LEAVE_KEY = "ctrl+c"
NO_PASTING = "Pasted text is left out, since each letter would be a command."
CRASHED = 1
MOVES = (Gesture.HOVER, Gesture.DRAG)
# A terminal has no cursor for us to blink, so after a stillness we draw seldom.
STILL_SECONDS, SLEEP_SECONDS = 3.0, 5.0
GLANCE_SECONDS = 0.2  # between looks for a signal or a new size, since neither ends a read


class TerminalHost(Host):
    """A subclass shows the screens in its own way, by writing to `device`."""

    abilities = Ability.FILES | Ability.QUIT
    option: str  # the one on the command line that asks for this host
    entering = leaving = ""  # sent when the terminal is taken, and when it is put back

    def __init__(self, context: Context, first: Wanted) -> None:
        """Raises `RetroError` if there is no terminal, or `first` cannot be opened."""
        self.context = context
        self.device = Device(self.option)
        self.prepare()
        self.stack = Stack(context, self, first)
        self._stop_wanted = False
        self._held = HeldKey()
        self._input_at = time.perf_counter()

    def prepare(self) -> None:
        """Called when there is a `device`, before the first scene is built."""

    def frame(self, now: float) -> float:
        return self.stack.frame(now)

    def take(self, event: Event) -> None:
        if event == LEAVE_KEY:
            self.context.quitting = True
        elif event is Other.PASTE:
            self.context.notices.tell(NO_PASTING)
        elif isinstance(event, str):
            self.stack.key(event)

    def resume(self) -> None:
        """The terminal has been in other hands."""

    def run(self, dropped: Sequence[str] = ()) -> None:
        """Play until the player leaves. The files in `dropped` are taken first."""
        device = self.device
        with (
            stopping_on_signals(self.context, device.put_back),
            self._noting_stops(),
            _keeping_errors(),
            contextlib.closing(self.stack),
            device.taken(self.entering + MARK_PASTES, UNMARK_PASTES + self.leaving),
            contextlib.suppress(EOFError),
        ):
            for file in dropped:
                self.stack.drop(Path(file).absolute())
            while not self.context.quitting:
                began = time.perf_counter()
                seconds = self.frame(began)
                self._wait(began + (SLEEP_SECONDS if self._is_still(began) else seconds))
                if self._stop_wanted:
                    self._stop()

    def _is_still(self, now: float) -> bool:
        latest = max(self._input_at, self.device.written_at)
        is_waiting = self.stack.top.is_waiting and not self.context.notices.current
        return is_waiting and now - latest > STILL_SECONDS

    def _wait(self, until: float) -> None:
        """Each key has a frame of its own. Moves of the mouse share one, or they would lag."""
        terminal = self.device.terminal
        size = terminal.height, terminal.width
        while True:
            asked = time.perf_counter()
            left = max(until - asked, 0)
            if event := read_event(terminal, min(left, GLANCE_SECONDS)):
                self._input_at, until = time.perf_counter(), 0
                is_repeat = self._held.is_repeat(event, self._input_at, self._input_at - asked)
                if not is_repeat or self.stack.top.last_key_repeats:
                    self.take(event)
                if not (isinstance(event, Mouse) and event.gesture in MOVES):
                    return
            elif left <= GLANCE_SECONDS or self._is_roused(size):
                return

    def _is_roused(self, size: tuple[int, int]) -> bool:
        terminal = self.device.terminal
        is_resized = size != (terminal.height, terminal.width)
        return is_resized or self.context.quitting or self._stop_wanted

    @contextlib.contextmanager
    def _noting_stops(self) -> Iterator[None]:
        """Ctrl+Z is a key of MAG's, but another program may still stop this one."""
        if sys.platform == "win32":
            yield
            return
        before = signal.signal(signal.SIGTSTP, lambda *_: setattr(self, "_stop_wanted", True))
        try:
            yield
        finally:
            signal.signal(signal.SIGTSTP, before)

    def _stop(self) -> None:
        if sys.platform != "win32":
            self._stop_wanted = False
            self.device.put_back()
            signal.raise_signal(signal.SIGSTOP)
            self.device.take()
            self.resume()


@contextlib.contextmanager
def _keeping_errors() -> Iterator[None]:
    """What goes to standard error is held back, to be read when the terminal is put back."""
    held = io.StringIO()
    try:
        with contextlib.redirect_stderr(held):
            yield
    except RetroError:
        raise
    except Exception:  # Python's own report would pass on control codes in its message
        held.write(traceback.format_exc())
        raise SystemExit(CRASHED) from None
    finally:
        warn(held.getvalue(), end="")
