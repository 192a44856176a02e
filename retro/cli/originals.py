"""`retro import` and `retro roms`."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from retro.cli import options
from retro.errors import RetroError
from retro.files.streams import warn
from retro.originals.download import Download
from retro.originals.file_names import HELP_PAGES, PICTURES, Part
from retro.originals.roms import Roms, load_originals
from retro.originals.sources import ORIGINALS

_MINDMASTER = "Kelly Fox publishes mindmaster.d64 at https://github.com/kfox/mindmaster"
_MAG = (
    "Michael J. Teixeira's source, help and pictures are at https://github.com/memmaker/mag,\n"
    "and the DOS release is at https://www.dosgamesarchive.com/download/mag"
)
_C128_ROM = "Commodore's ROM 390059-01 is not published; use a dump, such as your emulator's"
_CGA_ROM = "Download IBM's letters, or use a dump of the ROM 5788005, such as your emulator's"


def add_parsers(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    importer = subparsers.add_parser("import", help="take in your copies of the originals")
    importer.add_argument(
        "paths",
        nargs="*",
        type=Path,
        metavar="PATH",
        help="mindmaster.d64 or .chr, MAG as a folder or a zip, or a character ROM",
    )
    importer.add_argument(
        "--download", action="store_true", help="fetch the originals that their authors publish"
    )
    options.add_mirror_option(importer)
    options.add_home_option(importer)
    importer.set_defaults(run=_import)

    lister = subparsers.add_parser("roms", help="list the originals found, and those missing")
    options.add_folder_options(lister)
    lister.set_defaults(run=_list)


def _import(args: argparse.Namespace) -> int:
    if not (args.paths or args.download):
        raise RetroError("give a PATH or --download (see `retro import --help`)")
    if args.mirror and not args.download:
        raise RetroError("--mirror goes with --download")
    home = options.home(args)
    failed = _copy(args.paths, home / "roms") if args.paths else False
    failed |= _download(home, args.mirror) if args.download else False
    return 2 if failed else 0


def _copy(paths: list[Path], folder: Path) -> bool:
    from retro.originals.importing import import_originals

    report = import_originals(paths, folder)
    for line in report.lines:
        print(line)
    print(f"The copies are in {folder}; `retro roms` lists what is still missing.")
    for problem in report.problems:
        warn(f"retro: {problem}")
    return bool(report.refused)


def _download(home: Path, mirror: str | None) -> bool:
    download, failed = Download(ORIGINALS, home, load_originals(home / "roms"), mirror), False
    if not download.sources:
        print(f"Nothing is missing from {home / 'roms'}.")
        return False
    print(f"Downloading from {download.host}:")
    for source in download.sources:
        print(f"  {source.title}\n      {source.credit}", flush=True)
    for step in download.run():
        if step.problem:
            failed = True
            warn(f"retro: {step.problem}")
        elif step.finished:
            print(f"[{step.files_done}/{download.files} files] Got {step.source.title}", flush=True)
    print("Run it again to fetch the rest." if failed else f"They are in {home / 'roms'}.")
    return failed


def _list(args: argparse.Namespace) -> int:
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
    print("`retro import --download` fetches those that are published:")
    for source in ORIGINALS:
        print(f"  {source.title}\n      {source.credit}")
    return 0


def _parts(roms: Roms) -> Iterator[tuple[str, str, str]]:
    """Each part's title, what was found, and where to get it if any is missing."""
    from retro.games.mag.originals import Originals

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
    has_letters = Part.CGA_LETTERS in roms.sources and Part.CGA_ROM not in roms.sources
    cga = Part.CGA_LETTERS if has_letters else Part.CGA_ROM
    yield character_set("CGA character ROM", cga, _CGA_ROM)
