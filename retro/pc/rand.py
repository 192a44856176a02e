"""The random numbers of Microsoft's C library."""


class Rand:
    """`rand()`, with a seed that is simply the first state.

    >>> rand = Rand(1)
    >>> rand.next(), rand.next(), rand.below(100)
    (41, 18467, 34)
    """

    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        self.state = seed & 0xFFFFFFFF

    def next(self) -> int:
        """A number from 0 to 32767."""
        self.state = state = (self.state * 214013 + 2531011) & 0xFFFFFFFF
        return state >> 16 & 0x7FFF

    def below(self, limit: int) -> int:
        """`rand() % abs(limit)`. Where C would divide by zero, this draws and gives 0."""
        # The step is repeated from `next` because games spend much of their time here.
        self.state = state = (self.state * 214013 + 2531011) & 0xFFFFFFFF
        return (state >> 16 & 0x7FFF) % (limit if limit > 0 else -limit or 1)
