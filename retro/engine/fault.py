"""What is raised when a game itself goes wrong."""

from retro.errors import RetroError


class GameFault(RetroError):  # noqa: N818
    """A bug in a game, which is this exception's `__cause__`.

    The session has gone back to before the key that met it, and can be played on.
    """


def describe(error: BaseException) -> str:
    """An exception in one short line."""
    return " ".join(f"{type(error).__name__}: {error}".split())[:120].rstrip(":")
