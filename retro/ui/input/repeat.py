"""A held key or button is repeated only when a layer is ready for it, so repeats never queue up."""


class Repeat:
    """The key that was pressed last, for as long as it stays down."""

    def __init__(self) -> None:
        self.key: str | None = None
        self._since = 0.0
        self._repeated: float | None = None

    def hold(self, key: str | None, now: float) -> None:
        self.key, self._since, self._repeated = key, now, None

    def stop(self) -> None:
        self.key = None

    def due(self, now: float, delay: float, interval: float) -> str | None:
        """The key, if it is due again. Repeats that were not asked for in time are lost."""
        due = self._since + delay if self._repeated is None else self._repeated + interval
        if self.key is None or now < due:
            return None
        self._repeated = max(due, now - interval / 2)
        return self.key
