"""`retro replay`: watch a replay, verify it, or make a GIF of it."""

import argparse
import sys
from io import BytesIO
from pathlib import Path
from typing import Any

from retro.catalog import DESCRIPTIONS
from retro.cli import options
from retro.cli.font_options import given_charset
from retro.cli.play import watch_replay
from retro.cli.values import whole_number
from retro.errors import RetroError
from retro.files.streams import warn
from retro.files.writing import write_given_file
from retro.replay.player import ReplayPlayer, load_replay
from retro.store.saves import check_target
from retro.video.picture_options import PictureOptions

SLOWEST, FASTEST = 0.1, 100.0


def add_parsers(subparsers: Any) -> None:
    parser = subparsers.add_parser("replay", help="watch a replay, verify it or make a GIF of it")
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument(
        "--verify", action="store_true", help="play it with no window; status 1 if a key differs"
    )
    gif = parser.add_argument_group("animated GIF")
    gif.add_argument("--gif", type=Path, metavar="OUT", help="write it as a GIF, with no window")
    key_number = whole_number(0, 2**32)
    gif.add_argument("--from", dest="first", type=key_number, metavar="N", help="after N keys")
    gif.add_argument("--to", dest="last", type=key_number, metavar="N", help="until the Nth key")
    gif.add_argument("--speed", type=_speed, metavar="X", help="1 is seven keys a second")
    options.add_folder_options(parser)
    options.add_window_options(parser)
    parser.set_defaults(run=_replay, classic=False)


def _speed(text: str) -> float:
    try:
        if SLOWEST <= (speed := float(text)) <= FASTEST:
            return speed
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number from {SLOWEST} to {FASTEST:g}")


def _replay(args: argparse.Namespace) -> int:
    if not args.gif and (args.first, args.last, args.speed) != (None, None, None):
        raise RetroError("--from, --to and --speed go with --gif")
    if not (args.gif or args.verify):
        return watch_replay(args)
    by = "--gif" if args.gif else "--verify"
    options.refuse_unused(args, options.TEXT_HOSTS + options.WINDOW_OPTIONS, by)
    if not args.gif:
        options.refuse_unused(args, options.PICTURE_OPTIONS, by)
    with _open(args) as player:
        if args.gif:
            _write_gif(player, args)
        if args.verify:
            with _Progress(player.length) as progress:
                player.seek(player.length, progress.show)
        if player.problem:
            print(f"{args.file}: {player.problem}")
            return 1
        if args.verify:
            print(f"{args.file}: all {player.length:,} keys play as they were recorded")
    return 0


def _open(args: argparse.Namespace) -> ReplayPlayer:
    replay = load_replay(args.file)
    charset = given_charset(args, replay.game) if replay.game in DESCRIPTIONS else None
    return ReplayPlayer(replay, options.rom_folders(args), charset)


def _write_gif(player: ReplayPlayer, args: argparse.Namespace) -> None:
    from retro.replay.animation import write_gif  # which loads Pillow

    first = args.first or 0
    last = player.length if args.last is None else min(args.last, player.length)
    if first > last:
        raise RetroError(f"{args.file}: no keys from {first} to {last}; it has {player.length}")
    check_target(options.home(args), args.gif)
    tiles, zoom = options.given_tiles(args, player.name), options.tile_zoom(args)
    look, file = PictureOptions(crt=bool(args.crt)), BytesIO()
    with _Progress(last, always=True) as progress:
        player.seek(first, progress.show)
        for position in write_gif(player, file, last, args.speed or 1, look, tiles, zoom):
            progress.show(position)
    data = file.getvalue()
    write_given_file(args.gif, data)
    print(f"{args.gif}: keys {first:,} to {player.position:,}, {len(data) / 1000:,.0f} kB")


class _Progress:
    """A bar on standard error. Away from a terminal it is shown only if `always`, in tenths."""

    WIDTH = 30

    def __init__(self, keys: int, always: bool = False) -> None:
        terminal = bool(sys.stderr and not sys.stderr.closed and sys.stderr.isatty())
        self._keys = max(keys, 1)
        self._steps = 100 if terminal else 10 if always else 0
        self._end = "\r" if terminal else "\n"
        self._shown = 0

    def __enter__(self) -> "_Progress":
        return self

    def __exit__(self, *exception: object) -> None:
        if self._shown and self._end == "\r":
            warn("")

    def show(self, position: int) -> None:
        step = self._steps * position // self._keys
        if step > self._shown:
            self._shown = step
            bar = "#" * (self.WIDTH * step // self._steps)
            warn(f"[{bar:.<{self.WIDTH}}] {100 * step // self._steps:3}%", self._end)
