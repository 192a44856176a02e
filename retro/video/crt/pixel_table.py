"""The colour of every kind of pixel that an enlarged picture can have, worked out once."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.video.crt.beam import Beam
from retro.video.crt.light import to_light, to_srgb
from retro.video.crt.scratch import Scratch
from retro.video.crt.tubes import LUMA

_FEW_RUNS = 16 * 16
_UNSEEN = np.uint32(2**32 - 1)
_BATCH = 64  # runs tabulated at a time, which bounds the memory that it takes


class Places(NamedTuple):
    """The ways in which a pixel can lie near the boundary between two dots."""

    shares: NDArray[np.floating]  # how far it has faded from the left dot into the right one
    offsets: NDArray[np.floating]  # its distance past the boundary, in dots
    stripes: NDArray[np.intp]  # its column of the mask


class PixelTable:
    """`rows[kind][start + place]` is a pixel, for a kind of row and a start from `starts`.

    A run is the dot on either side of a boundary, or two on either side where colour bleeds.
    Pairs of 16 colours are all listed at once. Where there are more runs than that, a screen
    uses few of them, so each is worked out when it is first seen.
    """

    def __init__(self, colors: NDArray[np.uint8], beam: Beam, places: Places) -> None:
        self._colors, self._beam, self._places = colors, beam, places
        self.reach = 2 if beam.bleed else 1  # dots on either side
        self._bits = (len(colors) - 1).bit_length()  # of each dot in the number of a run
        self._starts = np.full(2 ** (2 * self.reach * self._bits), _UNSEEN)
        self._used = 0
        self._pixels = np.empty((len(beam.curves), 0), np.uint32)
        self.rows = list(self._pixels)
        if len(self._starts) == _FEW_RUNS:
            self._add(np.arange(_FEW_RUNS))

    def starts(self, dots: NDArray[np.uint8], scratch: Scratch) -> NDArray[np.uint32]:
        """For each dot, the start of the run that begins with it. They lie in "large"."""
        runs, starts = scratch("large", np.uint32, 2, dots.size)
        runs.reshape(dots.shape)[:] = dots
        for step in range(1, self.reach + 1):  # a run past the end of its line is never read
            np.left_shift(runs, self._bits * step, out=starts)
            starts[:-step] += runs[step:]
            runs, starts = starts, runs
        if len(self._starts) == _FEW_RUNS:
            np.multiply(runs, len(self._places.shares), out=starts)
        else:
            numbers = scratch("small", np.intp, dots.size)
            numbers[:] = runs
            if self._starts.take(numbers, None, starts, "wrap").max() == _UNSEEN:
                self._add(np.bincount(numbers[starts == _UNSEEN]).nonzero()[0])
                self._starts.take(numbers, None, starts, "wrap")
        return np.reshape(starts, dots.shape)

    def _add(self, runs: NDArray[np.intp]) -> None:
        places = len(self._places.shares)
        needed = self._used + len(runs) * places
        if needed > self._pixels.shape[1]:
            larger = np.empty((len(self._pixels), needed + self._used), np.uint32)
            larger[:, : self._used] = self._pixels[:, : self._used]
            self._pixels, self.rows = larger, list(larger)
        self._starts[runs] = np.arange(self._used, needed, places)
        for first in range(0, len(runs), _BATCH):
            pixels = self._finished(self._signal(runs[first : first + _BATCH]))
            self._pixels[:, self._used :][:, : pixels.shape[1]] = pixels
            self._used += pixels.shape[1]

    def _signal(self, runs: NDArray[np.intp]) -> NDArray[np.uint8]:
        """The colour that reaches the tube, as (run, place, channel)."""
        shifts = self._bits * np.arange(2 * self.reach)[::-1]
        colors = self._colors[runs[:, None] >> shifts & 2**self._bits - 1]
        light, share = to_light(colors)[:, None], self._places.shares[:, None]
        sharp = to_srgb(light[:, :, self.reach - 1] * (1 - share) + light[:, :, self.reach] * share)
        if not self._beam.bleed:
            return sharp
        # Composite video carries hue in a narrower band than brightness, which stays sharp.
        distances = np.arange(-1.5, 2) - self._places.offsets[:, None]
        weights = 1 - (distances / 2) ** 2
        spread = (weights / weights.sum(axis=1, keepdims=True)) @ colors
        change = (spread - sharp) * self._beam.bleed
        change -= (change @ LUMA[::-1])[..., None]
        bled: NDArray[np.uint8] = np.rint(sharp + change).clip(0, 255).astype(np.uint8)
        return bled

    def _finished(self, signal: NDArray[np.uint8]) -> NDArray[np.uint32]:
        """The same under the scanlines and the mask, as (kind of row, run and place)."""
        curves = self._beam.curves.reshape(len(self._pixels), -1)
        entries = (self._places.stripes[:, None] * 3 + np.arange(3)) * 256 + signal
        pixels = np.full((len(curves), *signal.shape[:2], 4), 255, np.uint8)
        for channel in range(3):
            pixels[..., channel] = curves.take(entries[..., channel], axis=1)
        return pixels.view(np.uint32).reshape(len(curves), -1)
