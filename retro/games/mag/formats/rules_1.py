"""Migrates the text files that games recorded under version 1 of the rules.

A stored game holds `options.mag` and `heroes.mag` as the bytes that it read. Those rules guessed at
their encoding, so such a game plays as it did only with the text that the guess gave.
"""

import codecs

from retro.core.disk import Disk
from retro.decoding import decode
from retro.games.mag import heroes, options
from retro.games.mag.formats.text_files import MAX_BYTES


class Rules1Disk:
    """A disk whose text files read as they did under those rules."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk

    def read(self, name: str) -> bytes | None:
        data = self._disk.read(name)
        if data and name in (options.FILE_NAME, heroes.FILE_NAME) and len(data) <= MAX_BYTES:
            return _text_as_it_was_read(data).encode()
        return data

    def write(self, name: str, data: bytes) -> None:
        self._disk.write(name, data)

    def remove(self, name: str) -> None:
        self._disk.remove(name)


def _text_as_it_was_read(data: bytes) -> str:
    if len(data) > 1 and 0 in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return decode(data)
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        readings = data.decode("cp437"), data.decode("cp1252", "replace")
        return max(readings, key=lambda text: sum("À" <= each <= "ÿ" for each in text))
