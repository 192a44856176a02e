"""The game against screens and whole frames recorded from the original."""

import json
import lzma

import numpy as np
import pytest
from PIL import Image

from retro.video.blitter import pixels
from retro.video.charset import Charset, Order


@pytest.fixture(scope="module")
def reference(shared):
    return shared / "reference" / "mindmaster"


@pytest.fixture(scope="module")
def original_charset(shared):
    data = (shared / "originals" / "mindmaster.chr").read_bytes()[2:].ljust(2048, b"\0")
    glyphs = np.unpackbits(np.frombuffer(data, np.uint8)).reshape(256, 8, 8)
    return Charset(glyphs.astype(bool), Order.SCREEN_CODE)


def read(path):
    with lzma.open(path, "rt") as file:
        header, *steps = map(json.loads, file)
    return header["secrets"], steps


def cells(text):
    return np.frombuffer(bytes.fromhex(text), np.uint8).reshape(25, 40)


def whole_frame(screen):
    left, top, right, bottom = screen.display.border
    return np.pad(pixels(screen), ((top, bottom), (left, right)), constant_values=screen.border)


def test_every_recorded_screen(play, reference):
    paths = sorted(reference.glob("*.xz"))
    assert paths
    for path in paths:
        secrets, steps = read(path)
        game = play(secrets=secrets)
        for number, step in enumerate(steps):
            game.type([step["key"]] if step["key"] else [])
            where = f"{path.name}, step {number}"
            codes = cells(step["screen"])
            still = codes != 32
            still.flat[step["animated"]] = False
            assert game.running == (not step.get("over")), where
            assert (game.machine.codes == codes).all(), where
            if game.running:
                assert (game.machine.colors == cells(step["color"]))[still].all(), where


def test_every_recorded_frame_appears_within_one_cycle(play, reference, original_charset):
    # The frame after quitting is in Commodore's font, which we do not have.
    paths = [path for path in reference.glob("frames/*.png") if not path.stem.startswith("quit")]
    assert paths
    for path in paths:
        name, _, number = path.stem.rpartition("-")
        secrets, steps = read(reference / f"{name}.jsonl.xz")
        game = play(secrets=secrets, charset=original_charset)
        game.type(step["key"] for step in steps[1 : int(number) + 1])
        with Image.open(path) as image:
            want = np.asarray(image)
        for _ in range(100):
            if np.array_equal(whole_frame(game.machine.screen()), want):
                break
            game.tick()
        else:
            pytest.fail(f"{path.name} never appeared")


def test_the_frame_after_quitting_differs_only_in_its_letters(play, reference):
    game = play().type("q")
    game.tick(2)
    with Image.open(reference / "frames" / "quit-1.png") as image:
        differ = (whole_frame(game.machine.screen()) > 0) != (np.asarray(image) > 0)
    differ[23 + 8 : 23 + 16, 32 : 32 + 8 * len("READY.")] = False
    assert not differ.any()
