"""Mindmaster and MAG on software models of the Commodore 128 and the IBM PC."""

from importlib import import_module
from typing import TYPE_CHECKING

from retro.errors import RetroError

if TYPE_CHECKING:
    from retro.session import Session, start
    from retro.store.fault import GameFault
    from retro.store.programs import GAMES

__all__ = ["GAMES", "GameFault", "RetroError", "Session", "start"]

# Found on first use, so that a command pays only for the parts it needs.
_MODULES = {
    "GAMES": "retro.store.programs",
    "GameFault": "retro.store.fault",
    "Session": "retro.session",
    "start": "retro.session",
}

if not TYPE_CHECKING:

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module 'retro' has no attribute {name!r}")
        return getattr(import_module(_MODULES[name]), name)

    def __dir__():
        return sorted({*globals(), *__all__})
