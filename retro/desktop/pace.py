"""How often the main loop wakes. Waking is most of what an idle window costs."""

import math
import time

import pygame

AWAKE = 1 / 60
DOZING = 1 / 15  # four frames, so the cursor's eight on and eight off stay even
INPUT_KEEPS_AWAKE = 2.0
MOTION_KEEPS_AWAKE = 0.5
MOTION = 0.09  # changes that follow closer than this are no mere blinking
ROUSING = (pygame.KEYDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)


class Pace:
    """Every frame while the player or the picture is active, and every fourth at rest."""

    def __init__(self) -> None:
        self._awake_until = -math.inf
        self._drawn = -math.inf

    def note(self, now: float, *, had_input: bool, drew: bool) -> None:
        if had_input:
            self._awake_until = now + INPUT_KEEPS_AWAKE
        if drew:
            if now - self._drawn < MOTION:
                self._awake_until = max(self._awake_until, now + MOTION_KEEPS_AWAKE)
            self._drawn = now

    def period(self, now: float) -> float:
        """Seconds from this frame to the next."""
        return AWAKE if now < self._awake_until else DOZING

    def rest(self, began: float) -> None:
        """Sleep out the frame that `began`. A doze has one look for input, half way."""
        period = self.period(began)
        if period == DOZING:
            _sleep_until(began + period / 2)
            if pygame.event.peek(ROUSING):
                return
        _sleep_until(began + period)


def _sleep_until(moment: float) -> None:
    # Not pygame.event.wait, which polls a thousand times a second.
    time.sleep(max(0.001, moment - time.monotonic()))
