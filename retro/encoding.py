"""Telling how an editor has saved a text file."""

import codecs


def marked_encoding(data: bytes) -> str:
    """UTF-16 if it has that byte order mark, else UTF-8. Either codec drops its mark."""
    return "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"


def likely_encoding(data: bytes) -> str:
    """The same for data known to be text, where a NUL at the start shows UTF-16 with no mark."""
    if len(data) > 1 and 0 in data[:2]:
        return "utf-16-le" if data[0] else "utf-16-be"
    return marked_encoding(data)
