"""A good next guess: the one whose least helpful feedback leaves the fewest codes."""

from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.assist.mindmaster.candidates import Candidates, Codes, all_codes, count_color
from retro.games.mindmaster import Phase, View

# A board with no more codes than the normal one is searched whole, which is Knuth's method.
WHOLE_SEARCH = 6**4
# On a larger board, this many of the codes that remain stand for all of them.
SAMPLE = 500


class Hint(NamedTuple):
    remaining: int  # exactly how many codes fit the feedback so far
    guess: tuple[int, ...]


def hint(view: View) -> Hint | None:
    """The hint for a game in progress, else None. The same view always gives the same hint.

    On a small board the guess may be a code already ruled out, if that narrows the rest faster.
    """
    if view.phase is not Phase.GUESSING or view.options is None:
        return None
    candidates = Candidates(view.options, view.guesses)
    remaining = len(candidates)
    if not remaining:
        return None
    _, pegs, colors = view.options
    small = colors**pegs <= WHOLE_SEARCH
    if small or remaining <= SAMPLE:
        secrets = candidates.pick(range(remaining))
    else:
        secrets = candidates.pick(sorted(Random(0).sample(range(remaining), SAMPLE)))
    # Those that could win come first, and so take a tie. On the last row nothing else will do.
    guesses = secrets
    if small and view.rows_left > 1 and remaining > 2:
        guesses = np.concatenate([secrets, all_codes(pegs, colors)])
    best = guesses[_worst_cases(guesses, secrets, colors).argmin()]
    return Hint(remaining, tuple(int(color) for color in best))


def _worst_cases(guesses: Codes, secrets: Codes, colors: int) -> NDArray[np.intp]:
    """For each guess, the most secrets that share one feedback."""
    pegs = guesses.shape[1]
    feedback = np.zeros((len(guesses), len(secrets)), np.uint8)
    for peg in range(pegs):
        feedback += guesses[:, peg, None] == secrets[:, peg]
    feedback *= pegs + 1
    for color in range(1, colors + 1):
        feedback += np.minimum(count_color(guesses, color)[:, None], count_color(secrets, color))
    kinds = (pegs + 1) ** 2
    bins = feedback + kinds * np.arange(len(guesses))[:, None]
    sizes = np.bincount(bins.ravel(), minlength=kinds * len(guesses))
    worst: NDArray[np.intp] = sizes.reshape(-1, kinds).max(axis=1)
    return worst
