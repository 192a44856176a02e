"""From the bytes of a player's text file to its text."""

import codecs
import re

import webencodings

_CP437 = webencodings.Encoding("cp437", codecs.lookup("cp437"))
# NULs among the letters are what UTF-16 without its mark looks like as UTF-8.
_NOT_TEXT = re.compile("[\0\N{REPLACEMENT CHARACTER}]")


def decode(data: bytes) -> str:
    r"""UTF-8, or what a byte order mark says. A byte that is neither becomes U+FFFD.

    >>> decode("Šimon".encode("utf-16")), decode(b"\x8aimon")
    ('Šimon', '�imon')
    """
    text: str = webencodings.decode(data, webencodings.UTF8)[0]
    return text


def decode_cp437(data: bytes) -> str:
    """For a file whose format is DOS text: CP437, or what a byte order mark says."""
    text: str = webencodings.decode(data, _CP437)[0]
    return text


def encoding_fault(text: str) -> str:
    r"""What to tell the player, after the file's name, if `decode` had to replace a byte.

    >>> encoding_fault(decode(b"Mira\r\n\x8aimon")), encoding_fault("Šimon")
    ('line 2 is not UTF-8; save the file as UTF-8', '')
    """
    if not (found := _NOT_TEXT.search(text.rstrip("\0"))):
        return ""
    return f"line {len(text[: found.end()].splitlines())} is not UTF-8; save the file as UTF-8"
