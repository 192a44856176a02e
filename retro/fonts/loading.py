"""Loads any character set for either machine."""

from dataclasses import dataclass
from pathlib import Path

from retro.files.reading import FormatError, naming, read_file
from retro.fonts.detection import DISK_SUFFIXES, read_font
from retro.fonts.font import SET_SIZE, CharsetOptions, Font, choose_set
from retro.fonts.matching import match
from retro.fonts.orders import in_order
from retro.fonts.screening import screen
from retro.video.builtin import BUILTIN_NAMES, builtin_charset
from retro.video.charset import Charset, Order

__all__ = ["FONT_SUFFIXES", "CharsetOptions", "Inspection", "inspect_charset", "load_charset"]

FONT_SUFFIXES = frozenset(
    {".64c", ".chr", ".bin", ".prg", ".rom", ".raw", ".ctm", *DISK_SUFFIXES}
    | {".fnt", *(f".f{height:02}" for height in range(4, 33))}
    | {".ttf", ".otf", ".otb", ".ttc", ".woff", ".fon", ".pcf", ".ch8", ".vchar64proj"}
    | {".psf", ".psfu", ".bdf", ".gz", ".png", ".bmp", ".txt"}
)
"""For listing a folder. A file of any name can be loaded."""


@dataclass(frozen=True)
class Inspection:
    """A loaded set, and how it came about."""

    charset: Charset
    description: str
    filled: frozenset[int]  # codes taken from a built-in set
    derived: frozenset[int]  # reversed screen codes made from the plain ones
    files: tuple[str, ...]  # of the disk or zip, if it is in one


def load_charset(
    source: str | Path, order: Order, options: CharsetOptions | None = None
) -> Charset:
    """The 256 glyphs in `order` from a file or a built-in set. Raises `RetroError`.

    >>> load_charset("vga", Order.SCREEN_CODE).glyphs.shape
    (256, 16, 8)
    """
    if isinstance(source, str) and source in BUILTIN_NAMES:
        ours = builtin_charset(source)
        if ours.order is order and options in (None, CharsetOptions()):
            return ours
    return inspect_charset(source, order, options).charset


def inspect_charset(
    source: str | Path,
    order: Order | None = None,
    options: CharsetOptions | None = None,
    *,
    copy: bool = False,
) -> Inspection:
    """As `load_charset`, with an account. With no `order` the file keeps its own, or gets CP437.

    With `copy`, a set that keeps its order keeps even the glyphs that would spoil a game.
    """
    options = options or CharsetOptions()
    with naming(source):
        font = _open(source, order or Order.CP437, options)
        order = order or font.order or Order.CP437
        fault, note = font.fault and f"{Path(source).name}: {font.fault}.", ""
        if not (copy and font.order is order):
            font, note = screen(font, order, keep_graphics=options.order is not None)
        glyphs, filled, derived = match(font, order, options.letters_only)
        if not glyphs[sorted(set(range(SET_SIZE)) - filled - derived)].any():
            raise FormatError("it has no glyph that the game can use")
    square = font.square_pixels if options.square_pixels is None else options.square_pixels
    note = " ".join(filter(None, [fault, "" if options.letters_only else note]))
    charset = Charset(glyphs, order, Path(source).name, square, filled, note)
    return Inspection(charset, _describe(font), filled, derived, font.files)


def _open(source: str | Path, machine: Order, options: CharsetOptions) -> Font:
    path = Path(source)
    name = str(source)
    if name in BUILTIN_NAMES and (isinstance(source, str) or not path.exists()):
        choose_set(1, options.index)
        ours = builtin_charset(name)
        return in_order("built-in set", ours.glyphs, ours.order)
    try:
        data = read_file(path)
    except FormatError as error:
        if name.isalnum():
            raise FormatError(
                f"{error}; the built-in sets are {', '.join(BUILTIN_NAMES)}"
            ) from None
        raise
    return read_font(data, path.name, machine, options)


def _describe(font: Font) -> str:
    _, height, width = font.glyphs.shape
    orders = {Order.SCREEN_CODE: "screen-code", Order.CP437: "CP437"}
    order = f" in {orders[font.order]} order" if font.order else " by Unicode"
    return f"{font.kind}: {width}x{height} glyphs{order}"
