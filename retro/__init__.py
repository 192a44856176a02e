"""Mindmaster and MAG on software models of the Commodore 128 and the IBM PC."""

from importlib import import_module
from typing import TYPE_CHECKING

from retro.errors import RetroError

if TYPE_CHECKING:
    from retro.catalog import GAMES
    from retro.desktop.own_program import run
    from retro.engine.fault import GameFault
    from retro.fonts.loading import load_charset
    from retro.observation.mag import MagObservation
    from retro.observation.mindmaster import MindmasterObservation
    from retro.replay.player import ReplayPlayer, load_replay
    from retro.session import Session
    from retro.starting import start
    from retro.video.charset import Charset

__version__ = "0.3.0"
__all__ = [
    "GAMES",
    "Charset",
    "GameFault",
    "MagObservation",
    "MindmasterObservation",
    "ReplayPlayer",
    "RetroError",
    "Session",
    "load_charset",
    "load_replay",
    "run",
    "start",
]

# Found on first use, so that a command pays only for the parts it needs.
_MODULES = {
    "GAMES": "retro.catalog",
    "Charset": "retro.video.charset",
    "GameFault": "retro.engine.fault",
    "MagObservation": "retro.observation.mag",
    "MindmasterObservation": "retro.observation.mindmaster",
    "ReplayPlayer": "retro.replay.player",
    "Session": "retro.session",
    "load_charset": "retro.fonts.loading",
    "load_replay": "retro.replay.player",
    "run": "retro.desktop.own_program",
    "start": "retro.starting",
}

if not TYPE_CHECKING:

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module 'retro' has no attribute {name!r}")
        return getattr(import_module(_MODULES[name]), name)

    def __dir__():
        return sorted({*globals(), *__all__})
