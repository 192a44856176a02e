"""For hosts that are a process of their own: a signal ends the program as Quit does."""

import contextlib
import signal
from collections.abc import Callable, Iterator

from retro.ui.context import Context

STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")


@contextlib.contextmanager
def stopping_on_signals(
    context: Context, last_act: Callable[[], None] = lambda: None
) -> Iterator[None]:
    """End between two frames, never in the middle of a move.

    A second signal ends at once, after `last_act`.
    """

    def stop(number: int, _frame: object) -> None:
        context.quitting = True
        signal.signal(number, end)

    def end(number: int, _frame: object) -> None:
        last_act()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    numbers = [getattr(signal, name) for name in STOP_SIGNALS if hasattr(signal, name)]
    before = {number: signal.signal(number, stop) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
