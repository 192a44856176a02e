"""Numbers as they are written in views and sentences."""


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "key"), counted(1200, "key")
    ('1 key', '1,200 keys')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
