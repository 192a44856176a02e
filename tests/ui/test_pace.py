import pytest

from retro.ui.given_files.file_watch import CHECK_SECONDS
from retro.ui.pace import AWAKE, DOZING, Pace


@pytest.mark.parametrize(("frames_apart", "period"), [(8, DOZING), (3, AWAKE)])
def test_blinking_lets_the_loop_doze_and_animation_does_not(frames_apart, period):
    pace = Pace()
    for frame in range(0, 60, frames_apart):
        pace.note(frame / 60, had_input=False, drew=True)
    assert pace.period(1) == period


def test_a_key_wakes_the_loop_for_a_while(window):
    rig = window()
    rig.type("down")
    assert rig.stack.frame(rig.now) == AWAKE
    rig.wait(3, step=0.25)
    assert rig.stack.frame(rig.now) == CHECK_SECONDS
    rig.type("f12")
    rig.wait(3, step=0.25)
    assert rig.stack.frame(rig.now) == DOZING


def test_a_waiting_pc_is_woken_only_for_its_next_blink(window):
    rig = window("mag")
    for _ in range(5):
        before, seconds = rig.screen.cursor, rig.stack.top.still_for
        rig.wait(seconds - 0.002, step=seconds - 0.002)
        assert rig.screen.cursor == before
        rig.wait(0.004, step=0.004)
        assert rig.screen.cursor != before
