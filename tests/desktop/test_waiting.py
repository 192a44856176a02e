import pygame
import pytest

from retro.desktop import waiting
from retro.ui.pace import AWAKE, DOZING


@pytest.mark.parametrize(
    ("kind", "controllers", "woken"),
    [
        (None, False, DOZING),
        (pygame.KEYDOWN, False, 0.005),
        (pygame.MOUSEMOTION, False, AWAKE),
        (pygame.CONTROLLERBUTTONDOWN, True, AWAKE),
    ],
)
def test_when_an_event_ends_the_rest(window, monkeypatch, kind, controllers, woken):
    """The event comes after 5 ms, on the test's own clock."""
    now = 0.0

    def sleep(seconds):
        nonlocal now
        now += seconds

    def wait_for_event(seconds):
        wakes = kind is not None and not controllers
        sleep(max(0, 0.005 - now) if wakes else seconds)
        if kind:
            pygame.event.post(pygame.event.Event(kind))
        return wakes

    monkeypatch.setattr(waiting, "clock", lambda: now)
    monkeypatch.setattr(waiting.time, "sleep", sleep)
    monkeypatch.setattr(waiting.sdl, "wait_for_event", wait_for_event)
    waiting.rest(0, DOZING, controllers=controllers)
    assert now == pytest.approx(woken, abs=0.0011)
