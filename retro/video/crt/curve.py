"""A tube's curved face: a flat picture without scanlines is bent, and then given them.

Scanlines that were bent with the picture would be resampled, and so beat with the window's rows.
Here each pixel has the scanline's exact value at the place that it shows.
"""

from math import ceil, floor

import numpy as np
from numpy.typing import NDArray

from retro.video.crt.beam import dim_gains, scan_line_pitch, triad_width
from retro.video.crt.scratch import Scratch
from retro.video.crt.tubes import Tube
from retro.video.layout import Layout, Rect

_BULGE = 0.035  # how far a corner is drawn in, as a share of its distance from the middle
_CORNER = 0.11  # the corners' radius, in half heights of the face
_RIM = 1.03  # the face's least size over the picture's, so that its corners cut off no cell
_MOST_RIM = 1.1
_SHAPE = 4 / 3
_FACE = 18  # the sRGB value of a face that shows black
_SHADING = 0.55  # how much darker the corners are, as a wave's height
_SQUEEZE = 8  # values lose one part in this many, which leaves room for the face and for scanlines
_PHASES = 64
_WAVE_BITS = 6
_STRIP_PIXELS = 60_000  # drawn at a time, so that the work stays in the processor's cache

_Place = NDArray[np.float32]
_Strip = tuple[slice, slice]


