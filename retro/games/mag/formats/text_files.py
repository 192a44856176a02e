"""The small text files of MAG, from DOS or from any editor since."""

import codecs
import re

from retro.encoding import likely_encoding

MAX_BYTES = 1 << 16
CTRL_Z = "\x1a"


def read_lines(data: bytes) -> list[str]:
    """The lines before any Ctrl-Z, whatever their encoding and line ends."""
    return re.split(r"\r\n|\r|\n", _decode(data).partition(CTRL_Z)[0])


def write_lines(lines: list[str]) -> bytes:
    """As DOS would have it, unless that would read back differently."""
    text = "".join(line + "\r\n" for line in lines)
    data = text.encode("cp437", "replace")
    return data if _decode(data) == text else text.encode("utf-8-sig")


def _decode(data: bytes) -> str:
    encoding = likely_encoding(data)
    try:
        return data.decode(encoding, "strict" if encoding == "utf-8-sig" else "replace")
    except UnicodeDecodeError:
        data = data.removeprefix(codecs.BOM_UTF8)
        # Windows has its accented letters where DOS has lines and Greek.
        return max(data.decode("cp437"), data.decode("cp1252", "replace"), key=_latin_letters)


def _latin_letters(text: str) -> int:
    return sum("À" <= character <= "ÿ" for character in text)
