"""The scripts that play Mindmaster for the catalogue."""

import random
import zlib
from collections.abc import Iterator

from .stored import StoredGame

# The keys that choose each board, and its guesses, pegs and colours.
BOARDS = {
    "normal": (["1"], 10, 4, 6),
    "expert": (["2"], 12, 5, 8),
    "smallest": (["c", *["2", "return"] * 3], 2, 2, 2),
    "easy": (["c", "9", "return", "2", "return", "2", "return"], 9, 2, 2),
    "widest": (["c", "4", "return", "8", "return", "1", "3", "return"], 4, 8, 13),
}


def games() -> Iterator[StoredGame]:
    """Guess by chance. After the end, Space plays the same board again with a new secret."""
    for name, (keys, rows, pegs, colors) in BOARDS.items():
        seed = zlib.crc32(name.encode())
        chance, keys = random.Random(seed), keys[:]
        for _ in range(max(rows * pegs + 12, 40)):
            keys += [chance.choice(("up", "down"))] * chance.randrange(colors // 2 + 1)
            keys += ["space"] if chance.randrange(10) else ["left", "space", "space"]
        yield StoredGame("mindmaster", name, seed, 1, keys)
