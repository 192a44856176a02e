"""A replay as an animated GIF."""

from collections.abc import Callable, Iterator
from io import BytesIO
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from retro.replay.gif_writer import GifWriter
from retro.replay.player import ReplayPlayer
from retro.video.blitter import pixels
from retro.video.palettes import palette_rgb
from retro.video.screen import Screen

FRAMES_PER_PICTURE = 3  # 20 pictures a second, enough for the PC's 18.2 Hz missiles
KEYS_PER_SECOND = 7
FIRST_PAUSE_MS = 1000
LAST_PAUSE_MS = 3000
SMALLEST = (400, 640)  # rows and columns of dots; a smaller picture is enlarged by whole numbers
BORDER = 16


def replay_as_gif(
    player: ReplayPlayer, last: int, speed: float, progress: Callable[[int], object]
) -> bytes:
    """From where `player` stands until `last` keys have been played, or to a problem."""
    file = BytesIO()
    for position in write_gif(player, file, last, speed):
        progress(position)
    return file.getvalue()


def write_gif(player: ReplayPlayer, file: BinaryIO, last: int, speed: float = 1) -> Iterator[int]:
    """The same a picture at a time, giving the player's position after each.

    The GIF in `file` is whole once the iterator is exhausted.
    """
    writer = GifWriter(file, palette_rgb(player.screen().display.palette))
    writer.add(_picture(player.screen()), FIRST_PAUSE_MS)
    picture_ms = 1000 * FRAMES_PER_PICTURE / player.frame_rate / speed
    while player.position < last and not player.finished:
        player.feed()
        player.tick(FRAMES_PER_PICTURE)
        while not player.idle:
            writer.add(_picture(player.screen()), picture_ms)
            yield player.position - 1
            player.tick(FRAMES_PER_PICTURE)
        writer.add(_picture(player.screen()), 1000 / KEYS_PER_SECOND / speed)
        yield player.position
    writer.add(_picture(player.screen()), LAST_PAUSE_MS)
    writer.finish()


def _picture(screen: Screen) -> NDArray[np.uint8]:
    dots = pixels(screen)
    for axis, smallest in enumerate(SMALLEST):
        if not screen.charset.square_pixels:
            dots = dots.repeat(max(1, smallest // dots.shape[axis]), axis)
    return np.pad(dots, BORDER, constant_values=screen.border)
