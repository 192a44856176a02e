"""The check of the numbers that a program hands to its machine."""


def whole(name: str, value: float, highest: int, lowest: int = 0) -> int:
    """`value` without its fraction, as in BASIC, and as Python's `int`, which cannot overflow."""
    if not lowest <= value < highest + 1:
        raise ValueError(f"{name} {value} is not between {lowest} and {highest}")
    return int(value)
