"""Builds the scene that is wanted."""

from pathlib import Path

from retro.desktop.context import Context, Request, Wanted
from retro.desktop.launcher import Launcher
from retro.desktop.layer import Scene
from retro.desktop.play import Play
from retro.desktop.viewer import Viewer


def scene_for(context: Context, wanted: Wanted) -> Scene:
    """Raises `RetroError` if it cannot be opened."""
    if isinstance(wanted, Request):
        return Play(context, wanted)
    if isinstance(wanted, Path):
        return Viewer(context, wanted)
    return wanted(context) if callable(wanted) else Launcher(context, wanted)
