"""Names the files that people may take for fonts, and the font formats that retro does not read."""

import re
from pathlib import PurePath

from retro.decoding import decode

_CONVERT = "which retro does not read; convert it to BDF or PSF first"
# The number of pictures, and the first one's entry, up to where its dots start.
_ICON = rb"\0\0[\x01\x02]\0[\x01-\x20]\0...[\0\xff].{6}[\0-\x0f]\0[^\0].\0\0"
# BASIC's load address, a link to the second line, a line number, and a statement's token.
_BASIC = rb"\x01([\x04\x08\x10\x12\x1c]).\1..[ :]*[\x80-\xfe]"
# As binary, text, XML or JSON.
_BMFONT = (
    rb"BMF[\x01-\x03]|(\xef\xbb\xbf)?\s*(<\?xml.{0,400}?)?(<font>\s*<)?info\s+(face|font|size)="
    rb'|\s*\{(?=.{0,2000}"(pages|chars|lineHeight)"\s*:)'
)
_BY_START = {
    rb"\xff\xd8\xff": "a JPEG picture; a sheet of glyphs must be PNG or BMP",
    rb"GIF8": "a GIF picture; a sheet of glyphs must be PNG or BMP",
    rb"RIFF....WEBP": "a WebP picture; a sheet of glyphs must be PNG or BMP",
    _ICON: "an icon or a cursor, not a character set",
    rb"MZ": "a DOS or Windows program, not a character set",
    rb"\x7fELF|\xcf\xfa\xed\xfe": "a program, not a character set",
    _BASIC: "a Commodore program, not a character set",
    rb"%PDF": "a PDF document, not a character set",
    rb"[PR]SID\0": "a SID tune, not a character set",
    rb"\xffFONT(NT)? |\x7fDRFONT ": f"a DOS code page file (CPI), {_CONVERT}",
    rb".{6}[\x01\x02]\0(EGA|LCD|VIDEO) {3}": f"a DOS code page file (CP), {_CONVERT}",
    rb"\0\0\x03\xf3": f"an Amiga font or program, {_CONVERT}",
    rb"wOF2": "a WOFF2 font; convert it to TrueType first",
    rb"\x80\x01.{4}%!|%!(PS-AdobeFont|FontType1)": "a Type 1 font, which has smooth outlines",
    _BMFONT: f"a BMFont description, {_CONVERT}",
    rb"XBIN\x1a": "an XBin picture, not a character set",
    rb"\x13TheDraw|[ft]lf2a": "a font for banners, whose letters span many cells",
}
_BY_TEXT = {
    r"^\S+:\s*\n[ \t]+[.@]+\s*$": f"a yaff font, {_CONVERT}",
    r"^[0-9a-f]{4,6}:[0-9a-f]{16,}\s*$": f"a Unifont .hex font, {_CONVERT}",
    r"\ASplineFontDB": f"a FontForge project, {_CONVERT}",
}
_BY_NAME = {
    ".yaff": f"a yaff font, {_CONVERT}",
    ".cpx": f"a packed DOS code page file (CPX), {_CONVERT}",
}
_TEXT_CONTROLS = frozenset("\t\n\r\f\x1a\x1b")


def identify(data: bytes, name: str) -> str | None:
    """What a file is, in words, if it is surely no raw set."""
    for start, what in _BY_START.items():
        if re.match(start, data, re.DOTALL):
            return what
    if named := _BY_NAME.get(PurePath(name).suffix.lower()):
        return named
    text = decode(data[:4096])
    # Unlike text, a set has rows with no dots, or few.
    controls = {each for each in text if each < " "} - _TEXT_CONTROLS
    if controls or text.count("\ufffd") >= len(text) / 2:
        return None
    for pattern, what in _BY_TEXT.items():
        if re.search(pattern, text, re.MULTILINE | re.IGNORECASE):
            return what
    return "a text file, not a character set"
