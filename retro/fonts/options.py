"""The player's say in how a font's file is read."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Self

from retro.video.charset import Order


@dataclass(frozen=True)
class CharsetOptions:
    """Overrides for what is otherwise detected."""

    order: Order | None = None  # of the file's glyphs, not the game's
    index: int | None = None  # which set of several, from 1
    member: str | None = None  # which file on a disk or in a zip
    header: int | None = None  # bytes before a raw set
    letters_only: bool = False
    keep_glyphs: bool = False  # even those that would be replaced
    square_pixels: bool | None = None

    def to_dict(self) -> dict[str, str | int | bool]:
        """The options that are set, as JSON can hold them."""
        return {
            option.name: value.value if isinstance(value, Order) else value
            for option in fields(self)
            if (value := getattr(self, option.name)) is not option.default
        }

    @classmethod
    def from_dict(cls, values: Mapping[str, object]) -> Self:
        """The reverse of `to_dict`. A key or a value that makes no sense is left out."""

        def typed(name: str, kind: type) -> Any:
            return values[name] if type(values.get(name)) is kind else None

        return cls(
            order={order.value: order for order in Order}.get(typed("order", str)),
            index=typed("index", int),
            member=typed("member", str),
            header=typed("header", int),
            letters_only=bool(typed("letters_only", bool)),
            keep_glyphs=bool(typed("keep_glyphs", bool)),
            square_pixels=typed("square_pixels", bool),
        )
