"""`R` in the labyrinth would make the game unwinnable, so the window keeps it from MAG."""

import pytest

from retro.ui.launcher import Launcher


def in_labyrinth(window, **options):
    rig = window("mag", **options)
    rig.type("a return")
    rig.session.set_comfort("seen:card", True)
    rig.session.program.game.hero.in_labyrinth = True
    return rig


@pytest.mark.parametrize("classic", [False, True])
def test_r_does_not_reach_the_game_and_play_can_go_on(window, classic):
    rig = in_labyrinth(window, classic=classic)
    keys = rig.session.replay().length
    for key in "Ry":  # typed ahead, the answer must not become a step
        rig.session.feed(key)
    rig.wait()
    assert "could not be won" in " ".join(rig.text().replace("│", "").split())
    rig.choose("Play on")
    assert (rig.session.replay().length, rig.context.dialogs) == (keys, [])
    rig.type("s")
    assert rig.session.replay().length == keys + 1


def test_stopping_keeps_the_game(window, home):
    rig = in_labyrinth(window)
    codes = rig.session.codes
    rig.type("R")
    rig.choose("Stop")
    assert isinstance(rig.stack.scene, Launcher) and not (home / "mag" / "savefile.mag").exists()
    rig.choose("Continue")
    assert (rig.session.codes == codes).all() and rig.session.program.game.hero.in_labyrinth


@pytest.mark.parametrize(
    ("before", "key"),
    [("", "shift+r"), ("3", "R"), ("R", "y"), ("R", "Y"), ("{ R n }", "f9"), ("{ R n }", "ctrl+e")],
)
def test_no_other_way_leads_to_that_save(window, before, key):
    rig = window("mag", classic=True)
    for each in ["a", "return", *before.split()]:
        rig.session.press(each)
        while rig.session.program.game.asking.name == "MORE":
            rig.session.press("space")
    rig.session.program.game.hero.in_labyrinth = True
    keys = rig.session.replay().length
    rig.session.feed(key)
    rig.wait()
    assert rig.context.dialogs and rig.session.replay().length == keys


def test_r_is_still_a_letter_in_the_labyrinth(window):
    rig = in_labyrinth(window, classic=True)
    keys = rig.session.replay().length
    rig.type("d R")
    assert (rig.session.replay().length, rig.context.dialogs) == (keys + 2, [])
