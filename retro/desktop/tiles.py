"""The set of tiles that the window draws a map in: chosen, zoomed and watched."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from retro.desktop.file_watch import FileWatch
from retro.desktop.notices import Notices
from retro.desktop.settings import ZOOM_LABELS, Settings
from retro.errors import RetroError
from retro.video.screen import Screen
from retro.video.tile_set import BUILTIN, TileSet
from retro.video.tile_view import ZOOMS, TileMap, TileView

TOPIC = "tiles"


class _Loaded(NamedTuple):
    tiles: TileSet
    watch: FileWatch


class Tiles:
    """A set that cannot be read leaves the last good one, or else ours."""

    def __init__(self, settings: Settings, notices: Notices) -> None:
        self._settings, self._notices = settings, notices
        self._loaded: _Loaded | None = None  # None until the set is first needed

    @property
    def in_use(self) -> TileSet | None:
        """None while the map is text."""
        if not self._settings.tiles:
            return None
        self._loaded = self._loaded or self._reread()
        return self._loaded.tiles

    def shown_on(self, screen: Screen, tile_map: Callable[[], TileMap | None]) -> Screen:
        """A game's screen, with its map as tiles if they are on."""
        if not (tiles := self.in_use):
            return screen
        return replace(screen, tiles=TileView(tiles, tile_map(), self._settings.tile_zoom))

    def choose(self, source: str) -> None:
        """Turn tiles on in this set and remember it, or raise `RetroError` and change nothing."""
        source = source if source == BUILTIN else str(Path(source).absolute())
        self._loaded = _load(source, [])
        self._settings.tiles, self._settings.tile_set = True, source
        self._notices.withdraw(TOPIC)

    def load(self) -> None:
        """Read the set now, and raise `RetroError` if that fails."""
        self._loaded = _load(self._settings.tile_set, [])

    def zoom(self, steps: int) -> str:
        """Come closer by that many steps, and return the zoom's label."""
        place = ZOOMS.index(self._settings.tile_zoom) + steps
        self._settings.tile_zoom = ZOOMS[max(0, min(place, len(ZOOMS) - 1))]
        return ZOOM_LABELS[self._settings.tile_zoom]

    def watch(self, now: float) -> None:
        if self._loaded and self._loaded.watch.changed(now):
            self._notices.withdraw(TOPIC)
            self._loaded = self._reread()

    def _reread(self) -> _Loaded:
        files: list[Path] = []
        try:
            return _load(self._settings.tile_set, files)
        except RetroError as error:
            self._notices.warn(str(error), TOPIC)
        # A watch reports nothing while a file is missing, and the table may name the wrong one.
        watch = FileWatch([*filter(os.path.exists, files)] or files)
        return _Loaded((self._loaded or _load(BUILTIN, [])).tiles, watch)


def _load(source: str, files: list[Path]) -> _Loaded:
    from retro.tilesets.loading import load_tiles  # which loads Pillow

    return _Loaded(load_tiles(source, files.append), FileWatch(files))
