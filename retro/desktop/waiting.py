"""The wait between two frames, which a key ends at once."""

import time

import pygame

from retro.desktop import sdl
from retro.ui.pace import AWAKE

ROUSING = (
    pygame.KEYDOWN,
    pygame.MOUSEBUTTONDOWN,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERAXISMOTION,
)
GLANCE = 0.001  # between looks for a rousing event, while lesser ones wait for the next frame

clock = time.perf_counter  # on Windows, time.monotonic moves in steps of 15.6 ms


def rest(began: float, seconds: float, *, controllers: bool = False) -> None:
    """Wait until `seconds` after the frame `began`, or until a key or button is pressed.

    Other events end a doze, but not a frame: a mouse can report a thousand moves a second.
    `controllers` wake nobody, so they are looked at once a frame.
    """
    end = began + seconds
    while (left := end - clock()) > 0:
        has_event = sdl.wait_for_event(min(left, AWAKE) if controllers else left)
        if clock() >= end or pygame.event.peek(ROUSING):
            return
        if has_event:
            end = min(end, began + AWAKE)
            time.sleep(GLANCE)
