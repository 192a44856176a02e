"""Saving a replay as a GIF, behind a progress bar."""

from collections.abc import Iterator
from io import BytesIO

from retro.catalog import description_of
from retro.files.writing import write_given_file
from retro.replay.player import ReplayPlayer
from retro.store.replay import Replay
from retro.ui.context import Context
from retro.ui.dialogs.prompts import WorkDialog


class GifDialog(WorkDialog):
    """The GIF begins after `first` keys."""

    def __init__(self, context: Context, replay: Replay, first: int, speed: float) -> None:
        self._context, self._first = context, first
        self._player = ReplayPlayer(replay, context.roms, context.fonts[replay.game].charset)
        self._file = BytesIO()
        steps = (max(position - first, 0) for position in self._work(speed))
        text = f"Keys {first:,} to {replay.length:,}"
        super().__init__("Saving a GIF", text, steps, replay.length - first, self._save)

    def close(self) -> None:
        self._player.close()

    def _work(self, speed: float) -> Iterator[int]:
        from retro.replay.animation import write_gif  # which loads Pillow

        player = self._player
        yield from player.seeking(self._first)
        context = self._context
        tiles = context.tiles.in_use if description_of(player.name).has_tiles else None
        zoom = context.settings.tile_zoom
        yield from write_gif(player, self._file, player.length, speed, context.look, tiles, zoom)

    def _save(self) -> None:
        path = self._context.new_picture(".gif")
        write_given_file(path, self._file.getvalue())
        self._context.notices.tell(f"Saved {path}")
