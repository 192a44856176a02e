"""A terminal tells of no key's release, but no finger is as quick as its repeats."""

import math

from retro.terminal.events import Event

LONGEST_GAP = 0.1  # seconds between repeats
SHORTEST_WAIT = 0.002  # a key that came sooner was typed ahead, or came in one packet with another
FEWEST_REPEATS = 2  # one may be the double letter of a name


class HeldKey:
    def __init__(self) -> None:
        self._last: Event | None = None
        self._last_at = -math.inf
        self._repeats = 0

    def is_repeat(self, event: Event, now: float, waited: float) -> bool:
        """Ask of each event in turn, with the seconds that were spent waiting for it."""
        is_same_key = isinstance(event, str) and event == self._last
        if not is_same_key or now - self._last_at > LONGEST_GAP:
            self._repeats = 0
        elif waited > SHORTEST_WAIT:
            self._repeats += 1
        self._last, self._last_at = event, now
        return self._repeats >= FEWEST_REPEATS
