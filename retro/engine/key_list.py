"""The key of each step of a history. There may be millions, so a clone does not copy them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice


class KeyList:
    """It is only ever added to, so a copy can go on reading the start of its original's list."""

    def __init__(self) -> None:
        self._borrowed: Sequence[str] = ()
        self._borrowed_count = 0
        self._own: list[str] = []

    def __copy__(self) -> "KeyList":
        twin = KeyList()
        if self._borrowed_count:
            twin._borrowed, twin._borrowed_count = self._borrowed, self._borrowed_count
            twin._own = self._own.copy()
        else:
            twin._borrowed, twin._borrowed_count = self._own, len(self._own)
        return twin

    def __len__(self) -> int:
        return self._borrowed_count + len(self._own)

    def __iter__(self) -> Iterator[str]:
        return chain(islice(self._borrowed, self._borrowed_count), self._own)

    def __getitem__(self, step: int) -> str:
        count = self._borrowed_count
        return self._borrowed[step] if step < count else self._own[step - count]

    def between(self, first: int, stop: int) -> list[str]:
        count = self._borrowed_count
        own = self._own[max(first - count, 0) : max(stop - count, 0)]
        return [*self._borrowed[first : min(stop, count)], *own]

    def extend(self, keys: Iterable[str]) -> None:
        self._own += keys
