"""Pixel fonts in TrueType and OpenType, drawn by the FreeType that Pillow brings.

Such a font has outlines made of squares, or bitmaps at some sizes, or both.
"""

import io
import math
from contextlib import suppress
from string import ascii_letters, digits
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from retro.files.reading import FormatError
from retro.fonts.font import Font, Glyphs, check_size, choose_set, choose_size, library_faults
from retro.fonts.matching import WANTED
from retro.fonts.numbered import is_double_width
from retro.fonts.options import CharsetOptions
from retro.video.textfont import MAX_SIDE

_SAMPLE = "AKMOSWXZ2479agjsy/&"
_UNASSIGNED = "\uffff"  # draws whatever stands in for a missing character
_LARGE = 1024  # pixels to the em, for measuring outlines
_SLACK = 1.6  # pixels by which rounding and hinting move an edge
_SMALLEST_DOT = 10  # pixels at that size; any curve fits a much finer grid
_PIXELS_PER_DOT = 5  # for reading outlines
_MAX_REACH = 4  # ems that a glyph may span
_HALF_WAY = 128
_DAMAGED = "the font is cut off or damaged"


class _Axis(NamedTuple):
    """The grid one way, in pixels from the glyph's origin."""

    pitch: float = 1
    phase: float = 0

    def scaled(self, factor: float) -> "_Axis":
        return _Axis(self.pitch * factor, self.phase * factor)

    def centres(self, dots: range) -> NDArray[np.intp]:
        return np.array([math.floor((dot + 0.5) * self.pitch + self.phase) for dot in dots])

    def dot(self, pixel: float) -> int:
        return round((pixel - self.phase) / self.pitch)


class _Drawing(NamedTuple):
    shades: NDArray[np.uint8]
    left: int
    top: int  # negative above the base line


def read_opentype(data: bytes, options: CharsetOptions) -> Font:
    kind = "OpenType" if data.startswith(b"OTTO") else "TrueType"
    with library_faults(_DAMAGED):
        if grid := _outline_grid(data):
            choose_set(1, options.index)
            size = round(_LARGE * _PIXELS_PER_DOT / min(axis.pitch for axis in grid))
            across, down = (axis.scaled(size / _LARGE) for axis in grid)
            return _read(f"{kind} pixel font", _open(data, size), across, down)
        sizes = _bitmap_sizes(data)
        if not sizes:
            raise FormatError("this font has smooth outlines; retro reads fonts made of pixels")
        index, which = choose_size(sizes, options.index)
        return _read(f"{kind} bitmap font{which}", _open(data, sizes[index]), _Axis(), _Axis())


def _open(data: bytes, size: int) -> ImageFont.FreeTypeFont:
    # The basic layout gives each character its own glyph, with no shaping.
    return ImageFont.FreeTypeFont(io.BytesIO(data), size, layout_engine=ImageFont.Layout.BASIC)


def _draw(face: ImageFont.FreeTypeFont, character: str) -> _Drawing:
    left, top, right, bottom = map(int, face.getbbox(character, anchor="ls"))
    if max(right - left, bottom - top) > _MAX_REACH * face.size:
        raise FormatError("the font has a glyph far larger than its letters")
    image = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
    ImageDraw.Draw(image).text((-left, -top), character, 255, face, anchor="ls")
    return _Drawing(np.asarray(image), left, top)


def _sample(face: ImageFont.FreeTypeFont) -> list[_Drawing]:
    missing = _draw(face, _UNASSIGNED).shades
    drawings = [_draw(face, character) for character in _SAMPLE]
    return [each for each in drawings if each.shades.any() and not _same(each.shades, missing)]


def _same(first: NDArray[np.uint8], second: NDArray[np.uint8]) -> bool:
    return bool(np.array_equal(first, second))


