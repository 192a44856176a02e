"""The exceptions that a player's input or a caller's mistake can cause."""


class RetroError(Exception):
    """A fault in something the player supplied. Its text is one line: the file, then the cause."""


class FileError(RetroError):
    """A fault in a file, with its two parts apart, for a caller that knows a better name for it."""

    def __init__(self, source: str, reason: str) -> None:
        super().__init__(source, reason)
        self.source = source
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.source}: {self.reason}"


class WrongThreadError(RetroError, RuntimeError):
    """A game was to be played by another thread than the one that started it."""
