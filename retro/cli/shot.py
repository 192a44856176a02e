"""`retro shot`: press some keys and save the picture, with no display."""

import argparse
import re
from pathlib import Path
from typing import Any

import retro
from retro.catalog import DESCRIPTIONS
from retro.cli import options
from retro.cli.font_options import given_charset
from retro.core.keys import check_key
from retro.errors import RetroError
from retro.files.streams import warn
from retro.files.writing import cause
from retro.video.crt.tubes import TUBES
from retro.video.monitor import MAX_SIDE

SUMMARY = "play some keys without a window, and save the screen as a picture"


def add_parsers(subparsers: Any) -> None:
    parser = subparsers.add_parser("shot", help=SUMMARY, description=SUMMARY)
    games = list(DESCRIPTIONS)
    parser.add_argument("game", choices=games, metavar="GAME", help=" or ".join(games))
    parser.add_argument("out", type=Path, metavar="OUT.png", help="the picture to write")
    parser.add_argument(
        "--keys", type=_keys, default=[], help='names between spaces, such as "1 space down"'
    )
    parser.add_argument(
        "--size", type=_size, default=(1440, 1080), metavar="WxH", help="default: 1440x1080"
    )
    parser.add_argument(
        "--monitor", choices=TUBES, metavar="NAME", help=f"a CRT: {', '.join(TUBES)}"
    )
    parser.add_argument("--curved", action="store_true", help="a CRT with a curved tube")
    parser.add_argument("--assist", action="store_true", help="turn the modern comforts on")
    options.add_new_option(parser)
    options.add_seed_option(parser)
    options.add_level_option(parser)
    options.add_folder_options(parser)
    options.add_picture_options(parser)
    parser.set_defaults(run=_run)


def _keys(text: str) -> list[str]:
    try:
        return [check_key(word) for word in text.split()]
    except ValueError as error:
        raise argparse.ArgumentTypeError(
            f"{error}; a key is one character or a name such as space, return, up, f1 or ctrl+k"
        ) from None


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text)
    if not match or not all(1 <= int(side) <= MAX_SIDE for side in match.groups()):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a size such as 800x600, with sides of 1 to {MAX_SIDE}"
        )
    return int(match[1]), int(match[2])


def _run(args: argparse.Namespace) -> int:
    from PIL import Image

    if args.level is not None and not DESCRIPTIONS[args.game].has_levels:
        titles = [game.title for game in DESCRIPTIONS.values() if game.has_levels]
        raise RetroError(f"--level is for {' and '.join(titles)} only")
    if args.out.suffix.lower() != ".png":
        raise RetroError(f"{args.out}: the picture's name must end in .png")
    tiles, zoom = options.given_tiles(args, args.game), options.tile_zoom(args)
    with retro.start(
        args.game,
        seed=args.seed,
        level=args.level,
        # Only a home that is named: a picture must not play into the player's own game.
        home=args.home and options.home(args),
        roms=options.rom_folders(args),
        charset=given_charset(args, args.game),
        assist=args.assist,
        new=args.new,
    ) as game:
        for key in args.keys:
            game.press(key)
            if reason := game.take_refusal():
                warn(f"retro: {key} was not pressed. {reason}")
        tube = {"monitor": args.monitor, "curved": args.curved}
        pixels = game.frame(args.size, bool(args.crt), tiles=tiles, zoom=zoom, **tube)
        for notice in game.take_notices():
            warn(f"retro: {notice}")
    try:
        Image.fromarray(pixels).save(args.out, "PNG")
    except OSError as error:
        raise RetroError(f"{args.out}: cannot be written ({cause(error)})") from None
    return 0
