"""A replay as an animated GIF, in text or in tiles."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from io import BytesIO
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from retro.replay.player import HURRY, ReplayPlayer
from retro.video.blitter import pixels
from retro.video.crt.light import to_light, to_srgb
from retro.video.monitor import Monitor
from retro.video.palettes import palette_rgb
from retro.video.picture_options import PictureOptions
from retro.video.tiles.cells import DIM
from retro.video.tiles.view import USUAL_ZOOM, TileSet, TileView

FRAMES_PER_PICTURE = 3  # 20 pictures a second, enough for the PC's 18.2 Hz missiles
KEYS_PER_SECOND = 7
FIRST_PAUSE_MS = 1000
LAST_PAUSE_MS = 3000
SMALLEST = (400, 640)  # rows and columns of dots; a smaller picture is enlarged by whole numbers
BORDER = 16
# A cell of text is 16 x 32 pixels, so that a whole level fits at 16 pixels a tile.
SIZE = (1280, 800)
_PIXEL_ASPECT = 0.5
_LOOK = PictureOptions(border=False, square_pixels=False)
_COLORS = 256
SHORTEST_MS = 20  # viewers slow down any frame that asks for less
LONGEST_MS = 600_000
_TRAILER = b";"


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


class TilePictures:
    def __init__(self, player: ReplayPlayer, tiles: TileSet, zoom: int) -> None:
        self._player, self._tiles, self._zoom = player, tiles, zoom
        self._monitor = Monitor()
        self.palette = _palette(palette_rgb(player.screen().display.palette), tiles)
        self._numbers = np.zeros(SIZE[::-1], np.uint8)
        self._number_of: dict[int, int] = {}  # by a pixel's four bytes

    def picture(self) -> NDArray[np.uint8]:
        """The present moment, as numbers in `palette`."""
        screen, monitor = self._player.screen(), self._monitor
        screen = replace(
            screen,
            display=replace(screen.display, pixel_aspect=_PIXEL_ASPECT),
            tiles=TileView(self._tiles, self._player.tile_map(), self._zoom),
        )
        for x, y, width, height in monitor.draw(screen, SIZE, _LOOK):
            area = np.s_[y : y + height, x : x + width]
            pixels = monitor.buffer[area].view(np.uint32).ravel()
            # Neighbours are mostly alike, so look up one pixel of each run.
            starts = np.flatnonzero(np.diff(pixels, prepend=~pixels[:1]))
            colors, places = np.unique(pixels[starts], return_inverse=True)
            numbers = np.array([self._nearest(color) for color in colors.tolist()], np.uint8)
            lengths = np.diff(starts, append=len(pixels))
            self._numbers[area] = numbers[places].repeat(lengths).reshape(height, width)
        return self._numbers.copy()

    def _nearest(self, pixel: int) -> int:
        if pixel not in self._number_of:
            rgb = np.array([pixel], np.uint32).view(np.uint8)[2::-1].astype(int)
            self._number_of[pixel] = int(((self.palette - rgb) ** 2).sum(axis=1).argmin())
        return self._number_of[pixel]


def _palette(text: NDArray[np.uint8], tiles: TileSet) -> NDArray[np.uint8]:
    """The text's colours and the sprites', bright and dim. Too many are cut down."""
    sprites = {**(tiles.fallback.sprites if tiles.fallback else {}), **tiles.sprites}
    dots = np.concatenate([sprite.reshape(-1, 4) for sprite in sprites.values()])
    bright = np.unique(dots.view(np.uint32)).view(np.uint8).reshape(-1, 4)[:, :3]
    colors = np.concatenate([bright, to_srgb(to_light(bright) * DIM)])
    room = _COLORS - len(text)
    if len(colors) > room:
        reduced = Image.fromarray(colors[None]).quantize(room).getpalette()
        colors = np.array(reduced, np.uint8).reshape(-1, 3)[:room]
    return np.concatenate([text, colors])


class GifWriter:
    """Writes pictures of palette numbers as they come, and of each only the part that changed."""

    def __init__(self, file: BinaryIO, palette: NDArray[np.uint8]) -> None:
        self.frames = 0
        self._file = file
        self._palette = palette.tobytes()
        self._shown: NDArray[np.uint8] | None = None
        self._held: NDArray[np.uint8] | None = None
        self._held_ms = 0.0

    def add(self, picture: NDArray[np.uint8], milliseconds: float) -> None:
        if self._held is None or not np.array_equal(picture, self._held):
            if self._held_ms >= SHORTEST_MS:
                self._write_held()
            self._held = picture
        self._held_ms += milliseconds

    def finish(self) -> None:
        self._write_held()
        self._file.write(_TRAILER)

    def _write_held(self) -> None:
        assert self._held is not None
        part, corner = self._held, (0, 0)
        if self._shown is None:
            header, _ = GifImagePlugin.getheader(self._image(part), info={"loop": 0})
            self._file.writelines(header)
        else:
            changed = part != self._shown
            rows, columns = (np.flatnonzero(changed.any(axis)).tolist() or [0] for axis in (1, 0))
            part = part[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
            corner = (columns[0], rows[0])
        # A GIF counts in hundredths of a second; what is left over goes to the next frame.
        duration, self._held_ms = self._held_ms // 10 * 10, self._held_ms % 10
        duration = min(max(duration, SHORTEST_MS), LONGEST_MS)
        image = self._image(part)
        self._file.writelines(GifImagePlugin.getdata(image, corner, duration=duration, disposal=1))
        self._shown = self._held
        self.frames += 1

    def _image(self, picture: NDArray[np.uint8]) -> Image.Image:
        image = Image.frombytes("P", (picture.shape[1], picture.shape[0]), picture.tobytes())
        image.putpalette(self._palette)
        return image
