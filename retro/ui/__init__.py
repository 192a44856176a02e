"""The screens that every host shows: launcher, play, viewer, ending, dialogs and settings."""

import retro.desktop  # noqa: F401 (it silences pygame's greeting)
