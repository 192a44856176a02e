"""When the main loop wakes: at once for a key, and otherwise seldom, since waking costs CPU."""

import math
import time

import pygame

from retro.desktop import sdl

AWAKE = 1 / 60
DOZING = 1 / 15  # four frames, so the cursor's eight on and eight off stay even
INPUT_KEEPS_AWAKE = 2.0
MOTION_KEEPS_AWAKE = 0.5
MOTION = 0.09  # changes that follow closer than this are no mere blinking
ROUSING = (
    *(pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN),
    *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERAXISMOTION),
)
GLANCE = 0.001  # between looks for a rousing event, while lesser ones wait for the next frame

clock = time.perf_counter  # on Windows, time.monotonic moves in steps of 15.6 ms


class Pace:
    """Every frame while the player or the picture is active, and every fourth at rest."""

    def __init__(self) -> None:
        self._awake_until = self._in_use_until = -math.inf
        self._drawn = -math.inf

    def note(self, now: float, *, had_input: bool, drew: bool) -> None:
        if had_input:
            self._awake_until = self._in_use_until = now + INPUT_KEEPS_AWAKE
        if drew:
            if now - self._drawn < MOTION:
                self._awake_until = max(self._awake_until, now + MOTION_KEEPS_AWAKE)
            self._drawn = now

    def period(self, now: float) -> float:
        """Seconds from this frame to the next."""
        return AWAKE if now < self._awake_until else DOZING

    def rest(self, began: float, *, controllers: bool = False, still_for: float = 0) -> None:
        """Wait out the frame that `began`, or until a key or button is pressed.

        Other events end a doze, but not a frame: a mouse can report a thousand moves a second.
        `controllers` wake nobody, so they are looked at once a frame. If the picture is known to
        be `still_for` some seconds and the player is at rest, so is the loop.
        """
        knows_when = still_for and began >= self._in_use_until
        end = began + (still_for if knows_when else self.period(began))
        while (left := end - clock()) > 0:
            has_event = sdl.wait_for_event(min(left, AWAKE) if controllers else left)
            if clock() >= end or pygame.event.peek(ROUSING):
                return
            if has_event:
                end = min(end, began + AWAKE)
                time.sleep(GLANCE)
