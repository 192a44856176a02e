"""Where secret codes come from."""

from collections import deque
from collections.abc import Iterable

from retro.errors import RetroError
from retro.games.mindmaster.view import LARGEST, SMALLEST, Code, Options

_STATES = 2**32


class CodeMaker:
    """Draws every code with equal chance, where the original's RND(0) read a timer."""

    def __init__(self, seed: int, given: Iterable[Iterable[int]] = ()) -> None:
        self.state = seed % _STATES
        self.given = deque(_checked(code) for code in given)

    def make(self, options: Options) -> Code:
        """The next given code, if there is one and it fits the board; else a drawn one."""
        number = self._below(options.colors**options.pegs)
        if self.given:
            code = self.given.popleft()
            if len(code) == options.pegs and max(code) <= options.colors:
                return code
        colors = options.colors
        return tuple(number // colors**peg % colors + 1 for peg in range(options.pegs))

    def _below(self, limit: int) -> int:
        while (number := self._next()) >= _STATES - _STATES % limit:
            pass
        return number % limit

    def _next(self) -> int:
        """A counter, scrambled one to one: each number comes once a period, from any seed."""
        number = self.state = (self.state + 0x9E3779B9) % _STATES
        number = (number ^ number >> 16) * 0x85EBCA6B % _STATES
        number = (number ^ number >> 13) * 0xC2B2AE35 % _STATES
        return number ^ number >> 16


def _checked(pegs: Iterable[int]) -> Code:
    code = tuple(pegs) if isinstance(pegs, Iterable) else ()
    colors = range(1, LARGEST.colors + 1)
    if not (SMALLEST.pegs <= len(code) <= LARGEST.pegs and all(peg in colors for peg in code)):
        raise RetroError(f"secrets: {pegs!r:.60} is not a list of 2 to 8 colours from 1 to 13")
    return tuple(int(peg) for peg in code)
