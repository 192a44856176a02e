"""Earlier states of a game, from which going back is quick. Losing them loses only time.

A state holds every level so far, so whole ones would grow with the square of the game. Each is
cut into pieces instead, at places that its bytes choose, and a piece is stored only once.
"""

from contextlib import suppress
from dataclasses import replace
from hashlib import blake2s
from io import BytesIO
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from construct import ConstructError, Int32ul, Struct, Terminated

from retro.descriptions.setup import Setup
from retro.errors import RetroError
from retro.files.reading import MAX_BYTES
from retro.files.sealed import Seal, resealed, unsealed
from retro.store.formats.journal import digest
from retro.store.formats.recording import BLOB, SETUP

PIECE = 1024  # bytes, on average; a power of two
SHORTEST_PIECE = 256
WINDOW = 32  # bytes that decide on a cut
_NUMBERS = np.dtype("<u4")
_WEIGHTS = bytes(blake2s(bytes([byte])).digest()[0] for byte in range(256))
_RECORD = Seal(
    "a checkpoint",
    b"RETROchk",
    version=1,
    body=Struct(
        "offset" / Int32ul,
        "digest" / Int32ul,
        "setup" / SETUP,  # its state and notes are the numbers of their pieces
        "ends" / BLOB,  # of the new pieces
        "pieces" / BLOB,
        Terminated,
    ),
)


class Checkpoint(NamedTuple):
    """The state after `offset` bytes of a journal's launches, which have this `digest`."""

    offset: int
    digest: int
    setup: Setup


class Checkpoints:
    """Those of a game and of the courses that it has left. `data` is their file."""

    def __init__(self, data: bytes = b"") -> None:
        """Takes what is whole at the front of `data`."""
        self._points: list[Checkpoint] = []
        self._pieces: list[bytes] = []
        stream, end, unpacked = BytesIO(data), 0, 0
        with suppress(RetroError, ConstructError, ValueError):
            while end < len(data) and unpacked < MAX_BYTES:
                record = _RECORD.parse(BLOB.parse_stream(stream), "")
                ends = [0, *np.frombuffer(record.ends, _NUMBERS).tolist()]
                if ends != sorted(ends) or len(ends) > 3 + len(record.pieces) // SHORTEST_PIECE:
                    break
                self._pieces += [record.pieces[start:stop] for start, stop in pairwise(ends)]
                self._points.append(Checkpoint(record.offset, record.digest, record.setup))
                end = stream.tell()
                unpacked += len(record.pieces + record.setup.state + record.setup.notes)
        self.data = bytearray(data[:end])
        self._numbers = {piece: number for number, piece in enumerate(self._pieces)}

    def add(self, launches: memoryview, setup: Setup) -> None:
        """`setup` is the state at the end of a journal's `launches`."""
        known = len(self._pieces)
        setup = replace(setup, state=self._store(setup.state), notes=self._store(setup.notes))
        point, new = Checkpoint(len(launches), digest(launches), setup), self._pieces[known:]
        ends = np.cumsum([len(piece) for piece in new], dtype=_NUMBERS).tobytes()
        record = _RECORD.build(point._asdict() | {"ends": ends, "pieces": b"".join(new)})
        self.data += BLOB.build(record)
        self._points.append(point)

    def latest(self, launches: bytes, keys: int) -> Checkpoint | None:
        """The last one that lies within these launches, and after no more than `keys`."""
        found, front, done = None, blake2s(digest_size=4), 0
        for point in sorted(self._points, key=lambda each: each.offset):
            if point.setup.played <= keys and point.offset <= len(launches):
                front.update(launches[done : (done := point.offset)])
                found = point if front.digest() == point.digest.to_bytes(4, "little") else found
        with suppress(ValueError, IndexError):
            if found:
                state, notes = self._joined(found.setup.state), self._joined(found.setup.notes)
                return found._replace(setup=replace(found.setup, state=state, notes=notes))
        return None

    def _store(self, data: bytes) -> bytes:
        numbers = []
        for piece in _cut(unsealed(data)):
            if piece not in self._numbers:
                self._numbers[piece] = len(self._pieces)
                self._pieces.append(piece)
            numbers.append(self._numbers[piece])
        # As differences, which are mostly 1 and so pack to nearly nothing.
        return np.diff(np.array(numbers, np.int64), prepend=0).astype(_NUMBERS).tobytes()

    def _joined(self, steps: bytes) -> bytes:
        numbers = np.frombuffer(steps, _NUMBERS).cumsum(dtype=_NUMBERS).tolist()
        pieces = [self._pieces[number] for number in numbers]
        if sum(map(len, pieces)) > MAX_BYTES:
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
