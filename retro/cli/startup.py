"""The start of the program: in a terminal, by a double click, or by a file dropped on its icon."""

import contextlib
import io
import os
import sys
import textwrap
import traceback
from collections.abc import Sequence
from typing import TextIO

from retro import cli

REFUSED, CRASHED = 2, 1
BOX_LINES, BOX_COLUMNS = 16, 90


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. If no terminal is there to show why it failed, a message box does."""
    words = list(sys.argv[1:] if argv is None else argv)
    if words and _is_a_file(words[0]):
        words.insert(0, "launcher")
    if _has_terminal():
        return cli.main(words)
    with contextlib.redirect_stderr(_Copy(sys.stderr)) as said:
        try:
            status = cli.main(words)
        except Exception:
            traceback.print_exc()
            status = None
    if status is None and _may_wait(words):
        _show("retro has met a bug", said.lines()[-BOX_LINES:])
    elif status == REFUSED and _may_wait(words):
        _show("retro", [line.removeprefix("retro: ") for line in said.lines()[-1:]])
    return CRASHED if status is None else status


def _is_a_file(word: str) -> bool:
    """No command has a dot or a slash, so such a word is a file even if there is none."""
    return not word.startswith("-") and any(sign in word for sign in (".", "/", os.sep))


def _has_terminal() -> bool:
    """Whether standard error may be read. If Python was started by hand, it is taken to be."""
    if sys.stderr is None:
        return sys.platform != "win32"  # a windowed program has none there
    return not getattr(sys, "frozen", False) or sys.stderr.isatty()


def _may_wait(words: Sequence[str]) -> bool:
    """A box would hold up a script that runs the other commands, and reads standard error."""
    from retro.catalog import GAMES  # not at the top: cli.main sets up numpy before it is loaded

    return sys.stderr is None or not words or words[0] in ("launcher", *GAMES)


class _Copy(io.StringIO):
    """Keeps what is written, and passes it on."""

    def __init__(self, stream: TextIO | None) -> None:
        super().__init__()
        self._stream = stream

    def write(self, text: str) -> int:
        if self._stream:
            with contextlib.suppress(OSError):
                print(text, end="", file=self._stream, flush=True)
        return super().write(text)

    def lines(self) -> list[str]:
        return self.getvalue().splitlines()


def _show(title: str, lines: Sequence[str]) -> None:
    from retro.desktop.window import show_message

    show_message(title, "\n".join(textwrap.fill(line, BOX_COLUMNS) for line in lines))
