"""What the two machines' square waves have in common."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

BLOCK = 8192  # samples
KEPT_SOUNDS = 32


class LongSound(ABC):
    """A `Sound` that may last for minutes, so it is made in blocks as it is played."""

    stopped_at = math.inf  # the frame at which the program has cut it off

    @abstractmethod
    def blocks(self, rate: int) -> Iterator[NDArray[np.float32]]: ...


def square_wave(phase: float, steps: NDArray[np.float64]) -> NDArray[np.float64]:
    """A sample for each of `steps`, which like `phase` count in periods of the wave."""
    # The slope of a triangle wave is the square wave's mean over each sample, which
    # aliases far less than its value at one instant.
    triangle = np.abs(np.cumsum(np.append(phase, steps)) % 1 - 0.5)
    return np.asarray(np.diff(triangle) / np.maximum(steps, 1e-12))
