"""Counts and lists the codes that fit all feedback, without visiting each of up to 13^8.

A code is a left half and a right half, at most 13^4 of each. Feedback says two things:

- How many pegs are in their place. That is a sum over the halves, so each left half needs a
  right half with one particular score against every guess.
- How many are matched at all. That depends only on each half's mix of colours, in whatever
  order, and there are at most 1,820 mixes: few enough to try every pair.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from retro.games.mindmaster import Guess, Options

Codes = NDArray[np.uint8]
"""One code a row, with colours from 1."""


def all_codes(pegs: int, colors: int) -> Codes:
    return np.indices((colors,) * pegs, np.uint8).reshape(pegs, -1).T + np.uint8(1)


def count_color(codes: Codes, color: int) -> NDArray[np.uint8]:
    counts: NDArray[np.uint8] = (codes == color).sum(axis=1, dtype=np.uint8)
    return counts


class _Half:
    """Every way to fill the pegs from `start` to `stop` that feedback does not rule out at once."""

    def __init__(self, start: int, stop: int, colors: int, guesses: Sequence[Guess]) -> None:
        codes = all_codes(stop - start, colors)
        exact = np.zeros((len(codes), len(guesses)), np.int8)
        for number, guess in enumerate(guesses):
            exact[:, number] = (codes == guess.pegs[start:stop]).sum(axis=1)
        possible = (exact <= [guess.exact for guess in guesses]).all(axis=1)
        self.codes, self.exact = codes[possible], exact[possible]
        ordered = np.sort(self.codes, axis=1)
        keys = ordered @ 16 ** np.arange(stop - start)
        _, first, self.mix_of = np.unique(keys, return_index=True, return_inverse=True)
        self.mixes = ordered[first]


def _group(rows: NDArray[np.int8]) -> dict[bytes, NDArray[np.intp]]:
    groups = defaultdict(list)
    for number, row in enumerate(rows):
        groups[row.tobytes()].append(number)
    return {key: np.array(numbers) for key, numbers in groups.items()}


def _matched(left: Codes, right: Codes, pegs: Sequence[int]) -> NDArray[np.uint8]:
    """How many of `pegs` find their colour, for each left mix joined to each right mix.

    Each peg is a bit. Of the pegs of one colour, the left mix claims bits from one end and the
    right mix from the other, so they overlap only when together they have that colour to spare.
    """
    left_bits, right_bits = np.zeros(len(left), np.uint8), np.zeros(len(right), np.uint8)
    for bit, color in enumerate(pegs):
        left_bits[count_color(left, color) > pegs[:bit].count(color)] |= 1 << bit
        right_bits[count_color(right, color) > pegs[bit + 1 :].count(color)] |= 1 << bit
    matched: NDArray[np.uint8] = np.bitwise_count(left_bits[:, None] | right_bits)
    return matched


class Candidates:
    """The codes that would have drawn the same feedback, numbered in ascending order."""

    def __init__(self, options: Options, guesses: Sequence[Guess]) -> None:
        middle = options.pegs // 2
        left = self._left = _Half(0, middle, options.colors, guesses)
        right = self._right = _Half(middle, options.pegs, options.colors, guesses)

        self._mixes_fit = np.ones((len(left.mixes), len(right.mixes)), np.bool_)
        for pegs, exact, misplaced in guesses:
            self._mixes_fit &= _matched(left.mixes, right.mixes, pegs) == exact + misplaced

        self._needed = np.array([guess.exact for guess in guesses], np.int8) - left.exact
        self._rights = _group(right.exact)
        partners = np.zeros(len(left.codes), np.int64)
        for needed, lefts in _group(self._needed).items():
            if needed in self._rights:
                partners[lefts] = self._count_partners(lefts, self._rights[needed])
        self._first_number = np.concatenate([[0], np.cumsum(partners)])

    def __len__(self) -> int:
        return int(self._first_number[-1])

    def pick(self, numbers: Iterable[int]) -> Codes:
        return np.array([self._code(number) for number in numbers])

    def _count_partners(
        self, lefts: NDArray[np.intp], rights: NDArray[np.intp]
    ) -> NDArray[np.int64]:
        left_mixes, position = np.unique(self._left.mix_of[lefts], return_inverse=True)
        right_mixes, orders = np.unique(self._right.mix_of[rights], return_counts=True)
        fit = self._mixes_fit[left_mixes][:, right_mixes]
        partners: NDArray[np.int64] = np.einsum("lr,r->l", fit, orders)[position]
        return partners

    def _code(self, number: int) -> Codes:
        left = np.searchsorted(self._first_number, number, side="right") - 1
        rights = self._rights[self._needed[left].tobytes()]
        rights = rights[self._mixes_fit[self._left.mix_of[left]][self._right.mix_of[rights]]]
        right = rights[number - self._first_number[left]]
        return np.concatenate([self._left.codes[left], self._right.codes[right]])
