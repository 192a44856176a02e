"""Draw the pictures at the top of the README and of MAG's guide, and those of the window."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

import retro
from retro.desktop.app import App
from retro.replay.player import ReplayPlayer, load_replay
from retro.ui.context import Context, Request
from retro.ui.host import Host
from retro.ui.launcher import Launcher
from retro.ui.layer import Layer, Scene
from retro.ui.play import Play
from retro.ui.settings.main_menu import SettingsMenu
from retro.video.monitor import Monitor
from retro.video.panels.overlay import compose
from retro.video.picture_options import PictureOptions

ROOT = Path(__file__).resolve().parents[1]
IMAGES = ROOT / "docs" / "images"
REPLAY = ROOT / "tests" / "games" / "mag" / "samples" / "death.replay"
KEYS_PLAYED = 328
SIZE, WINDOW = (1152, 864), (1120, 840)


class Desktop(Host):
    """Has the menus of the window, without opening one."""

    abilities = App.abilities


def mag(*, crt: bool) -> Image.Image:
    with ReplayPlayer(load_replay(REPLAY)) as player:
        player.seek(KEYS_PLAYED)
        monitor = Monitor()
        monitor.draw(player.screen(), SIZE, PictureOptions(crt=crt))
        return Image.fromarray(monitor.rgb())


def mindmaster() -> Image.Image:
    with retro.start("mindmaster", seed=7) as game:
        game.tick(40)
        return Image.fromarray(game.frame(SIZE, crt=True))


def photograph(name: str, scene: Scene, top: Layer) -> None:
    monitor, screen = Monitor(), scene.screen()
    monitor.draw(compose(screen, top.panels(screen)), WINDOW)
    Image.fromarray(monitor.rgb()).quantize(128).save(IMAGES / f"{name}.png", optimize=True)


def window() -> None:
    with TemporaryDirectory() as home:
        context = Context(Path(home))
        context.attach(Desktop())
        play = Play(context, Request("mag", seed=7))
        for key in (*"Mira", "return"):
            play.session.press(key)
        photograph("menu", play, SettingsMenu(context, play, print))
        play.close()
        launcher = Launcher(context)
        photograph("launcher", launcher, launcher)


if __name__ == "__main__":
    window()
    mag(crt=False).quantize(64).save(IMAGES / "mag.png", optimize=True)
    both = np.hstack([np.asarray(mag(crt=True)), np.asarray(mindmaster())])
    Image.fromarray(both).save(IMAGES / "readme.png")
