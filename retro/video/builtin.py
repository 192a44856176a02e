"""The character sets that come with retro."""

from functools import cache
from pathlib import Path

from retro.errors import RetroError
from retro.video.charset import Charset
from retro.video.textfont import TextFont, read_textfont

BUILTIN_NAMES = ("cga", "vga", "c128", "mindmaster")


@cache
def builtin_charset(name: str) -> Charset:
    """One of `BUILTIN_NAMES`. Every call returns the same set, whose glyphs are read-only."""
    if name not in BUILTIN_NAMES:
        raise RetroError(f"{name}: the built-in character sets are {', '.join(BUILTIN_NAMES)}")
    charset = builtin_font(name).charset
    return Charset(charset.glyphs, charset.order, name, charset.square_pixels)


def builtin_font(name: str) -> TextFont:
    """A file of the built-in folder, with the codes that it draws."""
    path = builtin_folder() / f"{name}.txt"
    try:
        data = path.read_bytes()
    except OSError as error:
        raise RetroError(f"{path}: {error.strerror}") from None
    return read_textfont(data, str(path))


def builtin_folder() -> Path:
    """A wheel has the sets inside the package; a checkout has them beside it."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "charsets"
    return installed if installed.is_dir() else package.parent / "charsets"
