"""`retro tiles new`."""

import argparse
from pathlib import Path

from retro.files.reading import printable


def add_parsers(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("tiles", help="start a set of tiles")
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    new = actions.add_parser("new", help="write a table to fill in, and a numbered picture")
    new.add_argument("sheet", type=Path, metavar="SHEET", help="a PNG of tiles in rows")
    for name, what in {
        "size": "of a tile, such as 32 or 8x16 (default: as in the sheet's name, or 16)",
        "margin": "before the first tile (default: 0)",
        "gap": "between two tiles (default: 0)",
    }.items():
        new.add_argument(f"--{name}", metavar="DOTS", help=what)
    new.set_defaults(run=_new)


def _new(args: argparse.Namespace) -> int:
    from retro.tilesets.picture import Grid
    from retro.tilesets.template import size_in_name, write_template

    grid, args.size = Grid(), args.size or size_in_name(args.sheet)
    for name in Grid._fields:
        if value := getattr(args, name):
            grid = grid.changed(name, value)
    for line in write_template(args.sheet, grid):
        print(printable(line))
    return 0
