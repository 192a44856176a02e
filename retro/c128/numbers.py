"""BASIC's numbers as text, read and written to the last bit."""

import math
import re
from fractions import Fraction

# Every part is optional: ".", "-" and "E" are all zero. 0xAA and 0xAB are the tokens + and -.
_NUMBER = re.compile(rb"([-+]?)(\d*)(?:\.(\d*))?(?:E(?:([-\xab])|[+\xaa])?(\d*))?")
_SMALLEST, _LIMIT = 2.0**-128, 2.0**127  # of a number


def read_number(text: bytes) -> tuple[float, bytes]:
    """The number that `text` starts with, and what follows it. Spaces count for nothing.

    It is exact to the last bit of the 32-bit mantissa, and raises `OverflowError` where BASIC does.

    >>> read_number(b"1 2.5,7")
    (12.5, b',7')
    """
    text = text.replace(b" ", b"")
    match = _NUMBER.match(text)
    assert match is not None
    sign, whole, decimals, exponent_sign, exponent_digits = match.groups(b"")

    value = Fraction(0)
    for digit in (whole + decimals).decode():
        value = _rounded(_rounded(value * 10) + int(digit))

    exponent = int(exponent_digits or b"0")
    if exponent_sign:
        exponent = -min(exponent, 100)
    elif exponent >= 100:
        raise OverflowError
    # The power of ten is kept in a signed byte.
    power = (exponent - len(decimals) + 128) % 256 - 128
    for _ in range(abs(power)):
        value = _rounded(value * 10 if power > 0 else value / 10)
    return float(-value if sign == b"-" else value), text[match.end() :]


def write_number(value: float) -> str:
    """STR$: a sign or a space, and up to nine digits, as in "-.333333333" and " 1E+09"."""
    if not -math.inf < value < math.inf or abs(int(value)) >= _LIMIT:
        raise ValueError(f"{value} is beyond BASIC's numbers")
    if (size := abs(float(value))) < _SMALLEST:
        return " 0"
    digits, exponent = f"{size:.8E}".split("E")
    plain = f"{size:.9g}".lstrip("0")
    text = plain if -2 <= int(exponent) < 9 else f"{digits.rstrip('0').rstrip('.')}E{exponent}"
    return ("-" if value < 0 else " ") + text


def _rounded(value: Fraction) -> Fraction:
    if value < _SMALLEST:
        return Fraction(0)
    last_bit = Fraction(2) ** (math.frexp(value)[1] - 32)
    value = math.floor(value / last_bit + Fraction(1, 2)) * last_bit
    if value >= _LIMIT:
        raise OverflowError
    return value
