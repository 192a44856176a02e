"""From a key event at the X server to the changed pixel on its screen, beside DOSBox."""

import ctypes
import random
import statistics
import time
from collections.abc import Iterator, Sequence
from contextlib import closing

import numpy as np

from benchmarks.report import Row, UnavailableError, against
from benchmarks.xserver import RETRO, Environment, Pixels, desktop, need, settled

# How long the keyboard has been left alone, and how many presses are timed.
CASES = {"while playing": (0.1, 41), "after a pause of two seconds": (2.1, 23)}
JITTER_SECONDS = 0.07  # so that a key falls anywhere in either program's frame
POLL_SECONDS = 0.0001
PATIENCE_SECONDS = 10
# Space closes the first card, and the pack clears the opening message.
INTO_THE_DUNGEON = ("a", "Return", "space", "F3", "Escape")
OVER_EITHER_WINDOW = (500, 200)


def measure() -> Iterator[Row]:
    need("dosbox")
    with desktop() as (environment, screen):
        dosbox = _milliseconds(["dosbox"], environment, screen, (), "x", "BackSpace")
        command = [*RETRO, "mag", "--crt", "--seed", "7"]
        ours = _milliseconds(command, environment, screen, INTO_THE_DUNGEON, "F3", "Escape")
    for case in CASES:
        yield against(f"Key to pixel, F3 in MAG, {case}", ours[case], dosbox[case], "ms", 0.5)


def _milliseconds(
    command: Sequence[str],
    environment: Environment,
    screen: Pixels,
    opening: Sequence[str],
    key: str,
    undo: str,
) -> dict[str, float]:
    """The median time that a program takes to answer `key`, in each case."""
    jitter = random.Random(1)
    with closing(_Keyboard(environment["DISPLAY"])) as keyboard, settled(command, environment):
        keyboard.tap(*opening)
        before = _steady(screen)
        keyboard.tap(key)
        after = _steady(screen)
        keyboard.tap(undo)
        changed = np.flatnonzero((before != after) & (before >= 0) & (after >= 0))
        if not changed.size:
            raise UnavailableError(f"{command[0]} did not answer {key}")
        pixel = screen.reshape(-1)[changed[-1] :]  # the last to be painted

        def timed(name: str, picture: np.ndarray) -> float:
            start = time.perf_counter()
            keyboard.send(name, down=True)
            while pixel[0] & 0xFFFFFF != picture[changed[-1]]:
                if time.perf_counter() > start + PATIENCE_SECONDS:
                    raise UnavailableError(f"{command[0]} did not answer {name}")
                time.sleep(POLL_SECONDS)
            seconds = time.perf_counter() - start
            keyboard.send(name, down=False)
            return seconds

        def trial(pause: float) -> float:
            time.sleep(pause + jitter.uniform(0, JITTER_SECONDS))
            seconds = timed(key, after)
            time.sleep(JITTER_SECONDS)
            timed(undo, before)
            return seconds * 1000

        return {
            case: statistics.median(trial(pause) for _ in range(presses))
            for case, (pause, presses) in CASES.items()
        }


def _steady(screen: Pixels) -> np.ndarray:
    """The screen's colours in one row, with -1 wherever something blinks."""
    time.sleep(0.5)
    steady = (screen.reshape(-1) & 0xFFFFFF).astype(np.int32)
    for _ in range(12):
        time.sleep(0.05)
        steady[steady != screen.reshape(-1) & 0xFFFFFF] = -1
    return steady


class _Keyboard:
    """The server's test keyboard, reached directly: starting xdotool takes longer than a key."""

    def __init__(self, display: str) -> None:
        try:
            self._x, self._test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        except OSError as error:
            raise UnavailableError(str(error)) from None
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(display.encode()))

    def send(self, name: str, *, down: bool) -> None:
        code = self._x.XKeysymToKeycode(self._display, self._x.XStringToKeysym(name.encode()))
        self._test.XTestFakeKeyEvent(self._display, code & 0xFF, down, 0)
        self._x.XFlush(self._display)

    def tap(self, *names: str) -> None:
        # With no window manager, keys go to the window under the pointer.
        self._test.XTestFakeMotionEvent(self._display, 0, *OVER_EITHER_WINDOW, 0)
        for name in names:
            self.send(name, down=True)
            self.send(name, down=False)
            time.sleep(0.5)

    def close(self) -> None:
        self._x.XCloseDisplay(self._display)
