"""The colours of each video chip."""

from enum import Enum

import numpy as np
from numpy.typing import NDArray

from retro.video.crt.tubes import TUBES as TUBES
from retro.video.crt.tubes import on_tube

# The VIC-II sends out a composite signal, so its RGB values are people's measurements; the first
# palette of a chip is its default. docs/picture.md gives the credits.
_PALETTES = {
    "cga": {
        "cga": "000000 0000AA 00AA00 00AAAA AA0000 AA00AA AA5500 AAAAAA "
        "555555 5555FF 55FF55 55FFFF FF5555 FF55FF FFFF55 FFFFFF",
    },
    "vic-ii": {
        "colodore": "000000 FFFFFF 813338 75CEC8 8E3C97 56AC4D 2E2C9B EDF171 "
        "8E5029 553800 C46C71 4A4A4A 7B7B7B A9FF9F 706DEB B2B2B2",
        "pepto": "000000 FFFFFF 68372B 70A4B2 6F3D86 588D43 352879 B8C76F "
        "6F4F25 433900 9A6759 444444 6C6C6C 9AD284 6C5EB5 959595",
        "pepto-ntsc": "000000 FFFFFF 67372B 70A3B1 6F3D86 588C42 342879 B7C66E "
        "6F4E25 423800 996659 434343 6B6B6B 9AD183 6B5EB5 959595",
        "vice": "000000 FDFEFC BE1A24 30E6C6 B41AE2 1FD21E 211BAE DFF60A "
        "B84104 6A3304 FE4A57 424540 70746F 59FE59 5F53FE A4A7A2",
        "community": "000000 FFFFFF AF2A29 62D8CC B03FB6 4AC64A 3739C4 E4ED4E "
        "B6591C 683808 EA746C 4D4D4D 848484 A6FA9E 707CE6 B6B6B5",
    },
}

# Light blue is lifted with the dark one, so that the two can still be told apart.
_BRIGHT_BLUES = {"cga": {1: (0x2C, 0x44, 0xE8), 9: (0x80, 0x90, 0xFF)}}


class Color(Enum):
    """The colours both machines have. A value is the number on the CGA, then on the VIC-II."""

    BLACK = (0, 0)
    WHITE = (15, 1)
    GRAY = (7, 15)
    DARK_GRAY = (8, 11)
    RED = (4, 2)
    LIGHT_RED = (12, 10)
    GREEN = (2, 5)
    LIGHT_GREEN = (10, 13)
    BLUE = (1, 6)
    LIGHT_BLUE = (9, 14)
    CYAN = (11, 3)
    PURPLE = (5, 4)
    BROWN = (6, 9)
    YELLOW = (14, 7)


def color_number(chip: str, color: Color) -> int:
    """The number of `color` on a chip, which is named as in `Display.palette`."""
    on_cga, on_vic = color.value
    return {"cga": on_cga, "vic-ii": on_vic}[chip]


def palette_names(chip: str) -> tuple[str, ...]:
    """The palettes on offer for a chip, its default first."""
    return tuple(_PALETTES[chip])


def check_names(palette: str | None, tube: str) -> None:
    """Raise `ValueError` unless some chip has this palette and there is such a tube."""
    known = [name for palettes in _PALETTES.values() for name in palettes]
    if palette is not None and palette not in known:
        raise ValueError(f"unknown palette {palette!r}; choose from {', '.join(known)}")
    if tube not in TUBES:
        raise ValueError(f"unknown monitor {tube!r}; choose from {', '.join(TUBES)}")


def palette_rgb(
    chip: str, name: str | None = None, tube: str = "color", bright_blue: bool = False
) -> NDArray[np.uint8]:
    """A chip's 16 colours on a tube, as (16, 3) sRGB. Another chip's palette means the default.

    >>> palette_rgb("cga")[6].tolist()
    [170, 85, 0]
    """
    check_names(name, tube)
    palettes = _PALETTES[chip]
    digits = palettes.get(name or "") or next(iter(palettes.values()))
    rgb = np.array(list(bytes.fromhex(digits)), np.uint8).reshape(16, 3)
    if bright_blue:
        for number, color in _BRIGHT_BLUES.get(chip, {}).items():
            rgb[number] = color
    return on_tube(rgb, tube)
