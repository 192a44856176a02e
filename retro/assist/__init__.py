"""Comforts that stand outside the games: they read the screen and press keys."""

from functools import partial

from retro.old_names import look_up

globals()["__getattr__"] = partial(look_up, "assist")