def _outline_grid(data: bytes) -> tuple[_Axis, _Axis] | None:
    """The grid, across and down, on which the outlines' corners lie."""
    try:
        drawings = _sample(_open(data, _LARGE))
    except OSError:  # as a font with only bitmaps does at this size
        return None
    inks = [(np.pad(each.shades >= _HALF_WAY, 1), each) for each in drawings]
    across = _fit([np.diff(ink, axis=1).nonzero()[1] + each.left for ink, each in inks])
    down = _fit([np.diff(ink, axis=0).nonzero()[0] + each.top for ink, each in inks])
    if not across or not down:
        return None
    # Dots that are a whole number of squares, as in fonts of double height, stay squares.
    finer, coarser = sorted((across.pitch, down.pitch))
    if abs(coarser / finer - (squares := round(coarser / finer))) < 0.02:
        if across.pitch == coarser:
            return across._replace(pitch=coarser / squares), down
        return across, down._replace(pitch=coarser / squares)
    return across, down


def _fit(places: list[NDArray[np.intp]]) -> _Axis | None:
    """The coarsest grid that nearly all edges lie on."""
    edges = np.concatenate([np.zeros(0, np.intp), *places])
    if not len(edges):
        return None
    first, last = np.percentile(edges, (2, 98), method="nearest")
    for count in range(2, int(last - first) // _SMALLEST_DOT + 1):
        pitch = float(last - first) / count
        dots = np.round((edges - first) / pitch)
        if np.mean(abs(first + dots * pitch - edges) <= _SLACK) > 0.95:
            pitch, start = map(float, np.polyfit(dots, edges, 1))
            return _Axis(pitch, math.remainder(start, pitch))
    return None


def _bitmap_sizes(data: bytes) -> list[int]:
    """The sizes at which the font is drawn with no grey. Pillow cannot list its bitmaps."""
    sizes, has_letters = [], None
    for size in range(4, MAX_SIDE + 1):
        with suppress(OSError):
            drawings = _sample(_open(data, size))
            has_letters = has_letters or bool(drawings)
            if drawings and all(np.isin(each.shades, (0, 255)).all() for each in drawings):
                sizes.append(size)
    if has_letters is None:
        raise FormatError(_DAMAGED)
    if not has_letters:
        raise FormatError("the font has no letters")
    return sizes


def _read(kind: str, face: ImageFont.FreeTypeFont, across: _Axis, down: _Axis) -> Font:
    missing = _draw(face, _UNASSIGNED).shades
    drawings = {character: _draw(face, character) for character in sorted(WANTED)}
    drawings = {
        character: drawing
        for character, drawing in drawings.items()
        if not _same(drawing.shades, missing) or character == "?"
    }
    letters = [character for character in ascii_letters + digits if character in drawings]
    width = round(max(map(face.getlength, letters)) / across.pitch)
    rows = _rows(face, drawings, letters, down)
    check_size(width, len(rows))
    for character in [each for each in drawings if not each.isascii()]:
        if is_double_width(face.getlength(character) / across.pitch, width):
            del drawings[character]
    ys, xs = down.centres(rows), across.centres(range(width))
    glyphs = np.array([_dots(drawing, ys, xs) for drawing in drawings.values()])
    return Font(kind, glyphs, {character: number for number, character in enumerate(drawings)})


def _rows(
    face: ImageFont.FreeTypeFont, drawings: dict[str, _Drawing], letters: list[str], down: _Axis
) -> range:
    """The cell's rows, from the base line. Metrics often add a gap, which a line leaves out."""

    def reach(characters: list[str]) -> tuple[int, int]:
        inked = np.concatenate(
            [drawings[each].shades.nonzero()[0] + drawings[each].top for each in characters]
        )
        return (down.dot(inked.min()), down.dot(inked.max() + 1)) if len(inked) else (0, 0)

    ascent, descent = face.getmetrics()
    first, end = down.dot(-ascent), down.dot(descent)
    top, bottom = reach(letters)
    line_top, line_bottom = reach(["│"]) if "│" in drawings else (first, end)
    if line_top <= top and bottom <= line_bottom:
        first, end = max(first, line_top), min(end, line_bottom)
    return range(min(top, first), max(bottom, end))


def _dots(drawing: _Drawing, ys: NDArray[np.intp], xs: NDArray[np.intp]) -> Glyphs:
    ink = np.pad(drawing.shades >= _HALF_WAY, 1)
    rows = (ys - drawing.top + 1).clip(0, ink.shape[0] - 1)
    columns = (xs - drawing.left + 1).clip(0, ink.shape[1] - 1)
    dots: Glyphs = ink[np.ix_(rows, columns)]
    return dots
