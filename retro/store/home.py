"""Where the player's folder is when nobody has said."""

import os
from pathlib import Path

from platformdirs import user_data_path


def usual_home() -> Path:
    """`$RETRO_HOME`, else the system's place for a user's data."""
    if given := os.environ.get("RETRO_HOME"):
        return Path(os.path.expanduser(given))  # noqa: PTH111 (Path's own raises for an unknown user)
    return user_data_path("retro", appauthor=False)
