"""A table of functions that is filled by decorating them."""

from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key")
Function = TypeVar("Function")


class Registry(dict[Key, Function]):
    """`@table(key, ...)` enters the function under each key."""

    def __call__(self, *keys: Key) -> Callable[[Function], Function]:
        def enter(function: Function) -> Function:
            self.update(dict.fromkeys(keys, function))
            return function

        return enter
