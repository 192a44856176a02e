import pytest

from retro.ui.context import Request
from tests.assist.mag import scout
from tests.assist.mag.rig import Rig
from tests.speech.listener import Listener


@pytest.fixture
def listen(home, monkeypatch):
    """Opens the screens for a listener, on the launcher, a game by name or a `Request`."""
    # A checkout's roms/ may hold a player's originals, which would change the words.
    monkeypatch.setattr("retro.ui.context.rom_folders", lambda home: [home / "roms"])
    listeners = []

    def open_screens(first=None, **options):
        first = Request(first, 7) if isinstance(first, str) else first
        listeners.append(Listener(home / str(len(listeners)), first, **options))
        return listeners[-1]

    yield open_screens
    for listener in listeners:
        listener.close()


@pytest.fixture
def dungeon(listen, monkeypatch):
    """A listener, and the rig that lays out his level from a drawing."""

    def open_level(drawing):
        listener = listen("mag")
        listener.press("return")
        monkeypatch.setattr(scout, "begin", lambda seed: listener.session)
        rig = Rig(drawing)
        listener.press("space")
        return listener, rig

    return open_level
