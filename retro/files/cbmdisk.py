"""Images of Commodore disks: 1541 (`.d64`), 1571 (`.d71`) and 1581 (`.d81`)."""

from collections.abc import Iterator
from itertools import accumulate, islice
from typing import NamedTuple

from construct import Array, Byte, Bytes, Padding, Struct

from retro.files.reading import FormatError

MAX_DIRECTORY_SECTORS = 40  # a 1581's whole track

_SECTOR_BYTES = 256
_LINK = Struct("track" / Byte, "sector" / Byte)
_DIRECTORY_SECTOR = Array(
    8,
    Struct(
        Padding(2),
        "type" / Byte,
        "start" / _LINK,
        "name" / Bytes(16),
        Padding(11),
    ),
)
_FILE_TYPES = (1, 2, 3)  # SEQ, PRG and USR


class _Drive(NamedTuple):
    sectors: list[int]  # on each track
    directory: tuple[int, int]


class DiskFile(NamedTuple):
    name: str
    start: tuple[int, int]


def _drives() -> dict[int, _Drive]:
    """By the size of an image, which may end with an error byte for each sector."""
    side = [21] * 17 + [19] * 7 + [18] * 6 + [17] * 5
    drives = [_Drive(side + more, (18, 1)) for more in ([], [17] * 5, [17] * 7, side)]
    drives.append(_Drive([40] * 80, (40, 3)))
    return {
        sum(drive.sectors) * size: drive
        for drive in drives
        for size in (_SECTOR_BYTES, _SECTOR_BYTES + 1)
    }


_DRIVES = _drives()


def is_disk(data: bytes) -> bool:
    """An image has no signature, only its size."""
    return len(data) in _DRIVES


class DiskImage:
    def __init__(self, data: bytes) -> None:
        if not is_disk(data):
            raise FormatError(f"no disk image has {len(data)} bytes; it may be cut off")
        self._data = data
        self._drive = _DRIVES[len(data)]
        self._track_starts = [0, *accumulate(self._drive.sectors)]

    def files(self) -> list[DiskFile]:
        sectors = islice(self._chain(self._drive.directory, "the directory"), MAX_DIRECTORY_SECTORS)
        return [
            DiskFile(_decode_name(entry.name), (entry.start.track, entry.start.sector))
            for sector in sectors
            for entry in _DIRECTORY_SECTOR.parse(sector)
            if entry.type & 7 in _FILE_TYPES and entry.start.track
        ]

    def read(self, file: DiskFile, limit: int | None = None) -> bytes:
        """The file's bytes. Reading stops once there are more than `limit`."""
        data = bytearray()
        for sector in self._chain(file.start, f'"{file.name}"'):
            # In the last sector, the link gives the place of the last byte.
            data += sector[2:] if sector[0] else sector[2 : sector[1] + 1]
            if limit is not None and len(data) > limit:
                break
        return bytes(data)

    def _chain(self, start: tuple[int, int], owner: str) -> Iterator[bytes]:
        sectors = self._drive.sectors
        track, sector = start
        seen = set()
        while track:
            if track > len(sectors) or sector >= sectors[track - 1]:
                raise FormatError(f"the sector chain of {owner} leads off the disk")
            if (track, sector) in seen:
                raise FormatError(f"the sector chain of {owner} loops")
            seen.add((track, sector))
            offset = (self._track_starts[track - 1] + sector) * _SECTOR_BYTES
            yield self._data[offset : offset + _SECTOR_BYTES]
            track, sector = self._data[offset : offset + 2]


def _decode_name(name: bytes) -> str:
    """PETSCII, padded with shifted spaces. Both of its alphabets come out as capitals."""
    codes = (code - 128 if 193 <= code <= 218 else code for code in name.partition(b"\xa0")[0])
    return "".join(chr(code) if 32 <= code < 127 else "?" for code in codes).upper()
