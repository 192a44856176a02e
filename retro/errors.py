"""The one exception a player's input can cause."""


class RetroError(Exception):
    """A fault in something the player supplied. Its text is one line: the file, then the cause."""
