"""How a dot's light is spread over the pixels that show it: evenly, or as a tube's beam does.

Scanlines and the mask only move light about. Each is a sum of waves that average zero, no higher
than the display has room for and no finer than its pixels, so they cost no brightness and leave no
moire. The result is a set of curves from a plain sRGB byte to the byte to show.
"""

from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.video.crt.light import to_light, to_srgb
from retro.video.crt.tubes import Tube, tube_for
from retro.video.layout import Layout
from retro.video.screen import MACHINE_CELL

_DEPTH = 0.8  # the share of its light that a dim colour lacks between two scan lines
_MOST_DEPTH = 0.97
_WHITE_LOSS = 0.11  # full white has no room to be brighter mid-line, so its gaps cost this much
_THIN, _BROAD = -0.2, 0.5  # the beam's second harmonic at black and at white
_EASED = 0.7  # strength just under three rows to a line, where the lines drift across the rows
_MASK_DEPTH = 0.22  # for triads of three pixels
_COARSE_MASK_DEPTH = 0.5  # for six or more, which leave the dots' shapes clear
_OVERLAP = 0.2  # how much of a scan line it shares with the next
_PHASES = 64  # places between the middle of a gap and the middle of a line
_FINEST = 3  # pixels to a triad, and rows to a scan line that shows in full
_RGB_MONITOR = tube_for("cga", "color")


class Beam(NamedTuple):
    """Pixel (y, x) shows `curves[rows[y], x % curves.shape[1], channel, byte]`."""

    curves: NDArray[np.uint8]
    rows: NDArray[np.intp]
    edge_width: float = 1  # pixels over which a dot fades into the next
    edge_height: int = 1
    drop: float = 0.0  # pixels by which the scan lines are moved down
    bleed: float = 0.0  # as in `Tube`
    dark_joins: bool = False  # whether a row that two lines share lies in a dark gap


def flat_beam(layout: Layout) -> Beam:
    """Sharp mode: every byte shows as itself."""
    curves = np.broadcast_to(np.arange(256, dtype=np.uint8), (1, 1, 3, 256))
    return Beam(curves, np.zeros(layout.down.pixels, np.intp))


def tube_beam(
    layout: Layout, shadow_mask: bool, strength: float = 1.0, tube: Tube = _RGB_MONITOR
) -> Beam:
    """Scanlines, which fade out between three rows to a line and two, and a colour tube's mask."""
    across, down = layout
    pitch = scan_line_pitch(layout)
    strength *= _visibility(pitch)
    edge_width = max(1, min(down.scale * tube.softness, across.scale))
    edge_height = max(1, round(down.scale * _OVERLAP))
    # A gap is darkest when it falls on one row, not between two.
    drop = 0.5 if strength and edge_height % 2 and pitch == down.scale else 0.0

    y = np.arange(down.pixels)
    lines = (y + 0.5 - drop) / pitch
    from_gap = abs(lines - np.rint(lines))
    phase = np.rint(from_gap * 2 * _PHASES * (strength > 0)).astype(np.intp)
    whole = pitch % 1 == 0
    # Counting the mask's rows from the nearest gap makes a line's two halves alike: half the work.
    mask_row = (from_gap * pitch + 0.25).astype(np.intp) if whole and pitch > _FINEST else y
    triad = triad_width(layout, tube) if shadow_mask and strength else 1
    staggered = mask_row // (triad // _FINEST) % 2 if triad > 1 else 0
    kinds, rows = np.unique(phase * 2 + staggered, return_inverse=True)
    # The second harmonic is too fine for four rows to a line, unless it keeps step with them.
    fine = 1.0 if whole else float(np.clip(pitch - 4, 0, 1))
    light = _scanlines(kinds // 2 * np.pi / _PHASES, strength, fine)[:, None, None, :]
    if triad > 1:
        depth = np.minimum(light * _mask_depth(triad) * strength, 1 - light)
        light = light + _triads(triad)[kinds % 2, ..., None] * depth
    curves = np.broadcast_to(to_srgb(light), (*light.shape[:2], 3, 256))
    dark_joins = drop > 0 and edge_height == 1
    edges = edge_width, edge_height
    return Beam(np.ascontiguousarray(curves), rows, *edges, drop, tube.bleed, dark_joins)


def dim_gains(layout: Layout, tube: Tube, strength: float, phases: int) -> NDArray[np.floating]:
    """The factor on a dim colour's light, as (phase from gap to gap, mask row, column, channel)."""
    strength *= _visibility(scan_line_pitch(layout))
    angles = np.linspace(0, 2 * np.pi, phases, endpoint=False)[:, None, None, None]
    triad = triad_width(layout, tube)
    mask = _triads(triad) * _mask_depth(triad) * strength * (triad > 1)
    gains: NDArray[np.floating] = (1 - np.cos(angles) * _depth(strength)) * (1 + mask)
    return gains


def scan_line_pitch(layout: Layout) -> float:
    """Rows to a scan line. Where a tall font's own lines are too fine, several share one."""
    down = layout.down
    return down.scale * max(1, min(ceil(_FINEST / down.scale), round(down.cell / MACHINE_CELL)))


def triad_width(layout: Layout, tube: Tube) -> int:
    """Pixels to a triad of the mask, or 1 for a tube without one."""
    return max(_FINEST, round(layout.down.pixels / tube.triads)) if tube.triads else 1


def _visibility(pitch: float) -> float:
    return 1.0 if pitch >= _FINEST else _EASED * max(pitch - 2, 0)


def _depth(strength: float) -> float:
    return min(_DEPTH * strength, _MOST_DEPTH)


def _mask_depth(triad: int) -> float:
    return float(np.interp(triad, (_FINEST, 2 * _FINEST), (_MASK_DEPTH, _COARSE_MASK_DEPTH)))


def _scanlines(angles: NDArray[np.floating], strength: float, fine: float) -> NDArray[np.floating]:
    """The light of each byte at each angle, from 0 in a gap to pi in the middle of a line."""
    light = to_light(np.arange(256))
    mean = light * (1 - _WHITE_LOSS * strength * max(strength, 1) * light)
    harmonic = (_THIN + (_BROAD - _THIN) * light) * fine
    angles = angles[:, None]
    wave = -(np.cos(angles) + harmonic * np.cos(2 * angles)) / (1 + harmonic)
    room = (1 - mean) / np.maximum(wave.max(axis=0), 1e-6)
    lit: NDArray[np.floating] = mean + wave * np.minimum(mean * _depth(strength), room)
    return lit


def _triads(width: int) -> NDArray[np.floating]:
    """The mask as (even or odd row, column, channel), between -1 and 1.

    Odd rows are half a triad along, as on a delta-gun tube. Upright stripes would beat with the
    dots of a shaded glyph; these cancel from one row to the next.
    """
    along = np.arange(width)[:, None] / width - np.arange(2, -1, -1) / 3  # blue comes first
    return np.cos(2 * np.pi * (along + np.arange(2)[:, None, None] / 2))
