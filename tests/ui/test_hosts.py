"""The screens offer what their host can do, and name keys that it can deliver."""

import pytest

from retro.ui.host import Ability
from tests.ui.conftest import FakeHost

OFFERS = {
    "CRT": Ability.PICTURES,
    "Character set": Ability.PICTURES,
    "Tiles...": Ability.PICTURES,
    "Screenshot": Ability.PICTURES,
    "Export this game": Ability.TRANSFERS,
    "Full screen": Ability.FULL_SCREEN,
    "Sound": Ability.SOUND,
    "Mute": Ability.SOUND,
    "Quit": Ability.QUIT,
    "Repeat after": Ability.KEY_RELEASES,
}


@pytest.mark.parametrize("lacking", [Ability.NONE, *Ability])
def test_the_menus_offer_only_what_the_host_can_do(window, lacking):
    rig = window("mag", host=FakeHost(~lacking))
    rig.type("f12")
    labels = {item.label for item in rig.stack.top.items}
    rig.choose("Keys")
    labels |= {item.label for item in rig.stack.top.items}
    assert labels & set(OFFERS) == {name for name, needs in OFFERS.items() if not needs & lacking}


def test_a_hotkey_for_what_the_host_cannot_do_says_so_and_changes_nothing(window, home):
    rig = window("mag", host=FakeHost(Ability.NONE))
    rig.type("alt+t alt+m alt+s f11 alt+c")
    settings = rig.context.settings
    assert not any([settings.tiles, settings.mute, settings.fullscreen, settings.crt, *rig.fed])
    assert "crt: not available here" in rig.text() and not (home / "screenshots").exists()


def test_tiles_that_are_on_in_the_window_are_left_alone_by_a_host_of_text(window):
    rig = window("mag", host=FakeHost(Ability.NONE), tiles=True)
    assert rig.screen.tiles is None and rig.context.settings.tiles


def test_a_stand_in_is_named_and_acts_as_its_key(window):
    host = FakeHost(stand_ins={"f12": "alt+o", "ctrl+w": "alt+q"})
    rig = window(host=host)
    assert "alt+o settings" in rig.text() and "f12" not in rig.text()
    rig.type("alt+o")
    assert rig.stack.top.title == "Settings"
    rig.close()
    rig = window("mag", host=host)
    rig.type("alt+q")
    assert rig.fed == ["ctrl+w"]


def test_a_stand_in_that_is_a_hotkey_keeps_its_own_action(window):
    rig = window("mag", host=FakeHost(stand_ins={"f12": "alt+c"}))
    rig.type("alt+c")
    assert rig.look.crt and not rig.context.dialogs


def test_a_launcher_that_cannot_quit_does_not_offer_to(window):
    rig = window(host=FakeHost(~Ability.QUIT))
    rig.type("q")
    assert "quit" not in rig.text() and not rig.context.quitting
