"""A real `App` on SDL's dummy display. Events go through SDL's queue; the clock is the test's."""

import pytest

import retro.desktop  # noqa: F401 (it silences pygame's greeting)

# isort: split
import pygame

from retro.desktop.app import App
from retro.desktop.window import connect
from retro.ui.context import Context, Request

FRAME = 1 / 60


class Rig:
    def __init__(self, home, first, **options):
        self.context = Context(home, **options)
        self.app = App(self.context, first, scale=1)
        self.now = 0.0
        self.fed = []
        self.open = True
        show = self.app.window.show

        def watch(screen, look):
            self.screen, self.look = screen, look
            return show(screen, look)

        self.app.window.show = watch
        if isinstance(first, Request):
            feed = self.session.feed
            self.session.feed = lambda key: (self.fed.append(key), feed(key))
        self.wait()

    @property
    def session(self):
        return self.app.scene.session

    def text(self):
        """What the window shows, in lower case."""
        return "\n".join(self.screen.lines()).lower()

    def errors(self):
        return [notice.text for notice in self.context.notices.current if notice.is_error]

    def wait(self, seconds=FRAME, step=FRAME):
        for _ in range(round(seconds / step)):
            self.now += step
            self.app.frame(self.now)

    def post(self, kind, **fields):
        assert pygame.event.post(pygame.event.Event(kind, **fields))

    def down(self, key, text="", mod=0, scancode=None):
        """A key goes down, with the text that the system makes of it."""
        code = pygame.key.key_code(key) if isinstance(key, str) else key
        self.post(pygame.KEYDOWN, key=code, mod=mod, scancode=scancode or code % 500)
        if text:
            self.post(pygame.TEXTINPUT, text=text)

    def up(self, key, mod=0, scancode=None):
        code = pygame.key.key_code(key) if isinstance(key, str) else key
        self.post(pygame.KEYUP, key=code, mod=mod, scancode=scancode or code % 500)

    def tap(self, key, text="", mod=0, scancode=None):
        self.down(key, text, mod, scancode)
        self.up(key, mod, scancode)
        self.wait()

    def type(self, keys):
        """Keys by name, between spaces, as a US keyboard gives them."""
        for key in keys.split():
            if key.startswith("alt+"):
                self.tap(key[4:], key[4:] if len(key) == 5 else "", pygame.KMOD_LALT)
            else:
                self.tap(key, " " if key == "space" else key if len(key) == 1 else "")

    def choose(self, label, key="return"):
        """Walk down the menu on top to the item that begins with `label`, and press `key`."""
        top = self.app.top
        menu = top.cards[top.game] if hasattr(top, "cards") else top
        for _ in menu.items:
            if menu.items[menu.selected].label.startswith(label):
                return self.type(key)
            self.type("down")
        raise AssertionError(f"no {label!r} in\n{self.text()}")

    def point_at(self, row, column):
        """The middle of a cell, as a mouse position."""
        width, height = self.app.window.size
        cell_at = self.app.window.cell_at
        xs = [x for x in range(width) if (cell_at((x, height // 2)) or (0, -1))[1] == column]
        ys = [y for y in range(height) if (cell_at((width // 2, y)) or (-1, 0))[0] == row]
        return xs[len(xs) // 2], ys[len(ys) // 2]

    def click(self, row, column):
        self.post(pygame.MOUSEBUTTONDOWN, button=1, pos=self.point_at(row, column))
        self.wait()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.wait()

    def close(self):
        if self.open:
            self.open = False
            self.app.close()


@pytest.fixture
def window(home, monkeypatch):
    """Opens windows on the launcher, a game by name, a `Request` or a replay's path."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    # A checkout's roms/ may hold a player's originals, which would change the letters and words.
    monkeypatch.setattr("retro.ui.context.rom_folders", lambda home: [home / "roms"])
    connect()
    rigs = []

    def open_window(first=None, **options):
        rigs.append(Rig(home, Request(first, 7) if isinstance(first, str) else first, **options))
        rigs[-1].app.keyboard._mac = False
        return rigs[-1]

    yield open_window
    for rig in rigs:
        rig.close()
    pygame.quit()


@pytest.fixture
def board(window):
    """Mindmaster, ready for a first guess, with nothing yet fed."""
    rig = window("mindmaster")
    rig.session.press("1")
    rig.wait(0.5, step=0.25)
    rig.fed.clear()
    return rig
