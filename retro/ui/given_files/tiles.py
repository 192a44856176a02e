"""The set of tiles that the window draws a map in: chosen, zoomed and watched."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from retro.ui.given_files.file_watch import Watched
from retro.ui.notices import Notices
from retro.ui.settings.rows import ZOOM_LABELS, Settings
from retro.video.screen import Screen
from retro.video.tiles.view import BUILTIN, ZOOMS, TileMap, TileSet, TileView

TOPIC = "tiles"


class Tiles:
    """A set that cannot be read leaves the last good one, or else ours."""

    def __init__(self, settings: Settings, notices: Notices) -> None:
        self.can_be_drawn = True  # by the host
        self._settings, self._notices = settings, notices
        self._loaded: Watched[TileSet] | None = None  # None until the set is first needed

    @property
    def in_use(self) -> TileSet | None:
        """None while the map is text."""
        if not (self._settings.tiles and self.can_be_drawn):
            return None
        self._loaded = self._loaded or self._load(self._settings.tile_set, or_ours=True)
        return self._loaded.value

    def shown_on(self, screen: Screen, tile_map: Callable[[], TileMap | None]) -> Screen:
        """A game's screen, with its map as tiles if they are on."""
        if not (tiles := self.in_use):
            return screen
        return replace(screen, tiles=TileView(tiles, tile_map(), self._settings.tile_zoom))

    def choose(self, source: str) -> None:
        """Turn tiles on in this set and remember it, or raise `RetroError` and change nothing."""
        source = source if source == BUILTIN else str(Path(source).absolute())
        self._loaded = self._load(source)
        self._settings.tiles, self._settings.tile_set = True, source

    def load(self) -> None:
        """Read the set now, and raise `RetroError` if that fails."""
        self._loaded = self._load(self._settings.tile_set)

    def zoom(self, steps: int) -> str:
        """Come closer by that many steps, and return the zoom's label."""
        place = ZOOMS.index(self._settings.tile_zoom) + steps
        self._settings.tile_zoom = ZOOMS[max(0, min(place, len(ZOOMS) - 1))]
        return ZOOM_LABELS[self._settings.tile_zoom]

    def watch(self, now: float) -> None:
        if self._loaded:
            self._loaded.refresh(now)

    def _load(self, source: str, or_ours: bool = False) -> Watched[TileSet]:
        from retro.tilesets.loading import load_tiles

        def read(opening: Callable[[Path], None]) -> TileSet:
            notes: list[str] = []
            tiles = load_tiles(source, opening, notes.append)
            self._notices.withdraw(TOPIC)
            for note in notes:
                self._notices.warn(note, TOPIC)
            return tiles

        otherwise = partial(load_tiles, BUILTIN) if or_ours else None
        return Watched(read, partial(self._notices.warn, topic=TOPIC), otherwise)
