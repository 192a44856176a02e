"""The original's words and pictures, for a player who has a copy of them.

They are treated as a translation of ours. `wording.json` maps each of our templates to a list:
the original's template, then what fills each of its `%` fields. An entry is the name of one of
our values, or a string's length and CRC-32 (`17:5a0c33f1`), or several of those joined by `+`.
"""

import json
import re
import zlib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

# For a reversed file, where a string starts at its NUL and the search can skip quickly.
NUL_THEN_TEXT = re.compile(rb"\0([ -~]{1,100})")
C_TOKEN = re.compile(
    rb"""/\*(?:[^*]|\*(?!/))*+(?:\*/)?|'(?:\\.|[^'\\\n]){1,4}'|"((?:\\.|[^"\\\n]){0,200}+)\""""
)
PRINTF_FIELD = re.compile(r"%(%|l?[cds])")

Recipe = list[list[int | str]]


class Originals(NamedTuple):
    """Whatever was found. Each part that is missing falls back to ours."""

    strings: Mapping[int, bytes] = MappingProxyType({})  # from `find_wording`
    pages: Mapping[str, bytes] = MappingProxyType({})  # "help.1", "header" and so on

    def count_messages(self) -> tuple[int, int]:
        """How many of the messages can be given in the original's words, and of how many."""
        return sum(map(self._has, _wording().values())), len(_wording())

    def translates(self, template: str) -> bool:
        return bool(self.strings) and template in _wording() and self._has(_wording()[template])

    def translate(self, template: str, values: Mapping[str, object]) -> str:
        """Fill in the original's counterpart of `template`, or failing that `template` itself."""
        if not self.translates(template):
            return template.format_map(values)
        recipe = _wording()[template]
        theirs, *fillings = ("".join(self._text(p, values) for p in parts) for parts in recipe)
        filling = iter(fillings)
        theirs = theirs.removeprefix("@")  # its mark for overprinting
        text = PRINTF_FIELD.sub(lambda found: "%" if found[1] == "%" else next(filling, ""), theirs)
        return text.removeprefix("@") if theirs.startswith("%") else text

    def _has(self, recipe: Recipe) -> bool:
        return all(p in self.strings for parts in recipe for p in parts if isinstance(p, int))

    def _text(self, part: int | str, values: Mapping[str, object]) -> str:
        return self.strings[part].decode("cp437") if isinstance(part, int) else str(values[part])


def find_wording(blobs: Iterable[bytes]) -> dict[int, bytes]:
    """The original's strings, by checksum, from C source files or any binary that holds them."""
    wanted = {
        part
        for recipe in _wording().values()
        for parts in recipe
        for part in parts
        if isinstance(part, int)
    }
    lengths = sorted({checksum >> 32 for checksum in wanted})
    found = {}
    for blob in blobs:
        for text in set(_candidates(blob)):
            # In a binary, the bytes before a string can look like text too.
            for tail in (text[-length:] for length in lengths if length <= len(text)):
                if (checksum := len(tail) << 32 | zlib.crc32(tail)) in wanted:
                    found[checksum] = tail
    return found


def _candidates(blob: bytes) -> Iterator[bytes]:
    for found in NUL_THEN_TEXT.finditer(blob[::-1]):
        yield found[1][::-1]
    if b"\0" not in blob.partition(b"\x1a")[0]:  # text, perhaps padded after its Ctrl-Z
        for token in C_TOKEN.finditer(blob):
            if token[1]:
                yield re.sub(rb"""\\(["'\\])""", rb"\1", token[1])


@cache
def _wording() -> dict[str, Recipe]:
    table = json.loads(Path(__file__).with_name("wording.json").read_text("utf-8"))
    return {
        ours: [[_part(part) for part in entry.split("+") if part] for entry in entries]
        for ours, entries in table.items()
    }


def _part(text: str) -> int | str:
    length, _, crc = text.partition(":")
    return int(length) << 32 | int(crc, 16) if crc else text
