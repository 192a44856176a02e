"""Draw the pictures at the top of the README and of MAG's guide."""

from pathlib import Path

import numpy as np
from PIL import Image

import retro
from retro.replay.player import ReplayPlayer, load_replay
from retro.video.monitor import Look, Monitor

ROOT = Path(__file__).resolve().parents[1]
IMAGES = ROOT / "docs" / "images"
REPLAY = ROOT / "tests" / "mag" / "samples" / "death.replay"
KEYS_PLAYED = 328
SIZE = (1152, 864)


def mag(*, crt: bool) -> Image.Image:
    with ReplayPlayer(load_replay(REPLAY)) as player:
        player.seek(KEYS_PLAYED)
        monitor = Monitor()
        monitor.draw(player.screen(), SIZE, Look(crt=crt))
        return Image.fromarray(monitor.rgb())


def mindmaster() -> Image.Image:
    with retro.start("mindmaster", seed=7) as game:
        game.tick(40)
        return Image.fromarray(game.frame(SIZE, crt=True))


if __name__ == "__main__":
    mag(crt=False).quantize(64).save(IMAGES / "mag.png", optimize=True)
    both = np.hstack([np.asarray(mag(crt=True)), np.asarray(mindmaster())])
    Image.fromarray(both).save(IMAGES / "readme.png")
