"""C's integer arithmetic, where it differs from Python's and play can tell."""

import re

LONG_MAX = 2**31 - 1


def quotient(dividend: int, divisor: int) -> int:
    """Divide by a positive number, rounding towards zero.

    >>> quotient(-7, 2)
    -3
    """
    return dividend // divisor if dividend >= 0 else -(-dividend // divisor)


def wrap(number: int, bits: int = 32) -> int:
    """What a signed integer of that width would hold.

    >>> wrap(40000, 16)
    -25536
    """
    half = 1 << bits - 1
    return (number + half) % (2 * half) - half


def clamp(number: int, lowest: int, highest: int) -> int:
    return max(lowest, min(number, highest))


def leading_number(text: str) -> int:
    """The number that `text` begins with, or 0, as `atoi` reads it.

    >>> leading_number(" -12 arrows"), leading_number("many")
    (-12, 0)
    """
    match = re.match(r"\s*([-+]?)0*([0-9]{1,11})", text)
    return clamp(int(match[1] + match[2]), -LONG_MAX - 1, LONG_MAX) if match else 0
