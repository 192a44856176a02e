"""Both games in the page, by keyboard, mouse, finger and controller."""

import io
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import retro

SAMPLES = Path(__file__).parents[1]
PHONES = {"upright": (390, 844), "on its side": (844, 390), "tablet": (820, 1180)}


def picture(tab):
    return np.asarray(Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB"))


def test_mag_plays_as_on_the_desktop_and_asks_no_other_host(visit, new_profile, address):
    profile, asked = new_profile(), []
    profile.on("request", lambda request: asked.append(request.url))
    tab = visit("", profile)
    tab.wait_to_see("Alt+O Settings")
    assert "Quit" not in tab.shown
    tab.type("ArrowRight ArrowDown Enter s 7 Enter")
    tab.until("app.stack.scene.title != 'retro'")
    tab.enter_dungeon().type("ArrowLeft ArrowUp Home")
    before = len(tab.settle().keys)
    row = next(n for n, line in enumerate(tab.lines) if "☻" in line)
    tab.page.mouse.click(*tab.point_in(row + 1, tab.lines[row].index("☻")))
    assert tab.settle().keys[before:] == ["j"]  # a step down
    with retro.start("mag", seed="s7") as game:
        for key in tab.keys:
            game.press(key)
        assert tab.text == game.text()
    assert "left" in tab.keys
    assert asked
    assert all(url.startswith(address) for url in asked)


@pytest.mark.parametrize("pointer", ["mouse", "finger"])
def test_mindmaster_is_won_by_pointing_and_makes_sounds(visit, new_profile, pointer):
    tab = visit("?game=mindmaster&seed=3", new_profile(has_touch=pointer == "finger")).settle()
    point = tab.page.mouse.click if pointer == "mouse" else tab.page.touchscreen.tap
    view = "app.stack.scene.session.program.view()"
    tab.page.evaluate(
        """() => {
            const start = AudioBufferSourceNode.prototype.start;
            AudioBufferSourceNode.prototype.start = function (when) {
                window.sounded ||= this.buffer.getChannelData(0).some(x => Math.abs(x) > 0.01);
                start.call(this, when);
            };
        }"""
    )
    tab.type("Alt+w")
    point(*tab.point_at("normal"))
    tab.until(f"{view}.phase.name == 'GUESSING'")
    row = next(n for n, line in enumerate(tab.settle().lines) if " 1 " in line)
    column = tab.lines[row].index(" 1 ") + 3
    for color in range(4):
        point(*tab.point_in(row + color, column))
    tab.until(f"len({view}.guesses) == 1")
    while not tab.settle().python(f"bool({view}.results)"):
        guesses = tab.python(f"len({view}.guesses)")
        point(*tab.point_at("for a hint"))
        point(*tab.point_at("try:"))
        tab.until(f"len({view}.guesses) > {guesses} or {view}.results")
    tab.wait_to_hear("win")
    assert tab.page.evaluate("window.sounded")


def test_keys_that_a_browser_keeps_have_stand_ins_and_the_focus_can_leave(visit):
    tab = visit("?game=mag&seed=s7").enter_dungeon()
    tab.type("Alt+Shift+W")
    assert tab.settle().keys[-1] == "ctrl+w"
    tab.type("Enter Shift+Escape Tab")
    assert tab.page.evaluate("document.activeElement.tagName") == "BUTTON"
    tab.type("Escape F12")
    tab.wait_to_see("Leave for the launcher")


@pytest.mark.parametrize("ratio", [1, 1.5])
def test_the_picture_has_the_displays_own_pixels(visit, new_profile, ratio):
    tab = visit("", new_profile(viewport={"width": 802, "height": 600}, device_scale_factor=ratio))
    drawn = tab.python("app.context.host.monitor.rgb().tobytes().hex()")
    assert picture(tab).shape == (600 * ratio, 802 * ratio, 3)
    assert picture(tab).tobytes() == bytes.fromhex(drawn)


@pytest.mark.parametrize("size", PHONES.values(), ids=PHONES)
def test_mag_by_touch(visit, new_profile, size):
    viewport = dict(zip(("width", "height"), size, strict=True))
    tab = visit("?game=mag&seed=s7", new_profile(viewport=viewport, has_touch=True, is_mobile=True))

    def press(name):
        tab.page.get_by_role("button", name=name, exact=True).tap()
        tab.settle()

    press("Type")
    assert tab.page.get_attribute("#keys", "inputmode") == "text"
    tab.page.keyboard.insert_text("Mira")
    press("Enter")
    press("Space")
    tab.wait_to_see("Level: 1")
    assert tab.keys[:5] == [*"Mira", "return"]
    before = len(tab.keys)
    press("Wait a turn")
    assert tab.keys[before:] == ["."]
    press("Explore")
    tab.wait_to_hear("A jackal is in view")
    for button in tab.page.locator("nav button").all():
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert 0 <= box["x"] <= size[0] - box["width"]
        assert 0 <= box["y"] <= size[1] - box["height"]
    press("Menu")
    tab.tap("Leave for the launcher")
    tab.wait_to_see("Continue")


def test_a_controller(visit):
    tab = visit()
    tab.page.evaluate(
        """() => {
            const buttons = Array.from({length: 17}, () => ({pressed: false}));
            window.pad = {index: 0, mapping: "standard", buttons, axes: [0, 0, 0, 0]};
            navigator.getGamepads = () => [pad, null];
            dispatchEvent(new Event("gamepadconnected"));
            pad.axes[0] = 1;
        }"""
    )
    tab.until("app.stack.scene.game == 'mag'")
    tab.page.evaluate("pad.axes[0] = 0; pad.buttons[9].pressed = true")
    tab.wait_to_see("Monitor and colours")


def test_full_screen(visit):
    tab = visit()
    tab.type("F11")
    tab.page.wait_for_function("document.fullscreenElement")
    tab.page.evaluate("document.exitFullscreen()")
    tab.until("not app.context.settings.fullscreen")


def test_a_death_a_link_and_a_second_chance(visit, new_profile, address, tmp_path):
    keys = retro.load_replay(SAMPLES / "games/mag/samples/death.replay")
    tab = visit(
        f"?game=mag&seed={keys.seed}",
        new_profile(permissions=["clipboard-read", "clipboard-write"]),
    )
    tab.python(
        "session = app.stack.scene.session\n"
        "for name in session.comforts: session.set_comfort(name, False)\n"
        f"for key in {keys.keys}: session.press(key)"
    )
    tab.page.wait_for_timeout(1000)
    while "Copy a link" not in tab.shown:
        tab.type("Space")
        tab.page.wait_for_timeout(300)
    tab.type("c")
    tab.wait_to_hear("on the clipboard")
    assert (
        tab.page.evaluate("navigator.clipboard.readText()")
        == f"{address}?game=mag&seed={keys.seed}"
    )
    tab.type("r")
    tab.wait_to_see("second chance")


def test_replays_of_both_games_verify(visit):
    tab = visit()
    replays = [Path(retro.__file__).parent / "games/mag/won.replay"]
    replays.append(SAMPLES / "store/samples/mindmaster-1.replay")
    for path in replays:
        tab.drop(path)
        tab.until(f"{path.name!r} in app.stack.scene.title")
        tab.type("End")
        tab.until("app.stack.scene.player.finished")
        assert not tab.python("app.stack.scene.player.problem")
        assert tab.python("app.stack.scene.player.position") == retro.load_replay(path).length


def test_the_recordings_of_the_originals_pass_in_the_page(visit, shared):
    tab = visit()
    patterns = [
        "check.py",
        "originals/**/*",
        "reference/mindmaster/*.xz",
        "reference/mag/play-0[12]*",
    ]
    patterns.append("reference/mag-dos/saved-*1.*")
    for path in (each for pattern in patterns for each in shared.glob(pattern) if each.is_file()):
        name = f"/shared/{path.relative_to(shared).as_posix()}"
        tab.python(
            f"from pathlib import Path\nPath({name!r}).parent.mkdir(parents=True, exist_ok=True)\n"
            f"Path({name!r}).write_bytes(bytes.fromhex({path.read_bytes().hex()!r}))"
        )
    report = tab.python("""
import contextlib, io, runpy, sys
with contextlib.redirect_stdout(io.StringIO()) as report:
    for suite in "mindmaster", "mag", "mag-dos":
        sys.argv = ["check.py", suite]
        try:
            runpy.run_path("/shared/check.py", run_name="__main__")
        except SystemExit as end:
            print("status", int(end.code or 0))
report.getvalue()
""")
    print(report, file=sys.stderr)
    assert [line for line in report.splitlines() if line.startswith("status")] == ["status 0"] * 3


def test_the_log_tells_what_happens(visit):
    tab = visit("?game=mag&seed=s7").enter_dungeon()
    tab.page.get_by_role("button", name="Play by ear").press("Enter")
    tab.until("app.context.settings.speech_keys")
    assert tab.page.evaluate("document.activeElement.id") == "keys"
    assert "level 1" in tab.log.lower()
