"""What is raised when a game itself goes wrong."""

from contextlib import suppress

from retro.descriptions.base import AnyDescription
from retro.errors import RetroError
from retro.files.writing import write_atomically
from retro.store.journal_writer import JournalWriter


class GameFault(RetroError):  # noqa: N818
    """A bug in a game, which is this exception's `__cause__`.

    The session has gone back to before the key that met it, and can be played on.
    """


def describe(error: BaseException) -> str:
    """An exception in one short line."""
    return " ".join(f"{type(error).__name__}: {error}".split())[:120].rstrip(":")


def report_fault(description: AnyDescription, writer: JournalWriter, error: Exception) -> GameFault:
    """Leave a replay that reproduces `error`, and return what the player is to be told."""
    message = f"{description.title} met a bug ({describe(error)}); the game is kept"
    if writer.folder:
        path = writer.folder.run_file(writer.title.label, f"-crash-{writer.launch.played}.replay")
        with suppress(RetroError, OSError):
            write_atomically(path, writer.replay().to_bytes())
            message += f", and {path} reproduces the bug"
    return GameFault(message)
