"""Draw the picture of the monitors in docs/picture.md."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from readme_shots import IMAGES, KEYS_PLAYED, REPLAY

import retro
from retro.replay.player import ReplayPlayer, load_replay
from retro.video.monitor import Monitor
from retro.video.panels.overlay import boxed, compose
from retro.video.picture_options import PictureOptions
from retro.video.screen import Screen

WINDOW = (1440, 1080)
WIDTH, HEIGHT = 290, 230
GAP = 4
SHARP, CRT = PictureOptions(), PictureOptions(crt=True)


def crop(screen: Screen, look: PictureOptions, x: int, y: int) -> NDArray[np.uint8]:
    monitor = Monitor()
    monitor.draw(screen, WINDOW, look)
    piece = monitor.rgb()[y : y + HEIGHT, x : x + WIDTH]
    return np.pad(piece, ((0, GAP), (0, GAP), (0, 0)), constant_values=96)


def main() -> None:
    with ReplayPlayer(load_replay(REPLAY)) as player:
        player.seek(KEYS_PLAYED)
        mag = player.screen()
    with retro.start("mindmaster", seed=7) as game:
        game.press("1")
        board = compose(game.screen(), [boxed(["Menu"], 7, 6, row=4, column=22)])
    green, amber, rgb = (replace(CRT, tube=tube) for tube in ("green", "amber", "1084"))
    rows = [
        [crop(board, look, 700, 170) for look in (SHARP, CRT, rgb)],
        [crop(mag, look, 70, 240) for look in (SHARP, CRT, green)],
        [
            crop(mag, amber, 70, 240),
            crop(mag, replace(CRT, strength=150), 70, 240),
            crop(mag, replace(CRT, curved=True), 0, 0),
        ],
    ]
    sheet = np.vstack([np.hstack(row) for row in rows])[:-GAP, :-GAP]
    Image.fromarray(sheet).save(IMAGES / "monitors.png", optimize=True)


if __name__ == "__main__":
    main()
