"""What the program remembers from one game to the next."""

from dataclasses import dataclass

from retro.games.mindmaster.layout import SHIMMER
from retro.games.mindmaster.view import Options, Result


@dataclass
class Shimmer:
    """The cycle of greys that the logo and the arrow share."""

    step: int = 0

    def next_color(self) -> int:
        color = SHIMMER[self.step]
        self.step = (self.step + 1) % len(SHIMMER)
        return color


@dataclass
class History:
    results: tuple[Result, ...] = ()

    @property
    def previous_options(self) -> Options | None:
        return self.results[-1].options if self.results else None

    @property
    def leftovers(self) -> Options:
        """What the three variables behind the custom game's questions hold.

        The original counts the rows down in the variable that it asks for, and a winning guess
        leaves before the count.
        """
        if not self.results:
            return Options(0, 0, 0)
        options, won, guesses = self.results[-1]
        return options._replace(rows=options.rows - guesses + won)
