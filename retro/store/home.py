"""Where the player's folder is when nobody has said."""

import os
from pathlib import Path

from retro.files.reading import user_path


def usual_home() -> Path:
    """`$RETRO_HOME`, else the system's place for a user's data."""
    if given := os.environ.get("RETRO_HOME"):
        return user_path(given)
    from platformdirs import user_data_path

    return user_data_path("retro", appauthor=False)
