"""Comforts that stand outside the games: they read the screen and press keys."""

from retro.assist.base import Assistant, PassThrough
from retro.core.runner import Runner


def assistant_for(name: str, runner: Runner) -> Assistant:
    """The comforts for the game called `name`, which `runner` has not started yet."""
    return PassThrough()
