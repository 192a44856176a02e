import pytest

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
