"""A replay as an animated GIF."""

from collections.abc import Callable, Iterator
from io import BytesIO
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from retro.replay.gif_writer import GifWriter
from retro.replay.player import HURRY, ReplayPlayer
from retro.replay.tile_pictures import TilePictures
from retro.video.blitter import pixels
from retro.video.palettes import palette_rgb
from retro.video.tiles.view import USUAL_ZOOM, TileSet

FRAMES_PER_PICTURE = 3  # 20 pictures a second, enough for the PC's 18.2 Hz missiles
KEYS_PER_SECOND = 7
FIRST_PAUSE_MS = 1000
LAST_PAUSE_MS = 3000
SMALLEST = (400, 640)  # rows and columns of dots; a smaller picture is enlarged by whole numbers
BORDER = 16


def replay_as_gif(
    player: ReplayPlayer,
    last: int,
    speed: float,
    progress: Callable[[int], object],
    tiles: TileSet | None = None,
    zoom: int = USUAL_ZOOM,
) -> bytes:
    """From where `player` stands until `last` keys have been played, or to a problem."""
    file = BytesIO()
    for position in write_gif(player, file, last, speed, tiles, zoom):
        progress(position)
    return file.getvalue()


def write_gif(
    player: ReplayPlayer,
    file: BinaryIO,
    last: int,
    speed: float = 1,
    tiles: TileSet | None = None,
    zoom: int = USUAL_ZOOM,
) -> Iterator[int]:
    """The same a picture at a time, giving the player's position after each.

    The GIF in `file` is whole once the iterator is exhausted.
    """
    pictures = TilePictures(player, tiles, zoom) if tiles else _TextPictures(player)
    writer = GifWriter(file, pictures.palette)
    writer.add(pictures.picture(), FIRST_PAUSE_MS)
    picture_ms = 1000 * FRAMES_PER_PICTURE / player.frame_rate / speed
    idled = 0
    while player.position < last and not player.finished:
        if player.is_idling and (idled := idled + 1) % HURRY and player.position + 1 < last:
            player.step()
            yield player.position
            continue
        player.feed()
        player.tick(FRAMES_PER_PICTURE)
        while not player.idle:
            writer.add(pictures.picture(), picture_ms)
            yield player.position - 1
            player.tick(FRAMES_PER_PICTURE)
        writer.add(pictures.picture(), 1000 / KEYS_PER_SECOND / speed)
        yield player.position
    writer.add(pictures.picture(), LAST_PAUSE_MS)
    writer.finish()


class _TextPictures:
    def __init__(self, player: ReplayPlayer) -> None:
        self._player = player
        self.palette = palette_rgb(player.screen().display.palette)

    def picture(self) -> NDArray[np.uint8]:
        screen = self._player.screen()
        dots = pixels(screen)
        for axis, smallest in enumerate(SMALLEST):
            if not screen.charset.square_pixels:
                dots = dots.repeat(max(1, smallest // dots.shape[axis]), axis)
        return np.pad(dots, BORDER, constant_values=screen.border)
