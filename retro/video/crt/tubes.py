"""The monitors that the two machines were seen on."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.video.crt.light import to_light, to_srgb

LUMA = (0.299, 0.587, 0.114)
_COMPOSITE_CHIPS = ("vic-ii",)  # the others send red, green and blue on wires of their own
# A monochrome monitor with its brightness turned up, or a blue monster would go unseen.
_DIMMEST = 0.25


class Tube(NamedTuple):
    """A monitor. The figures are judged by eye, not measured."""

    label: str
    chips: tuple[str, ...]  # those that it can be plugged into
    triads: int = 0  # how many of the mask's triads would fill the picture's height; 0 for no mask
    softness: float = 0.6  # the time the beam takes to change colour, in heights of a scan line
    bleed: float = 0.0  # how much of a composite signal's colour spreads over four dots
    phosphor: tuple[int, int, int] | None = None  # the one colour of a monochrome tube


# The first that takes a chip is that chip's own monitor.
_TUBES = {
    "1702": Tube("Commodore 1702", ("vic-ii",), triads=250, softness=0.75, bleed=1.0),
    "5153": Tube("IBM 5153", ("cga",), triads=350),
    "1084": Tube("Commodore 1084", ("cga", "vic-ii"), triads=300, softness=0.45, bleed=0.35),
    "green": Tube("Green", ("cga", "vic-ii"), phosphor=(0x41, 0xFF, 0x5A)),
    "amber": Tube("Amber", ("cga", "vic-ii"), phosphor=(0xFF, 0xB4, 0x14)),
}
TUBES = ("color", *_TUBES)
"""Every name. "color", or a monitor that does not take the chip, means the chip's own."""


def tubes_for(chip: str) -> dict[str, str]:
    """The names on offer for a chip, with their labels.

    >>> list(tubes_for("vic-ii").items())[:2]
    [('color', 'Commodore 1702'), ('1084', 'Commodore 1084')]
    """
    own, *others = (name for name, tube in _TUBES.items() if chip in tube.chips)
    return {"color": _TUBES[own].label} | {name: _TUBES[name].label for name in others}


def tube_for(chip: str, name: str) -> Tube:
    """The monitor of that name, as it is when plugged into that chip."""
    tube = next(
        tube for tube in (_TUBES.get(name), *_TUBES.values()) if tube and chip in tube.chips
    )
    return tube if chip in _COMPOSITE_CHIPS else tube._replace(bleed=0.0)


def on_tube(rgb: NDArray[np.uint8], name: str) -> NDArray[np.uint8]:
    """Colours, as (..., 3) sRGB, in the phosphor of a monochrome monitor. Others change nothing."""
    phosphor = _TUBES[name].phosphor if name in _TUBES else None
    if phosphor is None:
        return rgb
    luma = (rgb / 255 * LUMA).sum(axis=-1)
    signal = np.where(luma > 0, _DIMMEST + (1 - _DIMMEST) * luma, 0)
    return to_srgb(to_light(255 * signal)[..., None] * to_light(phosphor))
