"""Where the player's folder is when nobody has said."""

import os
from pathlib import Path

from platformdirs import user_data_path


def user_path(text: str | os.PathLike[str]) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's own raises for an unknown user)


def usual_home() -> Path:
    """`$RETRO_HOME`, else the system's place for a user's data."""
    if given := os.environ.get("RETRO_HOME"):
        return user_path(given)
    return user_data_path("retro", appauthor=False)
