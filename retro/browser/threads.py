"""As much of `threading` as a download uses. Pyodide has no threads, but it has more stacks."""

import math
import time
from collections.abc import Callable

from retro.browser import greenlets
from retro.browser.bridge import wait_for

GLANCE = 0.05  # seconds between two looks at an event


class Event:
    def __init__(self) -> None:
        self._is_set = False

    def set(self) -> None:
        self._is_set = True

    def is_set(self) -> bool:
        return self._is_set

    def wait(self, timeout: float = math.inf) -> bool:
        end = time.monotonic() + timeout
        while not self._is_set and time.monotonic() < end:
            wait_for(greenlets.page.sleep(GLANCE))
        return self._is_set


class Thread:
    """It runs whenever the other stacks wait, and must not enter a game."""

    def __init__(self, target: Callable[[], object], daemon: bool = True) -> None:
        self.ident: int | None = None
        self._target = target
        self._ended = Event()

    def start(self) -> None:
        self.ident = id(self)
        greenlets.page.spawn(self._run)

    def is_alive(self) -> bool:
        return self.ident is not None and not self._ended.is_set()

    def join(self) -> None:
        self._ended.wait()

    def _run(self) -> None:
        try:
            self._target()
        finally:
            self._ended.set()
