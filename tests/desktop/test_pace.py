import pygame
import pytest

from retro.desktop import pace as pace_module
from retro.desktop.pace import AWAKE, DOZING, Pace


@pytest.mark.parametrize(("frames_apart", "period"), [(8, DOZING), (3, AWAKE)])
def test_blinking_lets_the_loop_doze_and_animation_does_not(frames_apart, period):
    pace = Pace()
    for frame in range(0, 60, frames_apart):
        pace.note(frame / 60, had_input=False, drew=True)
    assert pace.period(1) == period


def test_a_key_wakes_the_loop_for_a_while(window):
    rig = window()
    rig.type("down")
    assert rig.app.pace.period(rig.now) == AWAKE
    rig.wait(3, step=0.25)
    assert rig.app.pace.period(rig.now) == DOZING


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

    monkeypatch.setattr(pace_module, "clock", lambda: now)
    monkeypatch.setattr(pace_module.time, "sleep", sleep)
    monkeypatch.setattr(pace_module.sdl, "wait_for_event", wait_for_event)
    Pace().rest(0, controllers=controllers)
    assert now == pytest.approx(woken, abs=0.0011)


def test_a_waiting_pc_is_woken_only_for_its_next_blink(window):
    rig = window("mag")
    for _ in range(5):
        before, seconds = rig.screen.cursor, rig.app.top.still_for
        rig.wait(seconds - 0.002, step=seconds - 0.002)
        assert rig.screen.cursor == before
        rig.wait(0.004, step=0.004)
        assert rig.screen.cursor != before
