from io import BytesIO

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageSequence

import retro
from retro.cli import main
from retro.replay.gif import GifWriter


@given(st.integers(0, 2**32), st.integers(1, 256))
def test_pictures_of_few_colors_come_back_exactly(seed, colors):
    rng = np.random.default_rng(seed)
    palette = rng.integers(0, 256, (colors, 3), np.uint8)
    pictures = [palette[rng.integers(0, colors, (20, 30))]]
    for top, left in rng.integers(0, 15, (4, 2)):
        pictures.append(pictures[-1].copy())
        pictures[-1][top : top + 5, left : left + 5] ^= 1
    writer = GifWriter(file := BytesIO())
    for picture in pictures:
        writer.add(picture, 100)
    writer.finish()
    frames = [np.asarray(each.convert("RGB")) for each in ImageSequence.Iterator(Image.open(file))]
    assert np.array_equal(frames, pictures)


def test_the_crt_option_films_the_monitor(tmp_path):
    replay, out = tmp_path / "a.replay", tmp_path / "a.gif"
    with retro.start("mag", seed="s7") as game:
        replay.write_bytes(game.replay().to_bytes())
    assert main(["replay", str(replay), "--gif", str(out), "--crt", "--home", str(tmp_path)]) == 0
    with Image.open(out) as gif, retro.ReplayPlayer(retro.load_replay(replay)) as player:
        filmed = np.asarray(gif.convert("RGB")).astype(int)
        errors = [np.abs(filmed - player.frame(gif.size, crt)).mean() for crt in (True, False)]
    assert errors[0] < errors[1] / 4
