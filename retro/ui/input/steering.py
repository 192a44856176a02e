"""From a thumb on a stick or a direction pad to the steps that the player means."""

import math
from collections.abc import Sequence
from typing import NamedTuple

# A stick must come well back before it counts again, so a trembling thumb is one push.
PUSHED, RELEASED = 0.61, 0.37
STICKINESS = 10  # degrees by which a stick must pass the edge of its direction to leave it
NEIGHBOURING, OPPOSING = 50, 100  # degrees between two directions
CHORD_SECONDS = 0.06  # in which the second half of a diagonal may follow the first
STEADY_SECONDS = 0.1  # a rebound, or a direction passed on the way to another, is shorter


class Direction(NamedTuple):
    """Each part is -1, which is left or up, 0 or 1."""

    x: int
    y: int

    @property
    def key(self) -> str:
        """As on the keypad."""
        keys = ("home", "up", "pageup"), ("left", "", "right"), ("end", "down", "pagedown")
        return keys[self.y + 1][self.x + 1]

    def degrees_from(self, x: float, y: float) -> float:
        return abs(math.degrees(math.atan2(self.x * y - self.y * x, self.x * x + self.y * y)))


class Sectors(NamedTuple):
    """The directions that a stick can give, and how far to either side of each it may point."""

    directions: Sequence[Direction]
    degrees: float

    def aim(self, x: float, y: float, before: Direction | None) -> Direction | None:
        """
        >>> EIGHT_WAYS.aim(0.7, -0.7, None).key, FOUR_WAYS.aim(0.2, 0.1, None)
        ('pageup', None)
        """
        push = math.hypot(x, y)
        if before and push >= RELEASED and before.degrees_from(x, y) <= self.degrees + STICKINESS:
            return before
        nearest = min(self.directions, key=lambda each: each.degrees_from(x, y))
        return nearest if push >= PUSHED and nearest.degrees_from(x, y) <= self.degrees else None


UP, DOWN, LEFT, RIGHT = Direction(0, -1), Direction(0, 1), Direction(-1, 0), Direction(1, 0)
DIAGONALS = tuple(Direction(x, y) for x in (-1, 1) for y in (-1, 1))
FOUR_WAYS = Sectors((UP, DOWN, LEFT, RIGHT), 45)
EIGHT_WAYS = Sectors((*FOUR_WAYS.directions, *DIAGONALS), 22.5)
CORNERS = Sectors(DIAGONALS, 20)


class Steering:
    """One stick or direction pad. Each direction that it takes gives at most one step."""

    def __init__(self, *, springs: bool) -> None:
        self._springs = springs
        self.direction: Direction | None = None
        self._due: float | None = None  # of the step in that direction, until it is taken
        self._awaits_chord = False
        self._last_step: Direction | None = None
        self._last_held = -math.inf  # when it was last seen in the direction of that step

    @property
    def is_deciding(self) -> bool:
        return self._due is not None

    def point(self, direction: Direction | None, now: float, diagonals: bool) -> Direction | None:
        """Note where it points, and give the step that is due, if any.

        Where `diagonals` count, a step waits a moment to be sure, since a wrong one costs a turn.
        """
        before = self.direction
        has_left = (
            before is None or direction is None or before.degrees_from(*direction) > NEIGHBOURING
        )
        if has_left and (tapped := self.hurry(now)):
            self.direction = None
            return tapped
        if self.direction and not self.is_deciding:
            self._last_held = now
        if direction != self.direction:
            self._due = None if direction is None else now + self._wait(direction, now, diagonals)
            self.direction = direction
        return self._step(now) if self._due is not None and now >= self._due else None

    def hurry(self, now: float) -> Direction | None:
        """Give the step that waits to become a diagonal, since it will not."""
        return self._step(now) if self.is_deciding and self._awaits_chord else None

    def _wait(self, direction: Direction, now: float, diagonals: bool) -> float:
        is_turning = self.direction is not None and not (self.is_deciding and self._awaits_chord)
        self._awaits_chord = False
        if self._may_be_rebound(direction, now) or (diagonals and is_turning):
            return STEADY_SECONDS
        self._awaits_chord = diagonals and direction not in DIAGONALS
        return CHORD_SECONDS if self._awaits_chord else 0

    def _may_be_rebound(self, direction: Direction, now: float) -> bool:
        last, is_soon = self._last_step, now - self._last_held < STEADY_SECONDS
        return bool(self._springs and is_soon and last and last.degrees_from(*direction) > OPPOSING)

    def _step(self, now: float) -> Direction | None:
        self._due, self._last_step, self._last_held = None, self.direction, now
        return self.direction
