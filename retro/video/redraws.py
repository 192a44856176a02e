"""Changes of a picture that recur, as a cursor's blink does, kept to be copied and not drawn."""

from collections import deque
from collections.abc import Hashable, Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.video.layout import Rect

LONGEST_CYCLE = 64  # changes; Mindmaster's title has 35


class Part(NamedTuple):
    place: NDArray[np.uint8]  # a view of the array that was drawn in
    contents: NDArray[np.uint8]


class Redraw(NamedTuple):
    areas: list[Rect]
    parts: list[Part]

    @classmethod
    def of(cls, areas: list[Rect], places: Iterable[NDArray[np.uint8]]) -> "Redraw":
        return cls(areas.copy(), [Part(place, place.copy()) for place in places])

    @property
    def size(self) -> int:
        return sum(part.contents.nbytes for part in self.parts)

    def repeat(self) -> list[Rect]:
        for place, contents in self.parts:
            place[:] = contents
        return self.areas.copy()


class Redraws:
    """It holds up to `room` bytes, and then begins afresh."""

    def __init__(self, room: int) -> None:
        self._room = room
        self._met: deque[int] = deque(maxlen=LONGEST_CYCLE)
        self._kept: dict[Hashable, Redraw] = {}
        self._size = 0

    def find(self, change: Hashable) -> Redraw | None:
        return self._kept.get(change)

    def has_met(self, change: Hashable) -> bool:
        """Note a change. Most never come again, and are not worth a copy."""
        is_known = hash(change) in self._met
        self._met.append(hash(change))
        return is_known

    def keep(self, change: Hashable, redraw: Redraw) -> None:
        if self._size + redraw.size > self._room or len(self._kept) >= LONGEST_CYCLE:
            self._kept, self._size = {}, 0
        self._kept[change] = redraw
        self._size += redraw.size
