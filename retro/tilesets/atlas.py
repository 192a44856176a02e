"""libGDX texture atlases, in the spelling of version 1.9.13 (`bounds`) and the older (`xy`)."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.files.reading import FormatError
from retro.tilesets.grid import SIZES
from retro.tilesets.table import MAX_FRAMES
from retro.tilesets.text import fault, lines_of, plain
from retro.video.tiles.view import Sprite

_PICTURE = re.compile(r"\.(png|jpe?g|gif|bmp|webp|ktx|zktx|etc1)$", re.IGNORECASE)
_NUMBER = re.compile(r"-?[0-9]{1,9}")
_TURNS = {"false": 0, "true": 1, "0": 0, "90": 1, "180": 2, "270": 3}


class Region(NamedTuple):
    """A name's entry. Its values are read only if the sprite is used."""

    page: str
    is_premultiplied: bool  # the page's colours have been multiplied by their alpha
    line: int
    values: dict[str, str]

    def numbers(self, key: str, count: int, usual: Sequence[int] = ()) -> Sequence[int]:
        if key not in self.values and usual:
            return usual
        words = [word.strip() for word in self.values.get(key, "").split(",", count)]
        if len(words) != count or not all(map(_NUMBER.fullmatch, words)):
            raise fault(self.line, f"this region's {key!r} should be {count} whole number(s)")
        return [int(word) for word in words]


def read_atlas(data: bytes) -> dict[str, list[Region]]:
    """The regions by name."""
    regions: dict[str, list[Region]] = {}
    page, is_premultiplied = "", False
    for number, name, values in _entries(lines_of(data)):
        if "bounds" in values or "xy" in values:
            if not page:
                raise fault(number, "a region comes before the name of any picture")
            region = Region(page, is_premultiplied, number, values)
            regions.setdefault(plain(name), []).append(region)
        elif _PICTURE.search(name):
            page, is_premultiplied = name, values.get("pma") == "true"
    if not regions:
        raise FormatError("not a libGDX atlas: it has no regions")
    return regions


def cut_sprite(regions: Sequence[Region], page: Callable[[str], NDArray[np.uint8]]) -> Sprite:
    """The first frames of one name, by their `index`, each in the middle of a square."""
    ordered = sorted(regions, key=_place_in_order)
    frames = [_cut(region, page(region.page)) for region in ordered[:MAX_FRAMES]]
    side = max(max(frame.shape[:2]) for frame in frames)
    sprite = np.zeros((len(frames), side, side, 4), np.uint8)
    for square, frame in zip(sprite, frames, strict=True):
        height, width = frame.shape[:2]
        square[(side - height) // 2 :, (side - width) // 2 :][:height, :width] = frame
    return sprite


def _place_in_order(region: Region) -> tuple[bool, int]:
    """libGDX puts a region with no index last."""
    [index] = region.numbers("index", 1, [-1])
    return index == -1, index


def _entries(lines: Sequence[str]) -> Iterator[tuple[int, str, dict[str, str]]]:
    """Each line that names a page or a region, with the `key: value` lines after it."""
    entry: tuple[int, str, dict[str, str]] = (0, "", {})
    for number, line in enumerate(lines, 1):
        key, colon, value = line.partition(":")
        if colon:
            entry[2][key.strip().lower()] = value.strip().lower()
        elif line:
            yield entry
            entry = (number, line, {})
    yield entry


def _cut(region: Region, page: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """A region turned upright, with the blank margins that the packer took off it."""
    if "bounds" in region.values:
        x, y, width, height = region.numbers("bounds", 4)
    else:
        x, y, width, height = (*region.numbers("xy", 2), *region.numbers("size", 2))
    margins = (*region.numbers("offset", 2, (0, 0)), *region.numbers("orig", 2, (width, height)))
    left, bottom, full_width, full_height = region.numbers("offsets", 4, margins)
    turns = _TURNS.get(region.values.get("rotate", "false"))
    if turns is None:
        raise fault(region.line, "this region is rotated by an angle that is not a right angle")
    if max(full_width, full_height) > SIZES[-1]:
        raise fault(region.line, f"this region is larger than {SIZES[-1]} dots a side, the limit")
    across, down = (height, width) if turns % 2 else (width, height)
    fits_page = 0 <= x <= page.shape[1] - across and 0 <= y <= page.shape[0] - down
    fits_margins = 0 <= left <= full_width - width and 0 <= bottom <= full_height - height
    if min(width, height) < 1 or not (fits_page and fits_margins):
        raise fault(region.line, "this region lies outside its picture")
    dots = np.zeros((full_height, full_width, 4), np.uint8)
    top = full_height - bottom - height
    # The packer turns a region anticlockwise.
    upright = np.rot90(page[y : y + down, x : x + across], -turns)
    dots[top : top + height, left : left + width] = upright
    if region.is_premultiplied:
        dots[..., :3] = (dots[..., :3] * (255 / dots[..., 3:].clip(1))).round().clip(0, 255)
    return dots
