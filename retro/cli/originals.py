"""`retro import` and `retro roms`."""

import argparse
from pathlib import Path

from retro.cli import options
from retro.errors import RetroError
from retro.files.streams import warn
from retro.originals.download import Download
from retro.originals.listing import list_parts
from retro.originals.roms import load_originals
from retro.originals.sources import ORIGINALS


def add_parsers(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    importer = subparsers.add_parser("import", help="take in your copies of the originals")
    importer.add_argument(
        "paths",
        nargs="*",
        type=Path,
        metavar="PATH",
        help="a game's disk image, folder or zip, its character set, or a character ROM",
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
    download = Download(ORIGINALS, home, load_originals(home / "roms"), mirror)
    if not download.sources:
        print(f"Nothing is missing from {home / 'roms'}.")
        return False
    print(f"Downloading from {download.host}:")
    for source in download.sources:
        print(f"  {source.title}\n      {source.credit}", flush=True)
    advice = []
    for step in download.run(lambda line: print(line, flush=True)):
        if step.problem:
            advice.append(step.advice)
            warn(f"retro: {step.problem}")
        elif step.finished:
            print(f"[{step.files_done}/{download.files} files] Got {step.source.title}", flush=True)
    print("\n".join(dict.fromkeys(advice)) or f"They are in {home / 'roms'}.")
    return bool(advice)


def _list(args: argparse.Namespace) -> int:
    folders = options.rom_folders(args)
    roms = load_originals(*folders)
    print("Looked in " + ", ".join(map(str, folders)) + "\n")
    for title, state, where in list_parts(roms):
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
