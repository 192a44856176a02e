"""`retro` and `retro GAME`: the commands that play, in a window or a terminal."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from retro.catalog import DESCRIPTIONS
from retro.cli import options
from retro.cli.font_options import charset_options

if TYPE_CHECKING:
    from retro.ui.context import Context, Wanted

LAUNCHER = "pick a game, a seed or a replay (what `retro` alone does)"


def add_parsers(subparsers: Any) -> None:
    games = {name: f"play {game.title}" for name, game in DESCRIPTIONS.items()}
    for name, summary in {"launcher": LAUNCHER, **games}.items():
        parser = subparsers.add_parser(name, help=summary, description=summary)
        options.add_seed_option(parser)
        if name in games and DESCRIPTIONS[name].has_levels:
            options.add_level_option(parser)
        if name in games:
            options.add_new_option(parser)
        else:
            parser.add_argument(
                "files", nargs="*", metavar="FILE", help="take it as if dropped on the window"
            )
        parser.add_argument(
            "--classic", action="store_true", help="play without the modern comforts"
        )
        options.add_folder_options(parser)
        options.add_window_options(parser)
        parser.set_defaults(run=_launch if name == "launcher" else _play, game=name, level=None)


def watch_replay(args: argparse.Namespace) -> int:
    """Show `args.file`. The parser needs the folder options and the window options."""
    from retro.replay.player import load_replay

    path = Path(args.file)
    games = DESCRIPTIONS.keys() & {load_replay(path).game} if args.charset else ()
    _show(args, list(games), path)
    return 0


def _launch(args: argparse.Namespace) -> int:
    _show(args, list(DESCRIPTIONS), args.seed, args.files)
    return 0


def _play(args: argparse.Namespace) -> int:
    from retro.ui.context import Request

    _show(args, [args.game], Request(args.game, args.seed, args.level, args.new))
    return 0


def _show(
    args: argparse.Namespace, games: list[str], first: "Wanted", dropped: Sequence[str] = ()
) -> None:
    """Only the host that is asked for is loaded."""
    if args.terminal or args.speak:
        by = "--terminal" if args.terminal else "--speak"
        options.refuse_unused(args, options.WINDOW_OPTIONS + options.PICTURE_OPTIONS, by)
    if args.terminal:
        from retro.terminal.cell_host import CellHost

        CellHost(_context(args, games), first).run(dropped)
    elif args.speak:
        from retro.terminal.speaking_host import SpeakingHost

        SpeakingHost(_context(args, games), first).run(dropped)
    else:
        from retro.desktop.app import run

        run(_context(args, games), first, args.scale, dropped)


def _context(args: argparse.Namespace, games: list[str]) -> "Context":
    """What the screens share, with `--charset` applied to `games`."""
    from retro.ui.context import Context

    flags = {"crt": args.crt, "fullscreen": args.fullscreen, "tile_zoom": args.zoom}
    if args.speak:
        flags["speech_keys"] = True
    if tiles := options.tiles_source(args, games[0] if len(games) == 1 else None):
        flags |= {"tiles": True, "tile_set": tiles}
    context = Context(
        options.home(args),
        options.given_roms(args),
        classic=args.classic,
        mirror=args.mirror,
        **{name: value for name, value in flags.items() if value is not None},
    )
    if tiles:
        context.tiles.load()
    how = charset_options(args)
    for game in games:
        font = context.fonts[game]
        if args.charset or how.to_dict():  # options alone apply to the remembered set
            font.choose(args.charset or font.source, how)
    return context
