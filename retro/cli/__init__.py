"""The `retro` command. Each module here adds commands, and is loaded only when it is needed."""

import argparse
import gc
import importlib
import os
import sys
from collections.abc import Container, Sequence
from itertools import pairwise
from typing import NoReturn

from retro import __version__
from retro.errors import RetroError
from retro.files.streams import checked_output, occupy_closed_streams, warn

# By command. Each game in the catalog is a command of `play` too.
MODULES = {
    "launcher": "play",
    "shot": "shot",
    "replay": "replay",
    "saves": "saves",
    "charset": "charset",
    "tiles": "tiles",
    "import": "originals",
    "roms": "originals",
}
TAKE_A_NAME = ("--charset", "--charset-file", "--home", "--roms", "--tiles")
DESCRIPTION = """{games} on software models of their machines.
With no command, the launcher opens. `retro COMMAND --help` lists a command's options."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise RetroError(f"{message} (see `{self.prog} --help`)")


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status: 2 after a fault in the player's input."""
    # Both shorten the start: nothing here needs numpy's pool of threads, and imports make many
    # objects but no garbage.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(100_000)
    occupy_closed_streams()
    try:
        with checked_output():
            args = _parse(list(sys.argv[1:] if argv is None else argv))
            status: int = args.run(args)
    except RetroError as error:
        warn(" ".join(["retro:", *str(error).splitlines()]))
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as under `| head`
        return 141
    return status


def _parse(words: list[str]) -> argparse.Namespace:
    if words[:1] == ["--version"]:
        return argparse.Namespace(run=_print_version)
    from retro.catalog import DESCRIPTIONS  # it loads numpy, which `main` must set up first

    modules = dict.fromkeys(["launcher", *DESCRIPTIONS], "play") | MODULES
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words = _command_first(words, modules)
    games = " and ".join(each.title for each in DESCRIPTIONS.values())
    parser = _Parser(prog="retro", description=DESCRIPTION.format(games=games))
    parser.add_argument("--version", action="store_true", help="print the version and end")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    needed = [modules[words[0]]] if words[0] in modules else dict.fromkeys(modules.values())
    for module in needed:
        importlib.import_module(f"retro.cli.{module}").add_parsers(subparsers)
    return parser.parse_args(words)


def _command_first(words: list[str], commands: Container[str]) -> list[str]:
    """Options alone are the launcher's. Before a command, they are its own."""
    for place, (before, word) in enumerate(pairwise(words), 1):
        if word in commands and before not in TAKE_A_NAME:
            return [word, *words[:place], *words[place + 1 :]]
    return ["launcher", *words]


def _print_version(_args: argparse.Namespace) -> int:
    print("retro", __version__)
    return 0
