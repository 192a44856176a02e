"""The screens under a host that only keeps what it is shown. The clock is the test's."""

import io

import pytest
from PIL import Image

from retro.ui.context import Context, Request
from retro.ui.host import Ability, Host
from retro.ui.stack import Stack
from retro.video.monitor import Monitor

FRAME = 1 / 60
SIZE = (640, 480)


class FakeHost(Host):
    def __init__(self, abilities=~(Ability.TRANSFERS | Ability.LINKS), stand_ins=None):
        self.abilities, self.stand_ins = abilities, stand_ins or {}
        self.fullscreen = False

    def show(self, screen, look):
        self.screen, self.look = screen, look
        return False

    def say(self, sentences):
        self.said = sentences

    def set_fullscreen(self, on):
        self.fullscreen = on

    def photograph(self, screen, look):
        monitor, file = Monitor(), io.BytesIO()
        monitor.draw(screen, SIZE, look)
        Image.fromarray(monitor.rgb()).save(file, "png")
        return file.getvalue()


class Rig:
    """A player at a stack. `fed` lists the keys that reached the first game."""

    def __init__(self, home, first, host=None, **options):
        self.context = Context(home, **options)
        self.host = host or FakeHost()
        self.now = 0.0
        self.fed = []
        self.open = True
        self.start(first)
        if isinstance(first, Request):
            feed = self.session.feed
            self.session.feed = lambda key: (self.fed.append(key), feed(key))
        self.wait()

    def start(self, first):
        """`driven` is given the frames, and closed."""
        self.stack = self.driven = Stack(self.context, self.host, first)

    @property
    def session(self):
        return self.stack.scene.session

    @property
    def screen(self):
        return self.host.screen

    @property
    def look(self):
        return self.host.look

    def text(self):
        """What is shown, in lower case."""
        return "\n".join(self.screen.lines()).lower()

    def errors(self):
        return [notice.text for notice in self.context.notices.current if notice.is_error]

    def wait(self, seconds=FRAME, step=FRAME):
        for _ in range(round(seconds / step)):
            self.now += step
            self.driven.frame(self.now)

    def type(self, keys):
        """Keys by name, between spaces."""
        for key in keys.split():
            self.stack.key(key)
            self.wait()

    def hold(self, key):
        """Press a key, and keep it down."""
        self.stack.held_key.hold(key, self.now)
        self.stack.key(key)

    def choose(self, label, key="return"):
        """Walk down the menu on top to the item that begins with `label`, and press `key`."""
        top = self.stack.top
        menu = top.cards[top.game] if hasattr(top, "cards") else top
        for _ in menu.items:
            if menu.items[menu.selected].label.startswith(label):
                return self.type(key)
            self.type("down")
        raise AssertionError(f"no {label!r} in\n{self.text()}")

    def click(self, row, column):
        self.stack.click((row, column))
        self.wait()

    def drop(self, path):
        self.stack.drop(path)
        self.wait()

    def close(self):
        if self.open:
            self.open = False
            self.driven.close()


def opening(kind, home, monkeypatch):
    """The body of a fixture that opens rigs of a `kind`."""
    # A checkout's roms/ may hold a player's originals, which would change the letters and words.
    monkeypatch.setattr("retro.ui.context.rom_folders", lambda home: [home / "roms"])
    rigs = []

    def open_rig(first=None, **options):
        rigs.append(kind(home, Request(first, 7) if isinstance(first, str) else first, **options))
        return rigs[-1]

    yield open_rig
    for rig in rigs:
        rig.close()


@pytest.fixture
def window(home, monkeypatch):
    """Opens the screens on the launcher, a game by name, a `Request` or a replay's path."""
    yield from opening(Rig, home, monkeypatch)


@pytest.fixture
def board(window):
    """Mindmaster, ready for a first guess, with nothing yet fed."""
    rig = window("mindmaster")
    rig.session.press("1")
    rig.wait(0.5, step=0.25)
    rig.fed.clear()
    return rig