class Curve:
    """Bends `picture`, an area of a flat window. With `overscan`, its edge fills the face.

    The picture is given to `bend` in the area `drawn`, which may have fewer rows.
    """

    def __init__(
        self,
        size: tuple[int, int],
        picture: Rect,
        drawn: Rect,
        layout: Layout,
        tube: Tube,
        strength: float,
        *,
        overscan: bool,
    ) -> None:
        self._picture, self._drawn = picture, drawn
        height = min(size[1], round(picture.height * _MOST_RIM))
        width = min(size[0], round(height * max(picture.width / picture.height, _SHAPE)))
        self._face = Rect((size[0] - width) // 2, (size[1] - height) // 2, width, height)
        self._shrink = max(1, _RIM * picture.width / width, _RIM * picture.height / height)

        # The picture within a margin of bare face, and below that a row of black. The values
        # are halved, so that the sum of two samples is their mean.
        self._source = np.full((drawn.height + 3, drawn.width + 2, 4), _FACE // 2, np.uint8)
        self._source[-1] = 0
        self._source[..., 3] = 127
        self._margin = int(overscan)
        self._samples = np.empty((2, height, width), np.int32)
        self._waves = np.empty((height, width), np.uint32)
        self._scratch = Scratch()
        self._survey(layout, tube, strength)

    def flat_point(self, x: float, y: float) -> tuple[float, float]:
        """The point of the flat window that a pixel shows."""
        face, picture = self._face, self._picture
        column, row = np.array([floor(x) - face.x, floor(y) - face.y], np.float32)
        across, down = self._unbent(np.asarray(column), np.asarray(row))
        return (
            float(across) + picture.x + picture.width / 2,
            float(down) + picture.y + picture.height / 2,
        )

    def bend(self, flat: NDArray[np.uint8], area: Rect, window: NDArray[np.uint8]) -> Rect:
        """Take on an area of the flat window, and return the area of `window` that is redrawn."""
        picture, face = self._drawn, self._face
        left, right = _within(area.x - picture.x, area.width, picture.width)
        top, bottom = _within(area.y - picture.y, area.height, picture.height)
        source, changed = self._source[1:, 1:], flat[picture.y :, picture.x :]
        for strip in _strips(top, bottom, left, right):
            half, part = self._scratch("halves", np.uint8, 2, *changed[strip].shape)
            np.floor_divide(changed[strip], 2, out=half)
            half -= np.floor_divide(half, _SQUEEZE, out=part)
            np.add(half, _FACE // 2, out=source[strip])

        left, right = self._bent(left, right, picture.width, face.width)
        rows = self._picture.height
        top, bottom = top * rows // picture.height, ceil(bottom * rows / picture.height)
        top, bottom = self._bent(top, bottom, rows, face.height)
        for strip in _strips(top, bottom, left, right):
            self._paint(strip, window[face.y :, face.x :][strip])
        return Rect(face.x + left, face.y + top, right - left, bottom - top)

    def _paint(self, area: _Strip, out: NDArray[np.uint8]) -> None:
        scratch = self._scratch
        places = scratch("places", np.intp, *out.shape[:2])
        value, spare, room = both = scratch("bytes", np.uint8, 3, *out.shape)
        for samples, sampled in zip(self._samples, both.view(np.uint32)[:2, ..., 0], strict=True):
            places[:] = samples[area]
            self._source.view(np.uint32).take(places, None, sampled, "wrap")
        value += spare

        # A byte swings by up to half its value, or by as much as it has room for below 255.
        np.minimum(np.floor_divide(value, 2, out=room), np.invert(value, out=spare), out=room)
        swing, wave = scratch("words", np.int16, 2, *out.shape)
        swing[:], wave[:] = room, self._waves[area][..., None].view(np.int8)
        swing *= wave
        swing >>= _WAVE_BITS
        spare[:] = swing
        np.add(value, spare, out=out)

    def _unbent(self, column: _Place, row: _Place) -> tuple[_Place, _Place]:
        """What a pixel of the face shows, in flat pixels from the middle of the picture."""
        width, height = self._face[2:]
        x, y = column + (1 - width) / 2, row + (1 - height) / 2
        across = x * (self._shrink * (1 + _BULGE * (2 * y / height) ** 2))
        down = y * (self._shrink * (1 + _BULGE * (2 * x / width) ** 2))
        return across.astype(np.float32, copy=False), down.astype(np.float32, copy=False)

    def _bent(self, start: int, end: int, length: int, face: int) -> tuple[int, int]:
        """Along one axis, the pixels of the face that can show a stretch of the picture."""
        ends = [
            face / 2 + (place - length / 2) / (self._shrink * bulge)
            for place in (start - 1, end + 1)
            for bulge in (1, 1 + _BULGE)
        ]
        first = max(floor(min(ends)), 0) if start else 0
        return first, min(ceil(max(ends)), face) if end < length else face

    def _survey(self, layout: Layout, tube: Tube, strength: float) -> None:
        """Work out where each pixel of the face looks, and its place on the scanlines and mask."""
        picture, (_, _, width, height) = self._picture, self._face
        pitch, triad = scan_line_pitch(layout), triad_width(layout, tube)
        waves = _wave_table(dim_gains(layout, tube, strength, _PHASES))
        first_line = layout.down.offset - picture.y - picture.height / 2
        columns = np.arange(width, dtype=np.float32)
        stripes = (np.arange(width) % triad).astype(np.int32)
        strip = ceil(_STRIP_PIXELS / width)
        for top in range(0, height, strip):
            rows = np.arange(top, min(top + strip, height), dtype=np.int32)[:, None]
            across, down = self._unbent(columns, rows.astype(np.float32))
            # Two samples, half a pixel apart both ways, halve the steps in a bent line.
            for samples, shift in zip(self._samples, (-0.25, 0.25), strict=True):
                samples[top : top + strip] = self._sample(across + shift, down + shift)
            phases = np.rint((down - first_line) * (_PHASES / pitch)).astype(np.int32) & _PHASES - 1
            off_middle = (across / width) ** 2 + (down / height) ** 2
            shades = np.minimum(off_middle * (2 * len(waves)), len(waves) - 1).astype(np.int32)
            mask = rows // max(triad // 3, 1) % 2 * triad + stripes
            self._waves[top : top + strip] = waves.take(
                (shades * _PHASES + phases) * 2 * triad + mask
            )

    def _sample(self, across: _Place, down: _Place) -> NDArray[np.int32]:
        """The pixels of `_source` at these places."""
        width, height = self._drawn[2:]
        margin = self._margin
        x = (across + (width / 2 + 1)).clip(margin, width + 1 - margin).astype(np.int32)
        rows = down * (height / self._picture.height)
        y = (rows + (height / 2 + 1)).clip(margin, height + 1 - margin).astype(np.int32)
        half_width, half_height = (side * self._shrink / 2 for side in self._face[2:])
        radius = _CORNER * min(half_width, half_height)
        past_x = np.maximum(abs(across) - (half_width - radius), 0)
        past_y = np.maximum(abs(down) - (half_height - radius), 0)
        y[past_x**2 + past_y**2 > radius**2] = height + 2
        return y * np.int32(width + 2) + x


def _wave_table(gains: NDArray[np.floating]) -> NDArray[np.uint32]:
    """By shade, from the middle of the face to a corner, and then as `gains`."""
    shades = _SHADING * np.linspace(0, 1, 64)[:, None, None, None, None] ** 2
    waves = (2 * (gains ** (1 / 2.2) - 1) - shades).clip(-2, 1)
    table = np.full((*waves.shape[:-1], 4), 2**_WAVE_BITS, np.int8)  # which brings alpha to 255
    table[..., :3] = np.rint(waves * 2**_WAVE_BITS)
    return table.view(np.uint32)


def _strips(top: int, bottom: int, left: int, right: int) -> list[_Strip]:
    rows = ceil(_STRIP_PIXELS / max(right - left, 1))
    return [np.s_[y : min(y + rows, bottom), left:right] for y in range(top, bottom, rows)]


def _within(start: int, length: int, limit: int) -> tuple[int, int]:
    return min(max(start, 0), limit), min(max(start + length, 0), limit)
