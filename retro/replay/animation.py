"""A replay as an animated GIF: which moments are shown, for how long, and how they look."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from retro.replay.gif import GifWriter
from retro.replay.player import HURRY, ReplayPlayer
from retro.video.blitter import pixels
from retro.video.monitor import Monitor, natural_size
from retro.video.palettes import palette_rgb
from retro.video.picture_options import PictureOptions
from retro.video.tiles.view import USUAL_ZOOM, TileSet, TileView

FRAMES_PER_PICTURE = 3  # 20 pictures a second, enough for the PC's 18.2 Hz missiles
KEYS_PER_SECOND = 7
FIRST_PAUSE_MS = 1000
LAST_PAUSE_MS = 3000
SMALLEST = (400, 640)  # rows and columns of dots; a smaller picture is enlarged by whole numbers
BORDER = 16
CRT_SCALE = 3  # rows of pixels to a scan line: the fewest that show the gaps between lines well
# A cell of text is 16 x 32 pixels, so that a whole level fits at 16 pixels a tile.
TILES_SIZE = (1280, 800)
TILES_PIXEL_ASPECT = 0.5
PLAIN = PictureOptions()


def write_gif(
    player: ReplayPlayer,
    file: BinaryIO,
    last: int,
    speed: float = 1,
    look: PictureOptions = PLAIN,
    tiles: TileSet | None = None,
    zoom: int = USUAL_ZOOM,
) -> Iterator[int]:
    """Film from where `player` stands until `last` keys have been played, or to a problem.

    It gives the player's position after each picture. The GIF is whole once it is exhausted.
    """
    if tiles:
        picture = partial(_in_tiles, player, Monitor(), look, tiles, zoom)
    elif look.crt:
        picture = partial(_on_crt, player, Monitor(), look)
    else:
        picture = partial(_dot_for_dot, player)
    writer = GifWriter(file)
    writer.add(picture(), FIRST_PAUSE_MS)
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
            writer.add(picture(), picture_ms)
            yield player.position - 1
            player.tick(FRAMES_PER_PICTURE)
        writer.add(picture(), 1000 / KEYS_PER_SECOND / speed)
        yield player.position
    writer.add(picture(), LAST_PAUSE_MS)
    writer.finish()


def _dot_for_dot(player: ReplayPlayer) -> NDArray[np.uint8]:
    screen = player.screen()
    dots = pixels(screen)
    for axis, smallest in enumerate(SMALLEST):
        if not screen.charset.square_pixels:
            dots = dots.repeat(max(1, smallest // dots.shape[axis]), axis)
    dots = np.pad(dots, BORDER, constant_values=screen.border)
    return palette_rgb(screen.display.palette).take(dots, axis=0)


def _on_crt(player: ReplayPlayer, monitor: Monitor, look: PictureOptions) -> NDArray[np.uint8]:
    screen = player.screen()
    monitor.draw(screen, natural_size(screen, CRT_SCALE, look), look)
    return monitor.rgb()


def _in_tiles(
    player: ReplayPlayer, monitor: Monitor, look: PictureOptions, tiles: TileSet, zoom: int
) -> NDArray[np.uint8]:
    screen = player.screen()
    screen = replace(
        screen,
        display=screen.display._replace(pixel_aspect=TILES_PIXEL_ASPECT),
        tiles=TileView(tiles, player.tile_map(), zoom),
    )
    monitor.draw(screen, TILES_SIZE, replace(look, border=False, square_pixels=False))
    return monitor.rgb()
