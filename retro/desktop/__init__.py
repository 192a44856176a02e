"""The window: SDL's display, keyboard, controllers and sound device."""

import os

from retro.errors import RetroError

# Read by pygame when it is imported, and by SDL when it starts. The player's own values win.
for _name, _value in {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_APP_NAME": "retro",
    "SDL_NO_SIGNAL_HANDLERS": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_WAYLAND_WMCLASS": "retro",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",  # or KDE turns off the whole desktop's effects
    "SDL_VIDEO_X11_WMCLASS": "retro",
    "SDL_WINDOWS_DPI_SCALING": "1",  # sizes in points and pictures in pixels, as on macOS
}.items():
    os.environ.setdefault(_name, _value)

import pygame  # noqa: E402

# Both projects install into the folder `pygame`, so either one overwrites the other.
if not getattr(pygame, "IS_CE", False):
    raise RetroError(
        "the window needs pygame-ce, and plain pygame has overwritten it: "
        "run `pip uninstall pygame pygame-ce`, and then `pip install pygame-ce`"
    )
