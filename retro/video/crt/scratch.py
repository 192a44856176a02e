"""Working arrays that are kept from frame to frame."""

from math import prod
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

_Number = TypeVar("_Number", bound=np.generic)


class Scratch:
    """A new large array comes from the system a page at a time, which costs more than its use.

    Steps that follow one another use the same names, so that the memory is still in the cache.
    """

    def __init__(self) -> None:
        self._memory: dict[object, NDArray[np.uint8]] = {}

    def __call__(self, name: object, kind: type[_Number], *shape: int) -> NDArray[_Number]:
        """An array with any contents. It is valid until the same name is asked for again."""
        size = prod(shape) * np.dtype(kind).itemsize
        memory = self._memory.get(name)
        if memory is None or len(memory) < size:
            memory = self._memory[name] = np.empty(size, np.uint8)
        return np.ndarray(shape, kind, memory)
