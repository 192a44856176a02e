"""How long a host may sleep between frames: as long as it can, since waking costs CPU."""

import math

AWAKE = 1 / 60
DOZING = 1 / 15  # four frames, so the cursor's eight on and eight off stay even
INPUT_KEEPS_AWAKE = 2.0
MOTION_KEEPS_AWAKE = 0.5
MOTION = 0.09  # changes that follow closer than this are no mere blinking


class Pace:
    """Every frame while the player or the picture is active, and every fourth at rest."""

    def __init__(self) -> None:
        self._awake_until = self._in_use_until = -math.inf
        self._drawn = -math.inf

    def note(self, now: float, *, had_input: bool, drew: bool) -> None:
        if had_input:
            self._awake_until = self._in_use_until = now + INPUT_KEEPS_AWAKE
        if drew:
            if now - self._drawn < MOTION:
                self._awake_until = max(self._awake_until, now + MOTION_KEEPS_AWAKE)
            self._drawn = now

    def period(self, now: float, still_for: float = 0) -> float:
        """Seconds from this frame to the next.

        If the picture is known to be `still_for` some seconds and the player is at rest, so is
        the host.
        """
        if still_for and now >= self._in_use_until:
            return still_for
        return AWAKE if now < self._awake_until else DOZING
