"""Options that several commands share."""

import argparse
import os
from collections.abc import Iterable
from pathlib import Path

from retro.catalog import DESCRIPTIONS
from retro.cli.font_options import CHARSET_OPTIONS, add_charset_options
from retro.cli.values import seed, user_path, web_address, whole_number
from retro.descriptions.setup import MAX_LEVEL
from retro.errors import RetroError
from retro.files.streams import warn
from retro.originals import roms
from retro.store.home import usual_home
from retro.video.tiles.view import BUILTIN, USUAL_ZOOM, WHOLE_MAP, ZOOMS, TileSet

TEXT_HOSTS = ("--terminal", "--speak")
WINDOW_OPTIONS = ("--scale", "--fullscreen")
PICTURE_OPTIONS = ("--crt", "--tiles", "--zoom", "--charset", *CHARSET_OPTIONS)


def add_home_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--home", type=user_path, metavar="DIR", help="the folder for saves, settings and originals"
    )


def add_folder_options(parser: argparse.ArgumentParser) -> None:
    add_home_option(parser)
    parser.add_argument(
        "--roms", type=user_path, metavar="DIR", help="look here first for copies of the originals"
    )


def add_mirror_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--mirror", type=web_address, metavar="URL", help="download from here instead of GitHub"
    )


def add_seed_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed",
        type=seed,
        metavar="SEED",
        help="the same seed gives the same game: s7 is the DOS program's (default: a random one)",
    )


def add_new_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--new", action="store_true", help="set an unfinished game aside and start afresh"
    )


def add_level_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--level",
        type=whole_number(1, MAX_LEVEL),
        metavar="N",
        help="the level that a new game starts on",
    )


def add_picture_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--crt", action=argparse.BooleanOptionalAction, help="look like a monitor of the time"
    )
    parser.add_argument(
        "--charset", metavar="FILE", help="a font file, or cga, vga, c128 or mindmaster"
    )
    add_charset_options(parser)
    parser.add_argument(
        "--tiles", metavar="FILE", help="draw the map in a set of tiles: a file, or builtin"
    )
    parser.add_argument(
        "--zoom", type=_zoom, metavar="N", help="pixels a tile: 16, 32, 48, 64, or whole"
    )


def _zoom(text: str) -> int:
    zooms = {"whole" if zoom == WHOLE_MAP else str(zoom): zoom for zoom in ZOOMS}
    if text not in zooms:
        raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(zooms)}")
    return zooms[text]


def tiles_source(args: argparse.Namespace, game: str | None = None) -> str | None:
    """What `--tiles` names: `builtin` or a whole path. It is refused for a game with no map."""
    if args.tiles is None:
        return None
    if game in DESCRIPTIONS and not DESCRIPTIONS[game].has_tiles:
        raise RetroError(f"--tiles: {DESCRIPTIONS[game].title} has no tiles")
    return BUILTIN if args.tiles == BUILTIN else str(user_path(args.tiles).absolute())


def given_tiles(args: argparse.Namespace, game: str) -> TileSet | None:
    from retro.tilesets.loading import load_tiles

    source = tiles_source(args, game)
    if args.zoom is not None and not source:
        raise RetroError("--zoom goes with --tiles")
    return load_tiles(source, on_note=lambda note: warn(f"retro: {note}")) if source else None


def tile_zoom(args: argparse.Namespace) -> int:
    return USUAL_ZOOM if args.zoom is None else int(args.zoom)


def add_window_options(parser: argparse.ArgumentParser) -> None:
    hosts = parser.add_mutually_exclusive_group()
    hosts.add_argument(
        "--terminal", action="store_true", help="play in this terminal, with no window"
    )
    hosts.add_argument(
        "--speak", action="store_true", help="play by ear: print sentences for a screen reader"
    )
    parser.add_argument(
        "--scale",
        type=whole_number(1, 16),
        metavar="N",
        help="the window's size: N rows of pixels to each of the machine's lines",
    )
    parser.add_argument(
        "--fullscreen", action=argparse.BooleanOptionalAction, help="fill the screen"
    )
    add_mirror_option(parser)
    add_picture_options(parser)


def refuse_unused(args: argparse.Namespace, names: Iterable[str], by: str) -> None:
    """Raise `RetroError` if one of these options is given, since `by` would pass it over."""
    for name in names:
        value = getattr(args, name.removeprefix("--").replace("-", "_"))
        if value is not None and value is not False:
            raise RetroError(f"{name} has no effect with {by}; leave one of them out")


def home(args: argparse.Namespace) -> Path:
    """The player's folder: `--home`, else `$RETRO_HOME`, else the system's place for data."""
    folder: Path = args.home or usual_home()
    if os.path.isfile(folder):  # noqa: PTH113 (Path's own raises where it may not look)
        raise RetroError(f"{folder}: a file, where the home folder should be")
    return folder


def given_roms(args: argparse.Namespace) -> Path | None:
    """The folder that `--roms` names."""
    given: Path | None = args.roms
    if given and not os.path.exists(given):  # noqa: PTH110
        raise RetroError(f"{given}: no such folder")
    return given


def rom_folders(args: argparse.Namespace) -> list[Path]:
    """Where originals are looked for, in order."""
    given = given_roms(args)
    return [*([given] if given else []), *roms.rom_folders(home(args))]
