import subprocess
import sys

import numpy as np
import pytest

from retro.files import picture
from retro.files.reading import FormatError

GREY = np.full((3, 5, 3), 128, np.uint8)


def test_a_png_gives_back_its_colours_and_its_text():
    data = picture.encode_png(GREY, {"label": "two words"})
    assert picture.decode_picture(data, 4).tolist() == [[[128, 128, 128, 255]] * 5] * 3
    assert (picture.png_text(data, "label"), picture.png_text(data, "other")) == ("two words", "")


def test_the_limit_counts_pixels():
    with pytest.raises(FormatError, match="5x3 is over the limit of 9 pixels, such as 3x3"):
        picture.decode_picture(picture.encode_png(GREY), 3)


def test_a_lack_of_memory_is_not_called_damage(monkeypatch):
    def fail(_data):
        raise MemoryError

    monkeypatch.setattr(picture, "decode_pixels", fail)
    with pytest.raises(FormatError, match="not enough free memory"):
        picture.decode_picture(picture.encode_png(GREY), 4)


def test_fonts_and_tiles_import_without_pillow():
    program = """
import importlib, pkgutil, sys
sys.modules["PIL"] = None
import retro.fonts, retro.tilesets
for package in retro.fonts, retro.tilesets:
    for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        if module.name != "retro.fonts.opentype":
            importlib.import_module(module.name)
"""
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
