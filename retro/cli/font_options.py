"""The options that say how a font file is read."""

import argparse

from retro.catalog import description_of
from retro.cli.values import byte_count, whole_number
from retro.errors import RetroError
from retro.fonts.options import CharsetOptions
from retro.video.charset import Charset, Order

CHARSET_OPTIONS = (
    "--charset-order",
    "--charset-set",
    "--charset-file",
    "--charset-header",
    "--letters-only",
    "--keep-glyphs",
    "--square-pixels",
)


def add_charset_options(parser: argparse.ArgumentParser, *, short: bool = False) -> None:
    """With `short`, `--charset-order` is also `--order`, and so on."""

    def names(word: str) -> list[str]:
        return [*([f"--{word}"] if short else []), f"--charset-{word}"]

    group = parser.add_argument_group("how to read the font, where detection will not do")
    group.add_argument(
        *names("order"),
        dest="charset_order",
        choices=[order.value for order in Order],
        type=str.lower,
        help="the order of the file's glyphs",
    )
    group.add_argument(
        *names("set"),
        dest="charset_set",
        type=whole_number(1, 256),
        metavar="N",
        help="which set of a ROM or other file with several, from 1",
    )
    group.add_argument(
        *names("file"), dest="charset_file", metavar="NAME", help="which file of a disk or a zip"
    )
    group.add_argument(
        *names("header"),
        dest="charset_header",
        type=byte_count,
        metavar="BYTES",
        help="read a raw set that starts this far into the file (0x for hexadecimal)",
    )
    group.add_argument(
        "--letters-only", action="store_true", help="take only the font's letters and digits"
    )
    group.add_argument(
        "--keep-glyphs", action="store_true", help="replace none of the font's glyphs"
    )
    group.add_argument(
        "--square-pixels",
        action=argparse.BooleanOptionalAction,
        help="square dots, or the old monitor's proportions (default: square for PNG and BMP)",
    )


def charset_options(args: argparse.Namespace) -> CharsetOptions:
    return CharsetOptions(
        order=Order(args.charset_order) if args.charset_order else None,
        index=args.charset_set,
        member=args.charset_file,
        header=args.charset_header,
        letters_only=args.letters_only,
        keep_glyphs=args.keep_glyphs,
        square_pixels=args.square_pixels,
    )


def given_charset(args: argparse.Namespace, game: str) -> Charset | None:
    """The set that `--charset` names, as `game` uses it."""
    if not args.charset:
        if charset_options(args) != CharsetOptions():
            raise RetroError("the options for reading a font go with --charset")
        return None
    from retro.fonts.loading import load_charset  # its readers would slow every start

    return load_charset(args.charset, description_of(game).machine.order, charset_options(args))
