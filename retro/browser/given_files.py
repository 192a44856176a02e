"""Files that the player drops or picks. A page cannot read them again, so the home keeps copies."""

import os
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

from retro.browser.bridge import Page, wait_for
from retro.errors import RetroError
from retro.files.reading import MEGABYTE, entries, printable
from retro.ui.context import Context

FOLDER = "chosen"
MOST_BYTES = 64 * MEGABYTE
MOST_FILES = 2000


def copy_in(page: Page, home: Path, files: Mapping[str, Sequence[int]]) -> list[Path]:
    """Copy files that came together into a new folder. Return those to take as dropped.

    `files` has the page's number for each, and its size, by its path.
    """
    if len(files) > MOST_FILES or sum(size for _, size in files.values()) > MOST_BYTES:
        limit = f"{MOST_BYTES // MEGABYTE} MB or {MOST_FILES:,} files"
        raise RetroError(printable(f"{next(iter(files))}: the page takes at most {limit} at once"))
    folder = home / FOLDER / os.urandom(2).hex()
    for name, (number, _) in files.items():
        try:
            data = wait_for(page.readGiven(number)).to_bytes()
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        except OSError:
            raise RetroError(printable(f"{name}: the browser could not read it")) from None
    return _without_parts(entries(folder))


def remove_unused(context: Context) -> None:
    """Only fonts and tiles are read again. Games and originals have been imported."""
    settings = context.settings
    sources = [settings.tile_set, *settings.recent_charsets]
    sources += [game.charset for game in settings.games.values() if game.charset]
    for folder in entries(context.home / FOLDER):
        if not any(Path(source).is_relative_to(folder) for source in sources):
            shutil.rmtree(folder, ignore_errors=True)


def _without_parts(paths: Sequence[Path]) -> list[Path]:
    """A set of tiles comes with its pictures, which would be taken for fonts."""
    from retro.tilesets.finding import is_tile_set

    return [path for path in paths if is_tile_set(path)][:1] or list(paths)
