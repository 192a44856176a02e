"""`retro charset show` and `retro charset convert`."""

import argparse
import shutil
import sys
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from retro.catalog import DESCRIPTIONS
from retro.cli.font_options import add_charset_options, charset_options
from retro.errors import RetroError
from retro.files.reading import naming, printable
from retro.files.writing import write_given_file
from retro.video.charset import Order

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
    convert.set_defaults(run=_convert)

    for action in (show, convert):
        action.add_argument(
            "--game", choices=list(DESCRIPTIONS), help="arrange the glyphs as this game uses them"
        )
        add_charset_options(action, short=True)


def _inspect(
    args: argparse.Namespace, usual: Order | None = None, copy: bool = False
) -> "Inspection":
    from retro.fonts.loading import inspect_charset

    order = DESCRIPTIONS[args.game].machine.order if args.game else usual
    return inspect_charset(args.file, order, charset_options(args), copy=copy)


def _show(args: argparse.Namespace) -> int:
    from retro.fonts import specimen

    found = _inspect(args)
    if args.png:
        _save(args.png, specimen.as_png(found), args.file)
    for line in _account(args, found):
        print(line)
    if args.png:
        print(f"Drew the glyphs to {args.png}; ours are orange and derived ones blue.")
    else:
        blocks = "utf" in (getattr(sys.stdout, "encoding", None) or "").lower()
        print("In the drawing, * marks a glyph of ours and ~ a derived one.\n")
        print(specimen.as_text(found, shutil.get_terminal_size().columns, blocks))
    return 0


def _convert(args: argparse.Namespace) -> int:
    from retro.fonts import writing

    with naming(args.out):
        format_ = writing.format_of(args.out.suffix)
    copy = not args.game and format_ in writing.WITHOUT_MEANINGS
    found = _inspect(args, writing.order_of(format_, args.out.suffix), copy)
    with naming(args.out):
        data = writing.export(found.charset, format_, args.out.suffix)
    _save(args.out, data, args.file)
    for line in _account(args, found):
        print(line)
    print(f"Wrote {args.out}")
    return 0


def _account(args: argparse.Namespace, found: "Inspection") -> Iterator[str]:
    order = found.charset.order
    title = next(
        each.title
        for each in DESCRIPTIONS.values()
        if each.machine.order is order and args.game in (None, each.name)
    )
    shape = "square pixels" if found.charset.square_pixels else "the machine's shape"
    own = 256 - len(found.filled) - len(found.derived)
    yield printable(f"{args.file}: {found.description}")
    if len(found.files) > 1:
        yield _wrapped(printable("Files: " + ", ".join(f'"{name}"' for name in found.files)))
    yield f"As {title} uses it: {own} of its own, in {shape}"
    if found.charset.note:
        yield _wrapped(found.charset.note)
    yield _wrapped(f"Filled in from ours: {_runs(found.filled)}")
    if found.derived:
        yield _wrapped(f"Derived by reversing: {_runs(found.derived)}")


def _wrapped(line: str) -> str:
    return textwrap.fill(line, 100, subsequent_indent="  ", break_on_hyphens=False)


def _runs(codes: frozenset[int]) -> str:
    starts = sorted(code for code in codes if code - 1 not in codes)
    ends = sorted(code for code in codes if code + 1 not in codes)
    runs = [
        f"${start:02X}" if start == end else f"${start:02X}-${end:02X}"
        for start, end in zip(starts, ends, strict=True)
    ]
    return f"{len(codes)} ({', '.join(runs)})" if codes else "none"


def _save(path: Path, data: bytes, source: str) -> None:
    with suppress(OSError):
        if path.samefile(source):
            raise RetroError(f"{path}: this is the file being read; choose another name")
    write_given_file(path, data)
