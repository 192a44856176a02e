"""The command in a process of its own, on a real X server, driven by that server's key events."""

import os
import queue
import shutil
import signal
import subprocess
import sys
import threading
import time

import numpy as np
import pytest
from PIL import ImageGrab

import retro
from retro.originals.roms import rom_folders

pytestmark = pytest.mark.skipif(
    not (sys.platform == "linux" and shutil.which("Xvfb") and shutil.which("xdotool")),
    reason="needs Xvfb and xdotool",
)
PATIENCE = 30
# The command itself, but printing each key that the game is given.
TELLTALE = """
import sys, retro, retro.cli
feed = retro.Session.feed
retro.Session.feed = lambda session, key: (print(key, flush=True), feed(session, key))
sys.exit(retro.cli.main())
"""


@pytest.fixture(scope="module")
def display():
    command = "Xvfb -displayfd 1 -screen 0 1024x768x24 -nolisten tcp -noreset"
    with subprocess.Popen(command.split(), stdout=subprocess.PIPE) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


class Desktop:
    def __init__(self, display, home):
        self.display, self.home = display, home
        self.processes = []
        self.environment = os.environ | {
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
            "PYTHONUTF8": "1",
            "RETRO_HOME": str(home),
            "SDL_AUDIODRIVER": "dummy",
            "SDL_VIDEODRIVER": "x11",
            "XMODIFIERS": "@im=none",
        }

    def run(self, command):
        options = {"env": self.environment, "text": True, "timeout": PATIENCE}
        return subprocess.check_output(command.split(), **options).strip()

    def start(self, *arguments):
        process = subprocess.Popen(
            [sys.executable, "-c", TELLTALE, *arguments],
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self.processes.append(process)
        return process

    def open(self, *arguments):
        process = self.start(*arguments, "--scale", "2")
        self.lines = queue.Queue()
        self.reader = threading.Thread(target=lambda: [*map(self.lines.put, process.stdout)])
        self.reader.start()
        self.window = self.run(f"xdotool search --sync --onlyvisible --pid {process.pid}")
        self.run(f"xdotool windowmove {self.window} 0 0 windowfocus --sync {self.window}")
        self.until(lambda: self.picture().any())
        return process

    def keys_from(self, script):
        """What the game is given while xdotool runs `script`."""
        self.run(f"xdotool {script} key F9")
        return list(iter(lambda: self.lines.get(timeout=PATIENCE).strip(), "f9"))

    def picture(self):
        width, height = self.run(f"xdotool getwindowgeometry {self.window}").split()[-1].split("x")
        return np.array(ImageGrab.grab((0, 0, int(width), int(height)), xdisplay=self.display))

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.05)


@pytest.fixture
def desktop(display, home):
    desktop = Desktop(display, home)
    yield desktop
    for process in desktop.processes:
        process.kill()
        process.wait()


def test_a_game_is_played_from_the_launcher_and_back(desktop):
    guesses = ["1", *["space"] * 40]
    with retro.start("mindmaster", seed=7, roms=rom_folders(desktop.home), assist=True) as twin:
        for key in guesses:
            twin.press(key)
        process = desktop.open("--seed", "7")
        launcher = desktop.picture()
        desktop.run("xdotool key Return")
        desktop.until(
            lambda: "Mindmaster" in desktop.run(f"xdotool getwindowname {desktop.window}")
        )
        assert desktop.keys_from(f"key alt+w {' '.join(guesses[:-1])}") == guesses[:-1]
        desktop.run(f"xdotool key space windowsize {desktop.window} 800 600")
        expected = twin.frame(size=(800, 600), crt=False)
    desktop.until(lambda: np.array_equal(desktop.picture(), expected))

    desktop.run(f"xdotool windowsize {desktop.window} {launcher.shape[1]} {launcher.shape[0]}")
    desktop.run("xdotool key space q")
    desktop.until(
        lambda: desktop.run(f"xdotool key space getwindowname {desktop.window}") == "retro"
    )
    desktop.run("xdotool key F12 Down Return")
    assert (process.wait(PATIENCE), process.stderr.read()) == (0, "")


def test_one_press_gives_one_key(desktop):
    desktop.open("mindmaster")
    assert desktop.keys_from("key c") == ["c"]  # a question reads keys faster than the title
    assert desktop.keys_from("key x shift+x ctrl+k F1 Tab") == ["x", "X", "ctrl+k", "f1", "tab"]
    assert desktop.keys_from("key Caps_Lock 53 Caps_Lock 53") == ["X", "x"]
    assert desktop.keys_from("key 80 Num_Lock 80 Num_Lock 87") == ["up", "8", "end"]
    assert desktop.keys_from("key alt+m alt+s F12 Escape alt+Return alt+Return x") == ["x"]

    held = desktop.keys_from("keydown x sleep 1.5 keyup x")
    assert set(held) == {"x"} and len(held) > 2
    assert desktop.keys_from("sleep 0.3") == []


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
def test_characters_follow_a_german_layout(desktop):
    desktop.run("xdotool key Shift_L")  # the server's test keyboard takes the layout once in use
    desktop.run("setxkbmap de")
    try:
        desktop.open("mindmaster")
        # By position: AltGr is 108, the circumflex 49, the space bar 65.
        assert desktop.keys_from("keydown 108 key 24 17 18 16 19 94 keyup 108") == list("@[]{}|")
        assert desktop.keys_from("key 49 65 52 47") == ["^", "y", "ö"]
    finally:
        desktop.run("setxkbmap us")


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
@pytest.mark.parametrize("layout", ["ru", "gr"])
def test_commands_work_in_another_script(desktop, layout):
    desktop.run("xdotool key Shift_L")
    desktop.run(f"setxkbmap {layout}")
    try:
        desktop.open("mindmaster")
        assert desktop.keys_from("key 10") == ["1"]  # at the title, Q would end the game
        # By position: Q is 24, A 38, K 45, the full stop 60 and Shift 50.
        assert desktop.keys_from("key 24 38 45 keydown 50 key 45 60 keyup 50") == list("qakK>")
    finally:
        desktop.run("setxkbmap us")


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_signal_ends_it_cleanly_and_a_second_window_is_refused(desktop, name):
    process = desktop.open("mindmaster", "--seed", "7")
    desktop.keys_from("key alt+w 1 Down space")

    second = desktop.start("mindmaster", "--new")
    assert second.wait(PATIENCE) == 2
    assert len(second.stderr.readlines()) == 1

    process.send_signal(getattr(signal, name))
    assert (process.wait(PATIENCE), process.stderr.read()) == (0, "")
    with retro.start("mindmaster", home=desktop.home) as game:
        assert game.replay().launches[0].keys[:3] == ["1", "down", "space"]
    assert '"skip_delays": true' in (desktop.home / "settings.json").read_text("utf-8")
