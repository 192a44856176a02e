"""`retro charset show` and `retro charset convert`."""

import argparse
import re
import shutil
import sys
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from retro.catalog import DESCRIPTIONS
from retro.cli import options
from retro.cli.font_options import add_charset_options, charset_options
from retro.descriptions.base import AnyDescription
from retro.descriptions.looks import Looks
from retro.errors import RetroError
from retro.files.reading import naming, printable
from retro.files.writing import write_given_file
from retro.fonts.font import SET_SIZE, Font, code_ranges
from retro.originals.roms import load_originals
from retro.video.charset import Charset, Order

if TYPE_CHECKING:
    from retro.fonts.loading import Inspection


def add_parsers(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("charset", help="show or convert a character set")
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    show = actions.add_parser("show", help="say what a font file holds, and draw its glyphs")
    show.add_argument("file", metavar="FILE", help="a font file, or a built-in set's name")
    show.add_argument("--png", type=Path, metavar="OUT", help="draw to this file instead")
    show.set_defaults(run=_show)

    convert = actions.add_parser("convert", help="write a font file in another format")
    convert.add_argument("file", metavar="IN", help="a font file, or a built-in set's name")
    convert.add_argument(
        "out",
        type=Path,
        metavar="OUT",
        help="its ending is the format: .bin, .f08, .f16 (raw), .64c, .psf, .bdf, .png, .txt",
    )
    convert.add_argument(
        "--address",
        type=_address,
        metavar="HEX",
        help="a Commodore set's load address (default: the source's, or 0x2000)",
    )
    convert.set_defaults(run=_convert)

    for action in (show, convert):
        action.add_argument(
            "--game", choices=list(DESCRIPTIONS), help="take the glyphs as this game shows them"
        )
        options.add_folder_options(action)
        add_charset_options(action, short=True)


def _show(args: argparse.Namespace) -> int:
    from retro.fonts import specimen

    found = _inspect(args)
    charset = _in_game(args, found.charset)
    if args.png:
        _save(args.png, specimen.as_png(charset), args.file)
    print(*_about_file(args, found), *_about_glyphs(args, charset), sep="\n")
    if args.png:
        print(f"Drew the glyphs to {args.png}; those filled in are orange and derived ones blue.")
    else:
        blocks = "utf" in (getattr(sys.stdout, "encoding", None) or "").lower()
        print("In the drawing, * marks a glyph that is filled in and ~ a derived one.\n")
        print(specimen.as_text(charset, shutil.get_terminal_size().columns, blocks))
    return 0


def _convert(args: argparse.Namespace) -> int:
    from retro.fonts import writing

    with naming(args.out):
        format_ = writing.format_of(args.out.suffix)
    order = writing.order_of(format_, args.out.suffix)
    found = _inspect(args, order)
    font = replace(found.font, square_pixels=found.charset.square_pixels)
    copy = None if args.game or args.letters_only else writing.exact_copy(font, format_, order)
    if copy:
        font, account = copy, list(_about_copy(found.font, copy, format_))
    else:
        charset = _in_game(args, found.charset) if args.game else found.charset
        font, account = writing.as_font(charset, font.address), list(_about_glyphs(args, charset))
    # A name such as `.bin` leaves open whether there is a load address.
    has_same_ending = args.out.suffix.lower() == Path(args.file).suffix.lower()
    keeps_address = copy and has_same_ending and font.address is not None
    if format_ == "raw" and (keeps_address or args.address is not None):
        format_ = "64c"
    if args.address is not None:
        font = replace(font, address=args.address)
    with naming(args.out):
        data = writing.export(font, format_, args.out.suffix)
    _save(args.out, data, args.file)
    print(*_about_file(args, found), *account, sep="\n")
    address = f", with the load address ${data[1]:02X}{data[0]:02X}" if format_ == "64c" else ""
    if font.address is not None and format_ in ("raw", "psf", "bdf"):
        address = f", without the load address ${font.address:04X}"
    print(printable(f"Wrote {args.out}{address}"))
    return 0


def _inspect(args: argparse.Namespace, usual: Order | None = None) -> "Inspection":
    from retro.fonts.loading import inspect_charset

    order = DESCRIPTIONS[args.game].machine.order if args.game else usual
    return inspect_charset(args.file, order, charset_options(args))


def _game(args: argparse.Namespace, order: Order) -> AnyDescription:
    games = DESCRIPTIONS.values()
    return next(g for g in games if g.machine.order is order and args.game in (None, g.name))


def _in_game(args: argparse.Namespace, charset: Charset) -> Charset:
    """As the window shows it: over the imported original, if there is one."""
    looks = Looks(load_originals(*options.rom_folders(args)), charset)
    return _game(args, charset.order).charset(looks)


def _about_file(args: argparse.Namespace, found: "Inspection") -> Iterator[str]:
    yield printable(f"{args.file}: {found.description}")
    if len(files := found.font.files) > 1:
        yield _wrapped(printable("Files: " + ", ".join(f'"{name}"' for name in files)))


def _about_glyphs(args: argparse.Namespace, charset: Charset) -> Iterator[str]:
    shape = "square pixels" if charset.square_pixels else "the old monitor's proportions"
    own = SET_SIZE - len(charset.filled) - len(charset.derived)
    yield f"As {_game(args, charset.order).title} uses it: {own} glyphs from the file, in {shape}"
    if charset.note:
        way_out = " --keep-glyphs keeps the file's." if charset.replaced else ""
        yield _wrapped(printable(charset.note + way_out))
    yield _wrapped(f"Filled in: {_counted(charset.filled)}")
    if charset.derived:
        how = "reversing" if charset.order is Order.SCREEN_CODE else "using the other case"
        yield _wrapped(f"Derived by {how}: {_counted(charset.derived)}")


def _about_copy(source: Font, copy: Font, format_: str) -> Iterator[str]:
    if source.fault:
        yield f"Its {source.fault}."
    if format_ == "bdf":
        yield f"Copied the {len(copy.characters)} glyphs that stand for characters, unchanged."
        return
    left = 0 if source.stored is None else len(source.stored) - len(copy.glyphs)
    more = f" This format has no room for the other {left}; --set chooses." if left > 0 else ""
    yield f"Copied {len(copy.glyphs)} glyphs unchanged.{more}"


def _wrapped(line: str) -> str:
    return textwrap.fill(line, 100, subsequent_indent="  ", break_on_hyphens=False)


def _counted(codes: frozenset[int]) -> str:
    return f"{len(codes)} ({code_ranges(codes)})" if codes else "none"


def _address(text: str) -> int:
    if not (found := re.fullmatch(r"(?:\$|0x)?([0-9a-f]{1,4})", text.strip().lower())):
        raise argparse.ArgumentTypeError(f"{text!r} is not a hexadecimal address such as 0x2000")
    return int(found[1], 16)


def _save(path: Path, data: bytes, source: str) -> None:
    with suppress(OSError):
        if path.samefile(source):
            raise RetroError(f"{path}: this is the file being read; choose another name")
    write_given_file(path, data)
