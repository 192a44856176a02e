"""Draw each built-in character set to docs/images/charset-NAME.png."""

from pathlib import Path

import numpy as np
from PIL import Image

from retro.c128.machine import lower_case_set
from retro.video.builtin import BUILTIN_NAMES, builtin_charset
from retro.video.charset import Charset

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
ROWS, COLUMNS = 8, 32
PALETTE = (0, 0, 0, 230, 230, 230, 48, 48, 64)  # paper, ink, grid
GRID = 2
# Picture pixels to a dot, across and down: close to the shape each machine gives its dots.
DOT_SIZE, USUAL_DOT = {"cga": (3, 7)}, (3, 4)


def sheet(charset: Charset, across: int, down: int) -> Image.Image:
    cells = charset.glyphs.astype(np.uint8).repeat(down, axis=1).repeat(across, axis=2)
    cells = np.pad(cells, ((0, 0), (2, 2), (2, 2)), constant_values=GRID)
    _, height, width = cells.shape
    dots = cells.reshape(ROWS, COLUMNS, height, width).swapaxes(1, 2)
    image = Image.fromarray(dots.reshape(ROWS * height, COLUMNS * width))
    image.putpalette(PALETTE)
    return image


def main() -> None:
    sets = {name: builtin_charset(name) for name in BUILTIN_NAMES}
    for name, charset in (sets | {"c128-lower-case": lower_case_set(sets["c128"])}).items():
        image = sheet(charset, *DOT_SIZE.get(name, USUAL_DOT))
        image.save(IMAGES / f"charset-{name}.png", optimize=True)


if __name__ == "__main__":
    main()
