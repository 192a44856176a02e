"""Values as menus and notices spell them."""


def on_off(on: bool) -> str:
    return "on" if on else "off"


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "key"), counted(1200, "key")
    ('1 key', '1,200 keys')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
