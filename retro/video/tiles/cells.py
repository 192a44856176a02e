"""Finished pictures of single cells: sprites stacked, scaled, dimmed and put on the tube."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.video.crt.beam import Beam, tube_beam
from retro.video.crt.light import to_light, to_srgb
from retro.video.crt.tubes import on_tube, tube_for
from retro.video.layout import Axis, Layout
from retro.video.picture_options import PictureOptions
from retro.video.tiles.view import TileSet

DIM = 0.3  # of its light, for what is out of sight
_SMEAR = 0.15  # of a pixel's light that the beam leaves on each side
_GLOW = 0.07
_FINEST_LINES = 3  # pixels; a tube's beam has no scan lines that are closer
_LIGHT = to_light(np.arange(256))

_Light = NDArray[np.floating]


class CellContents(NamedTuple):
    """All that decides a cell's picture."""

    names: tuple[str, ...]  # lowest first
    frame: int = 0
    dim: bool = False
    paper: tuple[int, ...] = (0, 0, 0)  # sRGB, before the tube


class CellPictures:
    """Makes each picture once, for one set, size and look."""

    def __init__(self, tiles: TileSet, side: int, look: PictureOptions, height: int) -> None:
        """`height` is the whole picture's, which sets the pitch of the tube's mask."""
        self.side = side
        self._tiles, self._look = tiles, look
        self._beam = _beam_for(tiles.size, side, look, height) if look.crt else None
        self.mask_width = self._beam.curves.shape[1] if self._beam else 1
        self._pictures: dict[CellContents, NDArray[np.uint8]] = {}
        self._frames: dict[tuple[str, ...], int] = {}

    def frames(self, names: tuple[str, ...]) -> int:
        """After how many frames a stack of sprites repeats."""
        if names not in self._frames:
            found = [len(each) for each in map(self._tiles.find, names) if each is not None]
            self._frames[names] = int(np.lcm.reduce([1, *found]))
        return self._frames[names]

    def picture(self, cell: CellContents, x: int) -> NDArray[np.uint8]:
        """(side, side, BGRA) for a cell that starts `x` pixels along the tube's mask."""
        if cell not in self._pictures:
            self._pictures[cell] = self._finish(self._stack(cell))
        picture: NDArray[np.uint8] = self._pictures[cell][x % self.mask_width]
        return picture

    def _stack(self, cell: CellContents) -> _Light:
        light: _Light = np.broadcast_to(to_light(cell.paper), (self.side, self.side, 3))
        for sprite in map(self._tiles.find, cell.names):
            if sprite is not None:
                dots = sprite[cell.frame % len(sprite)]
                cover = dots[..., 3:] / np.float32(255)
                layer = _resized(np.dstack([to_light(dots[..., :3]) * cover, cover]), self.side)
                light = light * (1 - layer[..., 3:]) + layer[..., :3]
        return light * DIM if cell.dim else light

    def _finish(self, light: _Light) -> NDArray[np.uint8]:
        """The picture at each place along the mask."""
        beam, side, width = self._beam, self.side, self.mask_width
        if beam:
            light = _smeared(light, _SMEAR * min(side / self._tiles.size / 2, 1))
        colors = on_tube(to_srgb(light), self._look.tube)[..., ::-1]
        pictures = np.full((width, side, side, 4), 255, np.uint8)
        if not beam:
            pictures[..., :3] = colors
            return pictures
        stripes = (np.arange(width)[:, None] + np.arange(side)) % width
        curves = (beam.rows[:, None] * width + stripes[:, None])[..., None] * 3 + np.arange(3)
        glow = to_srgb(_blurred(_LIGHT.take(colors)) * _GLOW)
        np.maximum(beam.curves.take(curves * 256 + colors), glow, out=pictures[..., :3])
        return pictures


def _beam_for(dots: int, side: int, look: PictureOptions, height: int) -> Beam:
    """One scan line to a row of dots; or, where those are too thin, to two rows of pixels."""
    fine = side < dots * _FINEST_LINES
    axis = Axis(1, side, 0, 0, 4) if fine else Axis(1, dots, 0, 0, side / dots)
    axis = axis._replace(cells=max(round(height / axis.pixels), 1))
    tube = tube_for("cga", look.tube)
    beam = tube_beam(Layout(axis, axis), bool(tube.triads), look.strength / 100, tube)
    if not fine:
        return beam._replace(curves=np.ascontiguousarray(beam.curves), rows=beam.rows[:side])
    # Every second row of a beam twice as tall, at half strength so that no detail is lost.
    curves = to_srgb((to_light(beam.curves) + _LIGHT) / 2)
    return beam._replace(curves=curves, rows=beam.rows[2::2][:side])


def _resized(light: _Light, side: int) -> _Light:
    """Each pixel is the mean of the dots that it covers, so a whole multiple is exact."""
    return _weighted(_coverage(len(light), side), light)


def _blurred(light: _Light) -> _Light:
    places = np.arange(len(light))
    weights = (1 + len(light) / 5 - abs(places[:, None] - places)).clip(0).astype(np.float32)
    return _weighted(weights / weights.sum(axis=1, keepdims=True), light)


def _weighted(weights: _Light, light: _Light) -> _Light:
    """Apply (pixel, dot) weights down and across."""
    return np.moveaxis(weights @ np.moveaxis(light, 2, 0) @ weights.T, 0, 2)


def _smeared(light: _Light, share: float) -> _Light:
    wide = np.concatenate([light[:, :1], light, light[:, -1:]], axis=1)
    return light * (1 - 2 * share) + (wide[:, :-2] + wide[:, 2:]) * share


@cache
def _coverage(dots: int, side: int) -> _Light:
    edges, starts = np.arange(side + 1)[:, None] * dots / side, np.arange(dots)
    shares = (np.minimum(edges[1:], starts + 1) - np.maximum(edges[:-1], starts)).clip(0)
    return np.asarray(shares * side / dots, np.float32)
