"""Shrinking and imploding, the zip methods of MAG's day, which `zipfile` lacks.

Each function raises `ValueError` on damaged data.
"""

SHRUNK, IMPLODED = 1, 6

_LARGE_WINDOW, _CODED_LITERALS = 2, 4  # flags of an imploded file
_LONGEST_CODE = 16
_CONTROL, _WIDEN, _PRUNE = 256, 1, 2  # in a shrunk file
_WIDEST = 13


class _Bits:
    """Reads a stream, lowest bit first."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._at = 0

    def peek(self, count: int) -> int:
        start = self._at >> 3
        word = int.from_bytes(self._data[start : start + 3], "little")
        return word >> (self._at & 7) & (1 << count) - 1

    def skip(self, count: int) -> None:
        self._at += count
        if self._at > 8 * len(self._data):
            raise ValueError("the data ends early")

    def take(self, count: int) -> int:
        value = self.peek(count)
        self.skip(count)
        return value


class _Tree:
    """A Shannon-Fano code, stored as runs of code lengths."""

    def __init__(self, bits: _Bits, symbols: int) -> None:
        runs = [bits.take(8) for _ in range(bits.take(8) + 1)]
        lengths = [(run & 15) + 1 for run in runs for _ in range((run >> 4) + 1)]
        if len(lengths) != symbols:
            raise ValueError("a tree has the wrong number of symbols")
        self._bits = bits
        self._symbols: dict[int, int] = {}  # by code as it is read, under a marker bit
        self._lengths = sorted(set(lengths))
        code = 0
        for length, symbol in sorted(zip(lengths, range(symbols), strict=True)):
            inverted = ~code >> _LONGEST_CODE - length & (1 << length) - 1
            self._symbols[int("1" + f"{inverted:0{length}b}"[::-1], 2)] = symbol
            code += 1 << _LONGEST_CODE - length

    def take(self) -> int:
        ahead = self._bits.peek(_LONGEST_CODE)
        for length in self._lengths:
            marker = 1 << length
            if (symbol := self._symbols.get(marker | ahead & marker - 1)) is not None:
                self._bits.skip(length)
                return symbol
        raise ValueError("a code is not in its tree")


def explode(data: bytes, size: int, flags: int) -> bytes:
    bits = _Bits(data)
    literals = _Tree(bits, 256) if flags & _CODED_LITERALS else None
    lengths, distances = _Tree(bits, 64), _Tree(bits, 64)
    low_bits = 7 if flags & _LARGE_WINDOW else 6
    window = 64 << low_bits
    out = bytearray(window)  # a copy may start before the file does, among zeros
    while len(out) < window + size:
        if bits.take(1):
            out.append(literals.take() if literals else bits.take(8))
            continue
        distance = (bits.take(low_bits) | distances.take() << low_bits) + 1
        length = lengths.take()
        length += (bits.take(8) if length == 63 else 0) + (3 if literals else 2)
        start = len(out) - distance
        out += (out[start : start + length] * (length // distance + 1))[:length]
    return bytes(out[window : window + size])


def unshrink(data: bytes, size: int) -> bytes:
    """LZW, in which a full table is pruned of the strings that no other starts with."""
    bits, width, prunings = _Bits(data), 9, 0
    table: dict[int, tuple[int, int]] = {}  # a code's prefix and last byte
    free = _free_codes(table)
    previous: int | None = None
    out = bytearray()
    while len(out) < size:
        code = bits.take(width)
        if code == _CONTROL:
            order = bits.take(width)
            if order == _WIDEN and width < _WIDEST:
                width += 1
            elif order == _PRUNE and (prunings := prunings + 1) <= size >> 10:
                prefixes = {prefix for prefix, _ in table.values()}
                table = {code: entry for code, entry in table.items() if code in prefixes}
                free = _free_codes(table)
            else:
                raise ValueError("an unknown control code")
            continue
        if previous is not None and free:
            # The new entry may be the very code just read, so its last byte comes afterwards.
            new = free.pop()
            table[new] = previous, 0
            table[new] = previous, _spell(table, code)[0]
        out += _spell(table, code)
        previous = code
    return bytes(out[:size])


def _free_codes(table: dict[int, tuple[int, int]]) -> list[int]:
    return [code for code in range((1 << _WIDEST) - 1, _CONTROL, -1) if code not in table]


def _spell(table: dict[int, tuple[int, int]], code: int) -> bytearray:
    backwards = bytearray()
    while code >= _CONTROL:
        if code not in table or len(backwards) > len(table):
            raise ValueError("a code stands for no string")
        code, last = table[code]
        backwards.append(last)
    backwards.append(code)
    return backwards[::-1]
