"""Saves a replay as a GIF, a little in each frame so that the window keeps answering."""

import time
from collections.abc import Iterator
from io import BytesIO

from retro.catalog import description_of
from retro.desktop.context import Context
from retro.desktop.dialogs.prompts import progress_bar, question_box
from retro.desktop.layer import Dialog
from retro.files.writing import write_given_file
from retro.replay.animation import write_gif
from retro.replay.player import ReplayPlayer
from retro.store.formats.replay import Replay
from retro.video.panels.panel import Panel
from retro.video.screen import Screen

WORK_SECONDS = 0.06


class GifDialog(Dialog):
    """The GIF begins after `first` keys. Esc gives it up."""

    def __init__(self, context: Context, replay: Replay, first: int, speed: float) -> None:
        self._context, self._first = context, first
        self._player = ReplayPlayer(replay, context.roms, context.fonts[replay.game].charset)
        self._file = BytesIO()
        self._steps = self._work(speed)

    def key(self, key: str) -> None:
        self.done = key == "escape"

    def advance(self, seconds: float) -> None:
        deadline = time.perf_counter() + WORK_SECONDS
        for _ in self._steps:
            if time.perf_counter() >= deadline:
                return
        self.done = True
        path = self._context.new_picture(".gif")
        write_given_file(path, self._file.getvalue())
        self._context.notices.tell(f"Saved {path}")

    def panels(self, screen: Screen) -> list[Panel]:
        player, first = self._player, self._first
        text = f"Keys {first:,} to {player.length:,}"
        bar = progress_bar(max(player.position - first, 0), player.length - first)
        return question_box(screen, "Saving a GIF", text, bar, "Esc: cancel")

    def close(self) -> None:
        self._player.close()

    def _work(self, speed: float) -> Iterator[int]:
        player = self._player
        while player.position < self._first and not player.finished:
            player.step()
            yield player.position
        context = self._context
        tiles = context.tiles.in_use if description_of(player.name).has_tiles else None
        zoom = context.settings.tile_zoom
        yield from write_gif(player, self._file, player.length, speed, tiles, zoom)
