"""`retro import` and `retro roms`."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from retro.cli import options

if TYPE_CHECKING:
    from retro.originals.roms import Roms

_MINDMASTER = "Kelly Fox publishes mindmaster.d64 at https://github.com/kfox/mindmaster"
_MAG = (
    "Michael J. Teixeira's source, help and pictures are at https://github.com/memmaker/mag,\n"
    "and the DOS release is at https://www.dosgamesarchive.com/download/mag"
)
_C128_ROM = "Commodore's ROM 390059-01 is not published; use a dump, such as your emulator's"
_CGA_ROM = "IBM's ROM 5788005 is not published; use a dump, such as your emulator's"


def add_parsers(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    importer = subparsers.add_parser("import", help="take in your copies of the originals")
    importer.add_argument(
        "paths",
        nargs="+",
        type=Path,
        metavar="PATH",
        help="mindmaster.d64 or .chr, MAG as a folder or a zip, or a character ROM",
    )
    options.add_home_option(importer)
    importer.set_defaults(run=_import)

    lister = subparsers.add_parser("roms", help="list the originals found, and those missing")
    options.add_folder_options(lister)
    lister.set_defaults(run=_list)


def _import(args: argparse.Namespace) -> int:
    from retro.originals.importing import import_originals

    folder = options.home(args) / "roms"
    report = import_originals(args.paths, folder)
    for line in report.lines:
        print(line)
    print(f"The copies are in {folder}; `retro roms` lists what is still missing.")
    for problem in report.problems:
        print("retro:", problem, file=sys.stderr)
    return 2 if report.refused else 0


def _list(args: argparse.Namespace) -> int:
    from retro.originals.roms import load_originals

    folders = options.rom_folders(args)
    roms = load_originals(*folders)
    print("Looked in " + ", ".join(map(str, folders)) + "\n")
    for title, state, where in _parts(roms):
        print(f"{title:<28}{state}")
        for line in where.splitlines():
            print(f"    {line}")
    for problem in roms.problems:
        print(f"Not used: {problem}")
    print("\nOurs stands in for whatever is missing. Add a copy with `retro import PATH`.")
    return 0


def _parts(roms: "Roms") -> Iterator[tuple[str, str, str]]:
    """Each part's title, what was found, and where to get it if any is missing."""
    from retro.games.mag.originals import Originals
    from retro.originals.file_names import HELP_PAGES, PICTURES, Part

    def character_set(title: str, part: Part, where: str) -> tuple[str, str, str]:
        if part in roms.sources:
            return title, f"found: {roms.sources[part]}", ""
        return title, "missing", where

    mag = roms.mag or Originals({}, {})
    found, total = mag.count_messages()
    whole = found == total and len(mag.pages) == len(HELP_PAGES + PICTURES)

    def pages(names: tuple[str, ...]) -> str:
        missing = [name.upper() for name in names if name not in mag.pages]
        state = f"{len(names) - len(missing)} of {len(names)} found"
        return f"{state}; missing {', '.join(missing)}" if 0 < len(missing) < len(names) else state

    yield character_set("Mindmaster's character set", Part.MINDMASTER, _MINDMASTER)
    yield "MAG's messages", f"{found} of {total} found", ""
    yield "MAG's help pages", pages(HELP_PAGES), ""
    yield "MAG's pictures", pages(PICTURES), "" if whole else _MAG
    yield character_set("C128 character ROM", Part.C128_ROM, _C128_ROM)
    yield character_set("CGA character ROM", Part.CGA_ROM, _CGA_ROM)
