"""How a dot's light is spread over the pixels that show it: evenly, or as a tube's beam does.

Scanlines and the mask only move light about. Each is a sum of waves that average zero, no higher
than the display has room for and no finer than its pixels, so they cost no brightness and leave no
moire. The result is a set of curves from a plain sRGB byte to the byte to show.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.video.layout import Layout
from retro.video.light import to_light, to_srgb

_DEPTH = 0.8  # the share of its light that a dim colour lacks between two scan lines
_WHITE_LOSS = 0.11  # full white has no room to be brighter mid-line, so its gaps cost this much
_THIN, _BROAD = -0.2, 0.5  # the beam's second harmonic at black and at white
_EASED = 0.7  # strength just under three rows to a line, where the lines drift across the rows
_MASK_DEPTH = 0.22
_SOFTNESS = 0.6  # the time the beam takes to change colour, in heights of a scan line
_OVERLAP = 0.2  # how much of a scan line it shares with the next
_PHASES = 64  # places between the middle of a gap and the middle of a line
_TRIAD = 3  # pixels


class Beam(NamedTuple):
    """Pixel (y, x) shows `curves[rows[y], x % curves.shape[1], channel, byte]`."""

    curves: NDArray[np.uint8]
    rows: NDArray[np.intp]
    edge_width: float = 1  # pixels over which a dot fades into the next
    edge_height: int = 1
    drop: float = 0.0  # pixels by which the scan lines are moved down


def flat_beam(layout: Layout) -> Beam:
    """Sharp mode: every byte shows as itself."""
    curves = np.broadcast_to(np.arange(256, dtype=np.uint8), (1, 1, 3, 256))
    return Beam(curves, np.zeros(layout.down.pixels, np.intp))


def tube_beam(layout: Layout, shadow_mask: bool) -> Beam:
    """Scanlines, which fade out between three rows to a line and two, and a colour tube's mask."""
    across, down = layout
    strength = 1.0 if down.scale >= 3 else _EASED * max(down.scale - 2, 0)
    edge_width = max(1, min(down.scale * _SOFTNESS, across.scale))
    edge_height = max(1, round(down.scale * _OVERLAP))
    # A gap is darkest when it falls on one row, not between two.
    drop = 0.5 if strength and edge_height % 2 else 0.0

    y = np.arange(down.pixels)
    lines = (y + 0.5 - drop) / down.scale
    from_gap = abs(lines - np.rint(lines))
    phase = np.rint(from_gap * 2 * _PHASES * (strength > 0)).astype(np.intp)
    whole = down.scale % 1 == 0
    # Counting the mask's rows from the nearest gap makes a line's two halves alike: half the work.
    mask_row = (from_gap * down.scale + 0.25).astype(np.intp) if whole and down.scale > 3 else y
    shadow_mask = shadow_mask and strength > 0
    kinds, rows = np.unique(phase * 2 + mask_row % 2 * shadow_mask, return_inverse=True)
    # The second harmonic is too fine for four rows to a line, unless it keeps step with them.
    fine = 1.0 if whole else float(np.clip(down.scale - 4, 0, 1))
    light = _scanlines(kinds // 2 * np.pi / _PHASES, strength, fine)[:, None, None, :]
    if shadow_mask:
        light = light + _triads(kinds % 2) * np.minimum(light * _MASK_DEPTH * strength, 1 - light)
    curves = np.broadcast_to(to_srgb(light), (*light.shape[:2], 3, 256))
    return Beam(curves, rows, edge_width, edge_height, drop)


def _scanlines(angles: NDArray[np.floating], strength: float, fine: float) -> NDArray[np.floating]:
    """The light of each byte at each angle, from 0 in a gap to pi in the middle of a line."""
    light = to_light(np.arange(256))
    mean = light * (1 - _WHITE_LOSS * strength * light)
    harmonic = (_THIN + (_BROAD - _THIN) * light) * fine
    angles = angles[:, None]
    wave = -(np.cos(angles) + harmonic * np.cos(2 * angles)) / (1 + harmonic)
    room = (1 - mean) / np.maximum(wave.max(axis=0), 1e-6)
    lit: NDArray[np.floating] = mean + wave * np.minimum(mean * _DEPTH * strength, room)
    return lit


def _triads(odd_rows: NDArray[np.intp]) -> NDArray[np.floating]:
    """The mask as (row, column, channel, 1), between -1 and 1.

    Odd rows are half a triad along, as on a delta-gun tube. Upright stripes would beat with the
    dots of a shaded glyph; these cancel from one row to the next.
    """
    along = (np.arange(_TRIAD)[:, None] - np.arange(2, -1, -1)) / _TRIAD  # blue comes first
    return np.cos(2 * np.pi * (along + odd_rows[:, None, None] / 2))[..., None]
