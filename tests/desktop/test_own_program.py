"""`retro.run` on SDL's dummy display."""

import json
import traceback

import pygame
import pytest

import retro
from retro.descriptions.own_program import OwnDescription
from retro.ui.own_scene import OwnScene
from tests.desktop.virtual_pad import VirtualPad
from tests.test_own_programs import typewriter

pytestmark = pytest.mark.usefixtures("window")


def own(main, machine="pc"):
    def build(context):
        description = OwnDescription(main, machine, "Mine")
        context.include(description)
        return OwnScene(context, description)

    return build


def test_the_window_closes_when_main_returns(home):
    seen = []

    def main(basic):
        seen.append(pygame.display.get_init())
        basic.sleep(0.05)

    retro.run(main, machine="c128", home=home, crt=True, charset="vga")
    assert seen == [True] and not pygame.display.get_init()
    assert not home.exists()


def test_closing_the_window_ends_main(home):
    def main(bios):
        pygame.event.post(pygame.event.Event(pygame.QUIT))
        while True:
            bios.int10(ax=0x0E2A)

    retro.run(main, home=home)
    assert not pygame.display.get_init()


@pytest.mark.parametrize("kind", [KeyError, retro.RetroError, SystemExit, KeyboardInterrupt])
def test_an_exception_closes_the_window_and_reaches_the_caller(home, kind):
    def faulty(bios):
        raise kind("mine")

    with pytest.raises(kind, match="mine") as caught:
        retro.run(faulty, home=home)
    assert traceback.extract_tb(caught.tb)[-1].name == "faulty"
    assert not pygame.display.get_init()


def test_it_has_keys_the_crt_screenshots_and_fonts(window, home):
    rig = window(own(typewriter))
    rig.type("h i alt+c alt+s")
    assert rig.text().startswith("hi") and rig.look.crt
    assert len(list((home / "screenshots").glob("*.png"))) == 1
    rig.type("f12")
    assert "launcher" not in rig.text()
    rig.choose("Character set")
    rig.choose("vga")
    assert rig.session.screen().charset.height == 16
    rig.close()
    settings = json.loads((home / "settings.json").read_text("utf-8"))
    assert settings["crt"] and "pc" not in settings and settings["mag"]["charset"] is None
    assert {path.name for path in home.iterdir()} == {"screenshots", "settings.json"}


def test_every_menu_and_hotkey_leaves_it_running(window, tmp_path):
    rig = window(own(lambda basic: basic.input(), "c128"))
    rig.type("alt+t alt+p alt+y alt+w alt+= f12")
    rig.choose("Keys")
    rig.choose("Rebind another")
    rig.type("a b f12")
    (tmp_path / "some.replay").touch()
    rig.drop(tmp_path / "some.replay")
    assert "shows no replays" in rig.errors()[0]
    rig.type("a")
    assert rig.session.running and rig.session.text().startswith("? B")


@pytest.mark.parametrize("scale", [0, -1, 17, 100, float("nan")])
def test_a_scale_out_of_range_opens_no_window(home, scale):
    with pytest.raises(ValueError, match="between 1 and 16"):
        retro.run(typewriter, home=home, scale=scale)


@pytest.fixture
def stick(window):
    """A window whose program notes, in each frame, the joystick's closed switches and the key."""
    seen = []

    def main(basic):
        while True:
            seen.append((127 - basic.peek(56320), basic.peek(212)))
            basic.work(1)

    def look():
        rig.wait(3 / 60)
        return seen[-1]

    rig = window(own(main, "c128"))
    rig.seen, rig.peek = seen, look
    return rig


def test_keys_are_held_until_they_come_up_or_the_focus_goes(stick):
    stick.down("left")
    stick.down("space", " ")
    assert stick.peek() == (20, 85)
    stick.up("left")
    assert stick.peek() == (16, 60)
    stick.post(pygame.WINDOWFOCUSLOST)
    assert stick.peek() == (0, 88)


def test_a_tap_between_two_frames_is_seen(stick):
    stick.tap("a", "a")
    assert stick.peek() == (0, 88) and (0, 10) in stick.seen


def test_a_menus_keys_are_not_held_but_a_release_under_it_counts(stick):
    stick.down("left")
    stick.type("f12")
    stick.up("left")
    stick.down("down")
    stick.type("f12")
    assert stick.peek() == (0, 88)


def test_a_controller_is_the_joystick_and_has_diagonals(stick):
    pad = VirtualPad(stick)
    pad.tilt(0.7, -0.7)
    pad.set("A", True)
    assert stick.peek()[0] == 25
    pad.tilt(0.03, -0.7)
    pad.set("A", False)
    assert stick.peek()[0] == 1
    pad.unplug()
    assert stick.peek()[0] == 0


@pytest.mark.parametrize(
    ("letter", "place", "number"),
    [("ц", pygame.KSCAN_W, 9), ("б", pygame.KSCAN_COMMA, 47), (";", pygame.KSCAN_Q, 62)],
)
def test_a_letter_of_another_script_is_held_as_the_key_in_its_place(
    stick, monkeypatch, letter, place, number
):
    monkeypatch.setattr("retro.desktop.input.layouts.is_latin", lambda: False)
    stick.down(ord(letter), letter, scancode=place)
    assert stick.peek()[1] == number


def test_the_pc_sees_the_shift_keys(window):
    def main(bios):
        while bios.int16(ax=0x0200).ax != 5:
            pass

    rig = window(own(main))
    rig.down(pygame.K_RSHIFT)
    rig.wait()
    assert rig.session.running
    rig.down(pygame.K_LCTRL)
    rig.wait(2 / 60)
    assert not rig.session.running


@pytest.mark.parametrize("order", ["cp437", "screencode"])
def test_run_takes_a_loaded_set_in_either_order(home, order):
    heights = []
    charset = retro.load_charset("vga", order)
    retro.run(lambda bios: heights.append(bios.charset.height), home=home, charset=charset)
    assert heights == [16]
