"""`retro tiles new`."""

import argparse
from pathlib import Path

from retro.files.reading import printable

_GRID_OPTIONS = {
    "size": "of a tile, such as 32 or 8x16",
    "margin": "before the first tile",
    "gap": "between two tiles",
}


def add_parsers(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("tiles", help="start a set of tiles")
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    new = actions.add_parser("new", help="write a table to fill in, and numbered pictures")
    new.add_argument(
        "sheets",
        nargs="+",
        type=Path,
        metavar="SHEET",
        help="a PNG or BMP of tiles in rows, or a folder of them",
    )
    for name, what in _GRID_OPTIONS.items():
        new.add_argument(f"--{name}", metavar="DOTS", help=f"{what} (default: as the sheet shows)")
    new.set_defaults(run=_new)


def _new(args: argparse.Namespace) -> int:
    from retro.tilesets.template import write_template

    given = {name: value for name in _GRID_OPTIONS if (value := getattr(args, name))}
    for line in write_template(args.sheets, given):
        print(printable(line))
    return 0
