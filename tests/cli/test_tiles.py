from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from retro.cli import main
from retro.tilesets.loading import builtin_tiles

REPLAY = Path(__file__).parents[1] / "games" / "mag" / "samples" / "death.replay"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("RETRO_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


def shows_hero(image, scale):
    hero = builtin_tiles().sprites["hero"][0]
    dots = np.asarray(image.convert("RGB"))[::scale, ::scale]
    found = np.ones((dots.shape[0] - 15, dots.shape[1] - 15), np.bool_)
    for y, x in np.argwhere(hero[..., 3]):
        found &= (dots[y : y + len(found), x : x + found.shape[1]] == hero[y, x, :3]).all(axis=2)
    return found.sum() == 1


def test_shot_draws_tiles_at_a_zoom():
    command = "shot mag out.png --seed 7 --size 800x600 --tiles builtin --zoom 48 --keys"
    assert main([*command.split(), "a return"]) == 0
    assert shows_hero(Image.open("out.png"), 3)


def test_a_gif_keeps_the_sprites_colors():
    flags = "--gif out.gif --from 100 --to 104 --tiles builtin"
    assert main(["replay", str(REPLAY), *flags.split()]) == 0
    with Image.open("out.gif") as gif:
        gif.seek(gif.n_frames - 1)
        assert gif.tell() > 1 and shows_hero(gif, 2)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("mag --tiles gone.txt", "gone.txt: No such file"),
        ("shot mag out.png --tiles gone.png", "gone.png: No such file"),
        ("shot mindmaster out.png --tiles builtin", "Mindmaster has no tiles"),
        ("mag --zoom 20", "not one of whole, 16"),
    ],
)
def test_a_bad_choice_gets_one_line(capsys, command, cause):
    assert main(command.split()) != 0
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
