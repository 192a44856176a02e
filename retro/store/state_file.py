"""The file of a game's saved states, which is only added to. Losing it loses only time.

A state holds every level so far, so whole ones would grow with the square of the game. Each is
cut into pieces instead, at places that its bytes choose, and a piece that an earlier record has is
only named. Nothing is unpacked until it is needed.
"""

import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from hashlib import blake2s
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from construct import Struct, Terminated

from retro.descriptions.setup import Setup
from retro.engine.history import NOWHERE
from retro.engine.saved_states import SavedStates
from retro.errors import RetroError
from retro.files.reading import MAX_BYTES
from retro.files.sealed import HASTY, Seal, resealed, unsealed
from retro.store.fields import BLOB, SETUP
from retro.store.journal import MISFITS, Journal, StateSaved, heading
from retro.store.records import FileMark, framed, record_at

MARK = FileMark(b"RETROsts", version=1)
STATE = 2  # the kind of record
MOST_STATES = 50_000  # that are read from one file
PIECE = 1024  # bytes, on average; a power of two
SHORTEST_PIECE = 256
WINDOW = 32  # bytes that decide on a cut
_NUMBERS = np.dtype("<u4")
_WEIGHTS = bytes(blake2s(bytes([byte])).digest()[0] for byte in range(256))
_HEADER = struct.Struct("<iI?iiI")
_PACKED = Seal(
    "a saved state",
    b"RETROstp",
    version=1,
    body=Struct(
        "setup" / SETUP,  # its state and notes are lists of `_Address`
        "ends" / BLOB,  # of the new pieces
        "pieces" / BLOB,
        Terminated,
    ),
)


class Header(NamedTuple):
    """Which state a record holds, and all that it takes to mend a journal with it."""

    step: int
    checksum: int
    was_latest: bool  # whether that step was the history's last at the time
    first_of_stretch: int
    parent_of_stretch: int
    second_chances: int

    @property
    def voucher(self) -> StateSaved:
        return StateSaved(self.step, self.checksum)


class _Address(NamedTuple):
    record: int
    piece: int


class _Unpacked(NamedTuple):
    setup: Setup
    pieces: list[bytes]


class StateFile(SavedStates):
    """The saved states of the game in `journal`, with the contents of their file in `data`."""

    def __init__(self, journal: Journal, data: bytes = b"") -> None:
        """Takes the whole records at the front of `data`, if it is a file of this game."""
        super().__init__()
        self._journal = journal
        self._headers: list[Header] = []
        self._spans: list[slice] = []  # of what each record has after its header
        self._unpacked: dict[int, _Unpacked] = {}
        self._addresses: dict[bytes, _Address] = {}  # of the pieces that have been met
        start = heading(MARK, journal.title)
        data, end = data if data.startswith(start) else start, len(start)
        while len(self._headers) < MOST_STATES and (record := record_at(data, end)):
            if not record.body.startswith(_PACKED.mark, _HEADER.size):
                break
            self._index(record.body, end := record.end)
        self.data = bytearray(memoryview(data)[:end])

    def take_vouched(self) -> None:
        """Offer the states that the journal vouches for. Call it once the journal is read."""
        for number, header in enumerate(self._headers):
            if self._journal.vouched.get(header.step) == header.checksum:
                self._enter(header.step, partial(self.load, number))

    def headers_that_mend(self) -> Iterator[tuple[int, Header]]:
        return ((number, each) for number, each in enumerate(self._headers) if each.was_latest)

    def add(self, step: int, state: Setup) -> None:
        journal, checksum = self._journal, zlib.crc32(state.state + state.notes)
        if step in self and journal.vouched[step] == checksum:
            return
        number, new = len(self._headers), list[bytes]()
        named = replace(
            state, state=self._name(state.state, new), notes=self._name(state.notes, new)
        )
        ends = np.cumsum([len(piece) for piece in new], dtype=_NUMBERS).tobytes()
        packed = _PACKED.build({"setup": named, "ends": ends, "pieces": b"".join(new)}, HASTY)
        first = journal.first_of_stretch(step)
        header = Header(
            step=step,
            checksum=checksum,
            was_latest=step == journal.head == len(journal.keys) - 1,
            first_of_stretch=first,
            parent_of_stretch=max(journal.parent(first), NOWHERE),
            second_chances=journal.second_chances_taken,
        )
        body = _HEADER.pack(*header) + packed
        self.data += framed(STATE, body)
        self._index(body, len(self.data))
        self._remember(number, _Unpacked(named, new))
        journal.add(header.voucher)
        self._enter(step, partial(self.load, number))

    def load(self, number: int) -> Setup | None:
        """The state in that record. None if it cannot be put together."""
        with suppress(RetroError, *MISFITS):
            setup = self._unpack(number).setup
            return replace(setup, state=self._join(setup.state), notes=self._join(setup.notes))
        return None

    def _index(self, body: bytes, end: int) -> None:
        self._headers.append(Header(*_HEADER.unpack_from(body)))
        stop = end - 4  # before the record's checksum
        self._spans.append(slice(stop - len(body) + _HEADER.size, stop))

    def _unpack(self, number: int) -> _Unpacked:
        if number not in self._unpacked:
            body = _PACKED.parse(bytes(self.data[self._spans[number]]), "")
            ends = [0, *np.frombuffer(body.ends, _NUMBERS).tolist()]
            if ends != sorted(ends) or len(ends) > 3 + len(body.pieces) // SHORTEST_PIECE:
                raise ValueError("no such pieces")
            pieces = [body.pieces[start:stop] for start, stop in pairwise(ends)]
            self._remember(number, _Unpacked(body.setup, pieces))
        return self._unpacked[number]

    def _remember(self, number: int, unpacked: _Unpacked) -> None:
        self._unpacked[number] = unpacked
        for place, piece in enumerate(unpacked.pieces):
            self._addresses.setdefault(piece, _Address(number, place))

    def _name(self, data: bytes, new: list[bytes]) -> bytes:
        """The addresses of its pieces. Those that no record has yet are added to `new`."""
        addresses = []
        for piece in _cut(unsealed(data)):
            if not (address := self._addresses.get(piece)):
                address = _Address(len(self._headers), len(new))
                new.append(piece)
            addresses.append(address)
        return np.array(addresses, _NUMBERS).tobytes()

    def _join(self, addresses: bytes) -> bytes:
        pieces, size = [], 0
        for record, place in np.frombuffer(addresses, _NUMBERS).reshape(-1, 2).tolist():
            pieces.append(self._unpack(record).pieces[place])
            if (size := size + len(pieces[-1])) > MAX_BYTES:
                raise ValueError("too large a state")
        return resealed(b"".join(pieces))


def _cut(data: bytes) -> list[bytes]:
    """Where a cut falls depends on the bytes before it, so a change moves no cut far from it."""
    sums = np.frombuffer(data.translate(_WEIGHTS), np.uint8).cumsum(dtype=np.uint16)
    cuts = [0]
    for cut in np.flatnonzero((sums[WINDOW:] - sums[:-WINDOW]) & (PIECE - 1) == 1).tolist():
        if cut - cuts[-1] >= SHORTEST_PIECE:
            cuts.append(cut)
    return [data[start:stop] for start, stop in pairwise([*cuts, len(data)])]
