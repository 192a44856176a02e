"""A set of colour sprites by name."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

BUILTIN = "builtin"  # the name of our own set

Sprite: TypeAlias = NDArray[np.uint8]  # (frame, row, column, RGBA), square


@dataclass(frozen=True, eq=False)
class TileSet:
    """Sets compare by identity, so drawing can cache on them."""

    name: str
    size: int  # dots a side of its usual sprite
    sprites: Mapping[str, Sprite]
    fallback: TileSet | None = None  # has what this one lacks

    def find(self, name: str) -> Sprite | None:
        """The sprite of this name, in this set or else in its fallback."""
        sprite = self.sprites.get(name)
        return self.fallback.find(name) if sprite is None and self.fallback else sprite


TileSource: TypeAlias = TileSet | str | os.PathLike[str]  # or `BUILTIN`, or a file
