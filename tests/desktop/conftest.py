"""A real `App` on SDL's dummy display. Events go through SDL's queue; the clock is the test's."""

import pytest

import retro.desktop  # noqa: F401 (it silences pygame's greeting)

# isort: split
import pygame

from retro.desktop.app import App
from retro.desktop.window import connect
from tests.ui.conftest import Rig, board, opening  # noqa: F401


class WindowRig(Rig):
    def start(self, first):
        self.app = self.driven = App(self.context, first, scale=1)
        self.stack = self.app.stack
        self.app.keyboard._mac = False
        show = self.app.window.show
        self.app.window.show = lambda *picture: self.host.show(*picture) or show(*picture)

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


@pytest.fixture
def window(home, monkeypatch):
    """Opens windows on the launcher, a game by name, a `Request` or a replay's path."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    connect()
    yield from opening(WindowRig, home, monkeypatch)
    pygame.quit()
