"""The file `heroes.mag`: a line for each of the five best, `name|score|fate|depth|rank`."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from retro.core.disk import Disk
from retro.decoding import decode, decode_cp437, encoding_fault
from retro.games.mag.formats.text_files import CTRL_Z, MAX_BYTES, split_lines

FILE_NAME = "heroes.mag"
PLACES = 5
QUIT, ESCAPED = "quit", "escaped"  # any other fate is a killer

_NUMBER = r"\s*([-+]?[0-9]{1,10})\s*"
_LINE = re.compile(rf"([^|]+)\|{_NUMBER}\|([^|]+)\|{_NUMBER}\|{_NUMBER}")


class Entry(NamedTuple):
    name: str
    score: int
    fate: str
    depth: int
    rank: int


@dataclass
class Hall:
    """The file as it was read, with all that is needed to write it back."""

    entries: list[Entry] = field(default_factory=list)
    unreadable: dict[int, str] = field(default_factory=dict)  # by line number; written back
    oversized: bool = False  # then it is neither read nor written
    encoding_fault: str = ""

    @classmethod
    def read(cls, disk: Disk) -> "Hall":
        data = disk.read(FILE_NAME) or b""
        hall = cls(oversized=len(data) > MAX_BYTES)
        lines = [] if hall.oversized else split_lines(_text_of(data))
        hall.encoding_fault = encoding_fault("\n".join(lines))
        for number, line in enumerate(lines, 1):
            if match := _LINE.fullmatch(line):
                name, score, fate, depth, rank = match.groups()
                fate = fate.strip()
                fate = fate.lower() if fate.lower() in (QUIT, ESCAPED) else fate
                hall.entries.append(Entry(name, int(score), fate, int(depth), int(rank)))
            elif line.strip():
                hall.unreadable[number] = line
        return hall

    @property
    def complaints(self) -> list[str]:
        if self.oversized:
            return [f"{FILE_NAME}: larger than {MAX_BYTES >> 10} KB, so it is left alone"]
        if self.encoding_fault:
            return [f"{FILE_NAME}: {self.encoding_fault}"]
        return [
            f"{FILE_NAME}: line {number}: not in the form name|score|fate|level|rank"
            for number in self.unreadable
        ]

    def admit(self, entry: Entry) -> int | None:
        """Give a newcomer the first place whose score he equals or beats, if there is one."""
        scores = [each.score for each in self.entries] + [0]
        place = next((at for at, score in enumerate(scores[:PLACES]) if entry.score >= score), None)
        if place is None or not entry.score:
            return None
        del self.entries[PLACES - 1 : PLACES]
        self.entries.insert(place, entry._replace(name=entry.name.replace("|", " ")))
        return place

    def write(self, disk: Disk) -> None:
        if self.oversized:
            raise OSError("the file is too large")
        lines = ["|".join(map(str, entry)) for entry in self.entries]
        lines += self.unreadable.values()
        disk.write(FILE_NAME, "".join(line + "\r\n" for line in lines).encode())


def _text_of(data: bytes) -> str:
    """The file is written in UTF-8, but the 1988 program and earlier releases wrote CP437.

    Those releases never wrote accents in CP437 that would also read as UTF-8.
    """
    text = decode(data)
    return decode_cp437(data) if encoding_fault(text.partition(CTRL_Z)[0]) else text
